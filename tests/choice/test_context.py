import pytest

from subtrans import Tags
from subtrans.choice import Candidate, Task
from subtrans.choice.choose import _best
from subtrans.edits import apply_edits
from subtrans.engines import Request, Score
from subtrans.engines.guards import Draft
from subtrans.evaluation.context import Contrastive, Generated, score_contrastive, score_generated, shuffled
from subtrans.flags import Flag
from subtrans.layout import Room
from tests.fakes import ScriptedEngine

GERMAN = {
    "Where is the spoon?": "Wo ist der Löffel?",
    "Where is the book?": "Wo ist das Buch?",
    "Well?": "Nun?",
    "I washed it.": "Ich habe es gewaschen.",
    "I knew it.": "Ich wusste es.",
    "Do you smoke?": "Rauchen Sie?",
    "I do.": "Ich tue.",
    "I smoke.": "Ich rauche.",
}
SCORES = {"Ich habe es gewaschen.": -1, "Ich habe ihn gewaschen.": -3, "Ich habe sie gewaschen.": -2}


class Attentive(ScriptedEngine):
    """Likes a text better after a context that it is paired with."""

    def __init__(self, phrases, pairs):
        super().__init__(phrases, {})
        self.pairs = pairs

    def score(self, trials):
        return [Score(-2 + any((said, t.text) in self.pairs for _, said in t.before), 1) for t in trials]


@pytest.mark.parametrize(
    ("texts", "window", "expected"),
    [
        (("Where is the spoon?", "I washed it."), 2, "Ich habe ihn gewaschen."),
        (("Where is the spoon?", "Well?", "I washed it."), 2, "Ich habe ihn gewaschen."),
        (("Where is the spoon?", "Well?", "I washed it."), 1, "Ich habe es gewaschen."),
        (("Where is the spoon?", "I washed it."), 0, "Ich habe es gewaschen."),
        (("Where is the book?", "I washed it."), 2, "Ich habe es gewaschen."),
        (("Where is the spoon?", "I knew it."), 2, "Ich wusste es."),
        (("Do you smoke?", "I do."), 2, "Ich rauche."),
        (("Do you smoke?", "I do."), 0, "Ich tue."),
    ],
)
def test_a_line_follows_the_sentences_in_its_window(translate, texts, window, expected):
    line = translate("de", ScriptedEngine(GERMAN, SCORES), *texts, context=window)[-1]
    assert (line.source, line.text) == (texts[-1], expected)


def test_a_changed_pronoun_is_an_edit_to_the_draft(translate):
    line = translate("de", ScriptedEngine(GERMAN, SCORES), "Where is the spoon?", "I washed it.")[-1]
    assert line.draft == "Ich habe es gewaschen."
    assert [edit.new for edit in line.edits] == ["ihn"]
    assert apply_edits(line.draft, line.edits) == line.text


def test_a_pronoun_that_the_model_rules_out_does_not_win(translate):
    engine = ScriptedEngine(GERMAN, SCORES | {"Ich habe ihn gewaschen.": -8})
    assert translate("de", engine, "Where is the spoon?", "I washed it.")[-1].text == "Ich habe es gewaschen."


def test_a_pronoun_that_may_take_up_an_earlier_one_stands(translate):
    phrases = {"They took my keys.": "Zabrali mi klucze.", "Find them.": "Znajdź ich.", "My keys!": "Moje klucze!"}
    engine = ScriptedEngine(phrases, {})
    assert translate("pl", engine, "They took my keys.", "Find them.")[1].text == "Znajdź ich."
    assert translate("pl", engine, "My keys!", "Find them.")[1].text == "Znajdź je."


def test_context_ends_with_its_scene(translate):
    meta = "scenes: [{cues: 1}, {cues: 2}]"
    lines = translate("de", ScriptedEngine(GERMAN, SCORES), "Where is the spoon?", "I washed it.", meta=meta)
    assert lines[-1].text == "Ich habe es gewaschen."


def test_an_engine_that_cannot_score_gets_each_sentence_once_with_its_context(translate):
    engine = ScriptedEngine(GERMAN)
    translate("de", engine, "Do you smoke?", "I do.")
    assert [(r.text, r.context) for r in engine.requests] == [("Do you smoke?", ()), ("I do.", ("Do you smoke?",))]


@pytest.mark.parametrize(
    ("joint", "expected"),
    [
        ("Un zoo : le phoque a faim.", "Le phoque a faim."),
        ("Un zoo.", "Le sceau a faim."),
        ("Un zoo : le phoque voudrait bien manger.", "Le sceau a faim."),
        ("Un zoo : The seal is hungry.", "Le sceau a faim."),
    ],
)
def test_the_scene_picks_a_sense_unless_the_model_drops_or_copies_the_sentence(translate, joint, expected):
    phrases = {"A zoo.": "Un zoo.", "The seal is hungry.": "Le sceau a faim.", "A zoo: The seal is hungry.": joint}
    engine = Attentive(phrases, {("Un zoo.", "Le phoque a faim."), ("Un zoo.", joint.partition(": ")[2].capitalize())})
    lines = translate("fr", engine, "The seal is hungry.", meta="scenes: [{cues: 1, about: A zoo}]")
    assert lines[0].text == expected


def test_a_sense_is_no_reason_to_address_someone_otherwise(translate):
    phrases = {
        "A zoo.": "Un zoo.",
        "You saw the seal.": "Vous avez vu le phoque.",
        "A zoo: You saw the seal.": "Un zoo : Tu as vu le phoque.",
    }
    engine = Attentive(phrases, {("Un zoo.", "Tu as vu le phoque.")})
    lines = translate("fr", engine, "You saw the seal.", meta="scenes: [{cues: 1, about: A zoo}]")
    assert lines[0].text == "Vous avez vu le phoque."


def test_contrastive_cases_are_right_only_with_their_own_context():
    cases = [
        Contrastive("sense", "A seal.", "Un phoque.", ("Un sceau.",), (("A zoo.", "Un zoo."),)),
        Contrastive("sense", "A seal.", "Un sceau.", ("Un phoque.",), (("A letter.", "Une lettre."),)),
    ]
    engine = Attentive({}, {("Un zoo.", "Un phoque."), ("Une lettre.", "Un sceau.")})
    assert score_contrastive(cases, engine, "fr") == {"sense": {"cases": 2, "accuracy": 100}}
    assert score_contrastive(cases, engine, "fr", 0)["sense"]["accuracy"] == 0
    assert score_contrastive(cases, engine, "fr", shuffle=True)["sense"]["accuracy"] == 0


def test_generated_cases_expect_the_word_that_their_translated_context_calls_for():
    expected = {"Löffel": ["ihn"], "Buch": ["es"]}
    contexts = ("Where is the spoon?", "Where is the book?")
    cases = [Generated.of({"context_en": each, "en": "I washed it.", "expected": expected}) for each in contexts]
    engine = ScriptedEngine(GERMAN, SCORES)
    assert [case.context for case in shuffled(cases)] == [cases[1].context, cases[0].context]
    assert score_generated(cases, engine, "de")["all"]["accuracy"] == 100
    assert score_generated(cases, engine, "de", 0)["all"]["accuracy"] == 50
    assert score_generated(cases, engine, "de", shuffle=True)["all"]["accuracy"] == 0


def test_context_never_brings_in_a_form_that_disagrees():
    task = Task(Request("Where?", Tags("female")), Room(84, 84), None)
    pool = [Candidate("Byłam.", score=-2), Candidate("Byłem.", score=3, flags=(Flag.DISAGREEMENT,))]
    assert _best(task, pool, Draft(())).text == "Byłam."
