import pytest

from subtrans.english import analyse


@pytest.mark.parametrize(
    "text",
    [
        "Are you guys coming?",
        "Neither of you knows.",
        "Do you know each other?",
        "Help one another.",
        "Hurry up, lads!",
        "Wait. Gentlemen, sit down.",
        "You guys all right?",
        "I gave you guys two chances, I told you three times.",
        "I'll see you guys over there.",
        "Thank God you're all here.",
        "You will all be paid.",
        "You've both been warned.",
        "Thank you all for coming.",
        "Which of you did it?",
        "Out, the lot of you!",
        "You're my best friends.",
        "Are you sisters?",
        "You are such idiots.",
        "You're terrible dancers.",
        "You're brother and sister.",
        "You make a great team.",
        "You're a bunch of cowards.",
        "Do you still live together?",
        "Where did you meet?",
        "Fan out and search the woods.",
        "Charge, soldiers!",
        "Cowards, you left him there.",
        "Get lost, you little rats!",
        "Dear shareholders, you have been patient.",
        "People of Athens, hear me.",
        "Tom, Anna, come here.",
        "Mom and Dad, you can come in.",
        "Everybody get down!",
        "Nobody move.",
        "Have you two met?",
        "You kids are late.",
    ],
)
def test_a_group_is_addressed(text):
    assert analyse(text).addresses_group


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Are you all right?",
        "I gave you two chances.",
        "I told you three times.",
        "We know each other.",
        "You and I know each other.",
        "Do you think the twins like each other?",
        "Let's help each other.",
        "The boys are here.",
        "Did you try the other one?",
        "You're all wet.",
        "You're all I have.",
        "I've told you all I know.",
        "You have all the luck.",
        "You're both kind and clever.",
        "You're nuts.",
        "Are you friends with him?",
        "You're one of my friends.",
        "You're a team player.",
        "You're hurting people.",
        "You make friends easily.",
        "You like soldiers.",
        "You're bonkers.",
        "I brought you visitors.",
        "Pull yourself together.",
        "Men, you can't trust them.",
        "You have many cousins, friends.",
        "Tom, Tom, wake up.",
        "Nobody hit him.",
        "You and Anna are late.",
        "I waited for you all night.",
    ],
)
def test_other_plurals_do_not_make_a_group(text):
    assert not analyse(text).addresses_group


@pytest.mark.parametrize(
    ("text", "is_one"), [("Help yourself.", True), ("You're a doctor.", True), ("You're a team.", False)]
)
def test_one_person_is_addressed(text, is_one):
    assert analyse(text).addresses_one == is_one


@pytest.mark.parametrize(
    ("text", "is_joint"),
    [("Are you and Anna coming?", True), ("I saw you and Anna.", False), ("You and I are late.", False)],
)
def test_a_joint_subject(text, is_joint):
    assert analyse(text).has_joint_subject == is_joint
