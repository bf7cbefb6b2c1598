import json

import pytest

from subtrans.engines import Abilities, Score
from subtrans.errors import FileError
from subtrans.evaluation.context import Contrastive
from subtrans.evaluation.suite_files import read_suite
from subtrans.evaluation.suites import run_suite, suite_sensitivity
from tests.fakes import ScriptedEngine, write

DRAFT = {
    "en": "I was at home.",
    "tags": {"speaker_gender": "female"},
    "draft": "Byłem w domu.",
    "reference": "Byłam w domu.",
}
CONTRAPRO = [
    {
        "src segment": f"I {verb} it.",
        "ref segment": f"Ich habe {pronoun} {done}.",
        "src pronoun": "It",
        "ref pronoun": pronoun,
        "ante distance": 1,
        "errors": [{"contrastive": f"Ich habe {other} {done}."} for other in others],
    }
    for verb, done, pronoun, others in (("sold", "verkauft", "ihn", ["sie", "es"]), ("hid", "versteckt", "sie", ["es"]))
]


def jsonl(path, *rows):
    return write(path, "".join(json.dumps(row) + "\n" for row in rows))


def test_a_rewriting_suite_is_scored_against_both_drafts(tmp_path):
    path = jsonl(tmp_path / "pl-own.jsonl", DRAFT | {"draft_told": "Dom był mój."})
    found = run_suite(read_suite(path), None)
    assert (found.language, found.kinds["all"]["exact"]) == ("pl", 100)
    tallies = {version.name: version.tags["speaker_gender"] for version in found.systems}
    assert {name: (tally.coverage, tally.right) for name, tally in tallies.items()} == {
        "repaired": (100, 100),
        "draft": (100, 0),
        "draft_told": (0, 0),
    }


def test_the_expected_pronoun_is_a_whole_word(tmp_path):
    row = {"en": "I hear you.", "tags": {"formality": "informal", "addressee_number": "singular"}, "expected": "t'"}
    path = jsonl(tmp_path / "own.jsonl", row | {"draft": "Je vous entends.", "reference": "Je t'entends."})
    figures = run_suite(read_suite(path, "fr"), None).kinds["all"]
    assert (figures["pronoun_draft"], figures["pronoun"]) == (0, 100)


def test_a_reading_suite(tmp_path):
    rows = [{"en": "I slept.", "text": text, "tags": {"speaker_gender": "female"}} for text in ("Spałam.", "Spałem.")]
    assert run_suite(read_suite(jsonl(tmp_path / "pl-own.jsonl", *rows)), None).kinds == {
        "all": {"rows": 2, "read": 50}
    }


class Echoing(ScriptedEngine):
    """Likes a translation whose last word ends its context."""

    abilities = Abilities(scores=True)

    def score(self, trials):
        echoes = [bool(t.before) and t.before[-1][1].split()[-1] == t.text.split()[-1] for t in trials]
        return [Score(-1 if echo else -30, 3) for echo in echoes]


def test_a_gain_from_context_does_not_survive_the_control(tmp_path):
    line = {"context_en": "It is odd.", "en": "Yes, it is odd.", "incorrect": "Oui, c'est insolite."}
    rows = [line | {"context": f"C'est {word}.", "correct": f"Oui, c'est {word}."} for word in ("bizarre", "curieux")]
    found = run_suite(read_suite(jsonl(tmp_path / "fr-own.jsonl", *rows)), lambda _: Echoing())
    assert found.kinds == {"all": {"rows": 2, "in_context": 100, "no_context": 0, "shuffled": 0}}


def test_contrapro_with_its_context_files(tmp_path):
    path = write(tmp_path / "set.json", json.dumps(CONTRAPRO))
    with pytest.raises(FileError, match=r"needs set\.context\.en"):
        read_suite(path)
    write(tmp_path / "set.context.en", "Hi.\nMy table?\n" * 3 + "\nThe lamp?\n" * 2)
    write(tmp_path / "set.context.de", "Hallo.\nMein Tisch?\n" * 3 + "\nDie Lampe?\n" * 2)
    suite = read_suite(path)
    assert (suite.language, suite.rows[0].context) == ("de", (("Hi.", "Hallo."), ("My table?", "Mein Tisch?")))
    assert suite.rows[1] == Contrastive(
        "it:sie", "I hid it.", "Ich habe sie versteckt.", ("Ich habe es versteckt.",), (("The lamp?", "Die Lampe?"),)
    )
    write(tmp_path / "set.context.de", "Hallo.\n")
    with pytest.raises(FileError, match="not as many"):
        read_suite(path)


