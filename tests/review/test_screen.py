import io

import pytest
from rich.console import Console

from subtrans.cli.review_screen import View, render

LONG = "Where were you when the rest of us stood out in the rain and waited for the last train to come in?"


def screen(review, width=80, height=24, **view):
    return render(Console(file=io.StringIO(), width=width, height=height), review, review.question(), View(**view))


def test_shows_the_dialogue_and_marks_the_words_that_differ(desk):
    text = screen(desk.open("It is raining.", "I was at home.", "Good night."))
    assert "  1 0:00:03  It is raining.\n> 2 0:00:06  I was at home.\n  3 0:00:09  Good night." in text.plain
    assert [text.plain[span.start : span.end] for span in text.spans if "underline" in span.style] == ["Byłam", "Byłem"]


@pytest.mark.parametrize(("width", "height"), [(80, 24), (50, 20), (36, 18)])
def test_the_line_and_every_answer_fit(desk, width, height):
    desk.engine.phrases = {LONG: "Gdzie byłeś, kiedy cała reszta stała na deszczu i czekała na ostatni pociąg?"}
    review = desk.open(*["Good night."] * 9, LONG, meta="formality: informal\ncharacters: {Anna: f, Tom: m}")
    rows = screen(review, width, height).split()
    assert len(rows) <= height and max(row.cell_len for row in rows) <= width
    shown = "\n".join(row.plain for row in rows)
    assert all(
        part in shown for part in ("1 line left", "Where were", "byłaś", "byłeś", "byliście", "byłyście", "quit")
    )


def test_all_the_lines_of_one_answer_are_shown(desk):
    cues = ["Wait here.", "Good night.", "Good night."] * 5
    review = desk.open(*cues, meta="formality: informal")
    assert screen(review, 40, 18).plain.count("Wait here.") == len(review.question().topic.lines) == 5


def test_subtitles_are_neither_markup_nor_escapes(desk):
    review = desk.open("Say :smile: \x9b2J now\x1b[31m.", "I was at home.")
    shown = screen(review, notice="[bold]x[/]\x1b[2J").plain
    assert ":smile:" in shown and "[bold]x[/]" in shown
    assert "\x1b" not in shown and "\x9b" not in shown
