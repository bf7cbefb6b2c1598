import pytest

from subtrans import Limits, Options, Tags, Translator
from subtrans.choice.candidates import Task, agreement_flags, make_agree
from subtrans.edits import Edit, apply_edits
from subtrans.engines import Hypothesis, Request
from subtrans.grammar import load_grammar
from subtrans.layout import Room
from tests.fakes import ScriptedEngine, srt

LONG = "Musimy natychmiast stąd wyjechać."


@pytest.mark.parametrize(
    ("other", "score", "chosen"),
    [
        ("Musimy zaraz stąd wyjechać.", -0.25, True),
        ("Musimy zaraz stąd wyjechać.", -0.9, False),
        ("Musimy.", -0.25, False),
        ("Musimy natychmiast wyjechać.", -0.21, False),
    ],
)
def test_a_shorter_wording_wins_only_if_nearly_as_good_and_whole(other, score, chosen):
    engine = ScriptedEngine({"We must leave at once.": [(LONG, -0.2), (other, score)]}, scores={})
    translator = Translator("pl", engine, options=Options(limits=Limits(max_chars=30, max_lines=1)))
    assert translator.translate_subtitles(srt("We must leave at once.")).lines[0].text == (other if chosen else LONG)


def test_a_language_model_is_asked_to_condense_each_line_that_overflows():
    phrases = {"We must leave at once.": [(LONG, None), ("Musimy jechać.", None)], "Good.": [("Dobrze.", None)]}
    engine = ScriptedEngine(phrases)
    translator = Translator("pl", engine, options=Options(limits=Limits(max_chars=20, max_lines=1)))
    assert [line.text for line in translator.translate_subtitles(srt(*phrases)).lines] == ["Musimy jechać.", "Dobrze."]
    assert [request.text for request in engine.requests] == [*phrases, "We must leave at once."]


FORMAL = Tags(addressee_number="singular", formality="formal")


@pytest.mark.parametrize(
    ("language", "draft", "tags", "text", "flags"),
    [
        ("pl", "Byliśmy tam.", Tags("male"), "Byliśmy tam.", ()),
        ("pl", "Byliśmy tam.", Tags("female"), "Byliśmy tam.", ("needs-speaker",)),
        ("pl", "Byłyśmy tam.", Tags("male"), "Byliśmy tam.", ()),
        ("fr", "Nous sommes prêtes.", Tags("male"), "Nous sommes prêts.", ()),
        ("de", "Wir sind Lehrerinnen.", Tags("male"), "Wir sind Lehrer.", ()),
        ("pt-BR", "Estamos cansadas.", Tags("male"), "Estamos cansados.", ()),
        ("fr", "Vous avez raison.", Tags(addressee_number="plural"), "Vous avez raison.", ()),
        ("pl", "Masz rację.", FORMAL, "Masz rację.", ("disagreement", "needs-addressee")),
        ("pl", "Dziękuję ci za pomoc.", FORMAL, "Dziękuję za pomoc.", ()),
        ("pl", "Czy mogę ci pomóc?", FORMAL, "Czy mogę pomóc?", ()),
        ("pl", "Proszę cię, usiądź.", FORMAL, "Proszę usiąść.", ()),
    ],
)
def test_a_line_needs_only_what_could_change_it(language, draft, tags, text, flags):
    grammar = load_grammar(language)
    edits = next(iter(grammar.rewrite(draft, tags)), ())
    assert (apply_edits(draft, edits), agreement_flags(grammar, draft, edits, tags, "")) == (text, flags)


class TwoWays:
    def rewrite(self, text, tags, source):
        return [(Edit(0, 5, "ton"),), (Edit(0, 5, "ta"),)]

    def read(self, text, source):
        return []


@pytest.mark.parametrize(("scores", "expected"), [({"ta clé": -1}, "ta clé"), (None, "ton clé")])
def test_the_engine_picks_among_rewrites_or_else_the_first_stands(scores, expected):
    task = Task(Request("your key", Tags(formality="informal")), Room(84, 84), TwoWays())
    assert make_agree([(task, Hypothesis("votre clé"))], ScriptedEngine(scores=scores))[0].text == expected