def test_bawdens_two_layouts(tmp_path):
    source, right, wrong = ["A cup?", "Take it."], ["Une tasse ?", "Prends-la."], ["Une tasse ?", "Prends-le."]
    data = {
        "1": {"src": source, "trg": [{key: right, "incorrect": wrong} for key in ("correct", "semi-correct")]},
        "2": {"examples": [{"src": source, "trg": {"correct": right, "incorrect": wrong}}]},
    }
    suite = read_suite(write(tmp_path / "set.json", json.dumps(data)))
    case = "Take it.", "Prends-la.", ("Prends-le.",), (("A cup?", "Une tasse ?"),)
    assert suite.language == "fr"
    assert suite.rows == [Contrastive(kind, *case) for kind in ("anaphora", "anaphora", "lexical choice")]


def test_voitas_groups_are_detokenised(tmp_path):
    versions = ["Сядь . _eos Ну , не спите .", "Сядь . _eos Ну , не спи ."]
    data = [{"src": "Sit . _eos Well , don 't sleep .", "dst": versions, "true_ind": 1, "ctx_dist": 1}]
    suite = read_suite(write(tmp_path / "set.json", json.dumps(data)))
    case = Contrastive("distance 1", "Well, don't sleep.", "Ну, не спи.", ("Ну, не спите.",), (("Sit.", "Сядь."),))
    assert (suite.language, suite.rows) == ("ru", [case])


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.jsonl", "\n", "is empty"),
        ("a.jsonl", json.dumps(DRAFT) + "\n{oops", "line 2: not JSON"),
        ("a.jsonl", "[" * 100_000, "line 1: not JSON"),
        ("a.jsonl", "[1]", "line 1: a row is an object"),
        ("a.jsonl", json.dumps(DRAFT) + '\n{"en": "Hi."}', "line 2: tags: Field required"),
        ("a.jsonl", json.dumps(DRAFT | {"tags": {"sex": "f"}}), "any of speaker_gender"),
        ("a.jsonl", json.dumps(DRAFT | {"tags": {"formality": "rude"}}), "'formal' or 'informal'"),
        ("a.jsonl", json.dumps(DRAFT | {"draft": None}), "draft: Input should be a valid string"),
        ("a.json", "[]", "no cases in the form"),
        ("a.json", '{"1": {"trg": []}}', "no cases in the form"),
        ("a.json", '[{"src": "a", "dst": ["b", "c"], "true_ind": 2}]', "past the end"),
    ],
    ids=range(11),
)
def test_a_bad_suite_is_named_with_its_fault(tmp_path, name, text, message):
    with pytest.raises(FileError, match=message):
        read_suite(write(tmp_path / name, text))


def test_tag_accuracy_follows_corruption_and_chrf_hardly_does(tmp_path):
    rows = [DRAFT | {"reference": f"Byłam w domu numer {number} przy starym rynku."} for number in range(20)]
    steps = suite_sensitivity(read_suite(jsonl(tmp_path / "pl-own.jsonl", *rows))).steps
    assert [step.tags["speaker_gender"].right for step in steps] == list(range(100, -1, -10))
    scores = [step.scores["chrf"].score for step in steps]
    assert scores == sorted(scores, reverse=True) and scores[0] == 100 > scores[-1] > 80


def test_every_shared_suite_is_recognised(shared):
    types = {path.stem: read_suite(path).type for path in (shared / "data/suites").iterdir()}
    others = {"pl-labelled": "reading", "fr-discourse": "contrastive", "fr-ellipsis": "generated"}
    assert types == dict.fromkeys(types, "rewriting") | others
