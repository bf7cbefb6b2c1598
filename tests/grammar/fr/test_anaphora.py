import pytest

from subtrans.edits import apply_edits
from tests.grammar.fr.pairs import sides


def variants(french, text, source):
    return [apply_edits(text, rewrite) for rewrite in french.pronoun_variants(text, source)]


@pytest.mark.parametrize(
    ("pair", "source"),
    [
        ("[Il|Elle] est [cassé|cassée].", "It's broken."),
        ("Sont-[ils|elles] [arrivés|arrivées] ?", "Have they arrived?"),
        ("Je pars avec [eux|elles].", "I'm leaving with them."),
        ("Prends-[le|la].", "Take it."),
        ("Je vais [le|la] vendre.", "I'll sell it."),
        ("Il l'a [perdu|perdue].", "He lost it."),
        ("Je les ai [tous lus|toutes lues].", "I've read them all."),
        ("[Celui|Celle]-là est trop [petit|petite].", "That one is too small."),
        ("Donne-m'en [un|une] autre.", "Give me another one."),
        ("C'est [le mien|la mienne].", "It's mine."),
        ("[Lequel|Laquelle] ?", "Which one?"),
        ("Je préfère [le grand|la grande].", "I prefer the big one."),
    ],
)
def test_the_other_gender_is_offered(french, pair, source):
    masculine, feminine = sides(pair)
    assert variants(french, masculine, source) == [feminine]
    assert variants(french, feminine, source) == [masculine]


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("Il pleut.", "It's raining."),
        ("Il y a un problème.", "It has a problem."),
        ("Il commence à faire froid.", "It's getting cold."),
        ("Il est temps de partir.", "It's time to go."),
        ("Il est difficile de dormir.", "It's hard to sleep."),
        ("Il s'est passé quelque chose.", "This means something happened."),
        ("Je le sais.", "I know it."),
        ("Il est parti.", "He left it."),
        ("Je suis le seul.", "I'm the only one."),
        ("Ferme la porte.", "Close that door."),
        ("Il est cassé.", ""),
    ],
)
def test_nothing_is_offered_without_a_thing(french, text, source):
    assert variants(french, text, source) == []


def test_pronouns_turn_together_before_they_turn_alone(french):
    found = variants(french, "Prends-le, il est neuf.", "Take it, it's new.")
    assert found == ["Prends-la, elle est neuve.", "Prends-la, il est neuf.", "Prends-le, elle est neuve."]
