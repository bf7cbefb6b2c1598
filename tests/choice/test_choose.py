import pytest

from subtrans import Limits, Options, Tags, Translator
from subtrans.choice.candidates import Task, make_agree
from subtrans.edits import Edit
from subtrans.engines import Hypothesis, Request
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


class TwoWays:
    def rewrite(self, text, tags, source):
        return [(Edit(0, 5, "ton"),), (Edit(0, 5, "ta"),)]

    def read(self, text, source):
        return []


@pytest.mark.parametrize(("scores", "expected"), [({"ta clé": -1}, "ta clé"), (None, "ton clé")])
def test_the_engine_picks_among_rewrites_or_else_the_first_stands(scores, expected):
    task = Task(Request("your key", Tags(formality="informal")), Room(84, 84), TwoWays())
    assert make_agree([(task, Hypothesis("votre clé"))], ScriptedEngine(scores=scores))[0].text == expected
