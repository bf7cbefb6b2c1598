"""How a question looks. Text from a file is only ever appended to `Text`, so it is never read as markup."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from rich.console import Console
from rich.text import Text

from subtrans.cli.terminal import count, printable
from subtrans.pipeline.film import Film
from subtrans.review import Choice, Question, Review

_KEY, _DIFFERENT, _ASKED = "bold cyan", "bold underline yellow", "bold"
_WIDEST = 110
_WIDE = 60
"""From this many columns a line has its cue's number beside its time."""
_LONGEST = 400
"""The most characters of a sentence that are shown. No screen has room for more."""
_LEAST_DIALOGUE = 3
_AROUND = 8


@dataclass(frozen=True)
class View:
    """The state of the screen that is no answer, such as scrolling."""

    example: int = 0
    scroll: int = 0
    picked: tuple[str, ...] = ()
    """The names picked so far for a scene's cast."""
    naming: bool = False
    """Whether the last row is left for typing a name."""
    notice: str = ""
    failed: bool = False


def render(console: Console, review: Review, question: Question | None, view: View) -> Text:
    """The whole screen. The dialogue gets the rows that the question leaves."""
    page = _Page(console, min(console.width, _WIDEST))
    notice = page.wrap(_plain(view.notice, "red" if view.failed else "green"))[:3]
    keys = page.flow(list(_keys(question, view, skipped=review.open > 0)), "  ") + [Text()] * view.naming
    if not question:
        ending = page.wrap(Text("That was the last question.", "bold"))
        return Text("\n").join([page.header(review), *notice, Text(), *ending, Text(), *keys])
    prompt = page.wrap(_prompt(question))
    rows = console.height - 1 - len(notice) - len(prompt) - len(keys)
    answers = _answers(page, question, view, rows - _LEAST_DIALOGUE)
    gap = [Text()] * (rows - len(answers) >= 4 * _LEAST_DIALOGUE - 3)
    room = max(1, rows - len(answers) - 3 * len(gap))
    dialogue = _dialogue(page, review.film, question, view.scroll, room)
    padding = [Text()] * (min(room, 2 * _AROUND + 1) - len(dialogue))
    lines = [page.header(review), *notice, *gap, *dialogue, *padding, *gap, *prompt, *answers, *gap, *keys]
    return Text("\n", no_wrap=True, overflow="crop").join(lines[-console.height :])


@dataclass(frozen=True)
class _Page:
    console: Console
    width: int

    def wrap(self, text: Text, margin: Text | None = None) -> list[Text]:
        """The text wrapped into rows, with `margin` before the first and the rest indented to match."""
        margin = margin or Text()
        rows = text.wrap(self.console, max(1, self.width - margin.cell_len), overflow="fold")
        return [Text.assemble(" " * margin.cell_len if at else margin, row) for at, row in enumerate(rows)]

    def flow(self, items: Sequence[Text], gap: str) -> list[Text]:
        """As many items in each row as fit whole."""
        rows: list[Text] = []
        for item in items:
            if rows and rows[-1].cell_len + len(gap) + item.cell_len <= self.width:
                rows[-1] = Text.assemble(rows[-1], gap, item)
            else:
                rows.append(item)
        return rows

    def header(self, review: Review) -> Text:
        left = f" {count(review.left, 'line')} left "
        title = _plain(f" {Path(review.film.name).name} ({review.film.cast.language})")
        title.truncate(max(1, self.width - len(left)), overflow="ellipsis", pad=True)
        return Text.assemble(title, left, style="reverse")


def _plain(text: str, style: str = "") -> Text:
    shown = " ".join(printable(text[:_LONGEST]).split("\n")).expandtabs(1) + "…" * (len(text) > _LONGEST)
    return Text(shown, style)


def _prompt(question: Question) -> Text:
    lines = question.topic.lines
    prompt = Text.assemble(_plain(question.prompt, "bold"))
    if len(lines) > 1:
        prompt.append(f"  (line {lines.index(question.example) + 1} of {len(lines):,})", "dim")
    return prompt


def _keys(question: Question | None, view: View, *, skipped: bool) -> Iterator[Text]:
    if not question:
        keys = {"enter": "finish", "r": "ask the skipped questions again" * skipped, "u": "undo"}
    elif view.naming:
        keys = {"enter": "done; with no name, go back"}
    else:
        keys = {
            "enter": "done" if question.topic.kind == "scene" else "as suggested" * bool(question.suggestion),
            "n": "new name" * bool(question.role),
            "v": "it varies" * (question.topic.is_broad and question.topic.kind not in ("scene", "voice")),
            "s": "skip",
            "u": "undo",
            "q": "quit",
            "←→": "other lines" * (len(question.topic.lines) > 1),
            "↑↓": "scroll",
        }
    return (Text.assemble((key, _KEY), " ", (meaning, "dim")) for key, meaning in keys.items() if meaning)


def _answers(page: _Page, question: Question, view: View, room: int) -> list[Text]:
    """Each wording under the keys that choose it. If room is short, only the words around its differences."""
    groups: dict[str | None, list[Choice]] = {}
    for choice in question.choices:
        groups.setdefault(choice.wording, []).append(choice)
    wordings = [wording for wording in groups if wording]
    known = {choice.label for choice in question.choices}
    added = [Text.assemble(_plain(f"[x] {name}", "green")) for name in view.picked if name not in known]
    for around in (_LONGEST, 4, 2, 0):
        rows = []
        for wording in sorted(groups, key=lambda wording: wording is None):
            rows += page.flow([_choice(choice, question, view) for choice in groups[wording]], "   ")
            rows += page.wrap(_marked(wording, wordings, around), Text("    ")) if wording else []
        rows += page.flow(added, "   ")
        if len(rows) <= room:
            break
    return rows


def _choice(choice: Choice, question: Question, view: View) -> Text:
    picked = choice.label in view.picked
    box = ("[x] " if picked else "[ ] ") * (question.topic.kind == "scene")
    text = Text.assemble((choice.key, _KEY), " ", _plain(box + choice.label, "green" * picked))
    return text.append(f" (suggested: {choice.suggested_by})", "magenta") if choice.suggested_by else text


def _marked(wording: str, others: Sequence[str], around: int) -> Text:
    """A wording with the words marked that some other lacks, and `around` words on either side of those."""
    words = wording.split()
    same = set(range(len(words)))
    for other in others:
        blocks = SequenceMatcher(None, words, other.split(), autojunk=False).get_matching_blocks()
        same &= {at for block in blocks for at in range(block.a, block.a + block.size)}
    different = set(range(len(words))) - same
    parts: list[Text] = []
    for at, word in enumerate(words):
        if any(abs(at - other) <= around for other in different or {0}):
            parts.append(_plain(word, _DIFFERENT * (at in different)))
        elif not parts or parts[-1].plain != "…":
            parts.append(Text("…", "dim"))
    return Text(" ").join(parts)


def _dialogue(page: _Page, film: Film, question: Question, scroll: int, room: int) -> list[Text]:
    """The example, the other lines that the answer is about, then as much around them as fits."""
    centre = min(max(question.example + scroll, 0), len(film.sentences) - 1)
    asked = question.topic.lines if (question.topic.is_local or question.topic.kind == "voice") and not scroll else ()
    anchors = list(dict.fromkeys((centre, *asked)))
    near = (at + side * step for step in range(1, _AROUND + 1) for at in anchors for side in (-1, 1))
    shown: dict[int, list[Text]] = {}
    for index in dict.fromkeys((*anchors, *near)):
        if 0 <= index < len(film.sentences):
            more = shown | {index: _sentence(page, film, question, index)}
            if shown and len(_joined(film, more)) > room and index not in anchors:
                break
            shown = more
    if len(_joined(film, shown)) > room:  # too little room: drop the separators, keep the lines asked about
        share = max(1, room // len(shown))
        return [row for index in sorted(shown) for row in _cut(shown[index], share, page.width)][:room]
    return _joined(film, shown)


def _cut(rows: list[Text], most: int, width: int) -> list[Text]:
    if len(rows) <= most:
        return rows
    last = rows[most - 1].copy()
    last.rstrip()
    last.truncate(width - 1)
    return [*rows[: most - 1], last.append("…")]


def _joined(film: Film, shown: dict[int, list[Text]]) -> list[Text]:
    rows: list[Text] = []
    for index in sorted(shown):
        if rows and index - 1 not in shown:
            rows.append(Text("  ⋮", "dim"))
        elif rows and film.scenes[index].number != film.scenes[index - 1].number:
            rows.append(Text("  ── new scene ──", "dim"))
        rows += shown[index]
    return rows


def _sentence(page: _Page, film: Film, question: Question, index: int) -> list[Text]:
    """A name that was inferred, not stated, has a question mark."""
    sentence, who = film.utterances[index].sentence, film.utterances[index].who
    asked, seconds = index in question.topic.lines, sentence.start // 1000
    pointer = ">" if index == question.example else "*" if asked else " "
    cue = f"{sentence.cues[0] + 1:>{len(str(len(film.document.cues)))}} " * (page.width >= _WIDE)
    time = f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
    speaker = who.speaker + "?" * (not who.is_stated("speaker")) if who.speaker else who.voice and f"voice {who.voice}"
    addressee = who.addressee and who.addressee + "?" * (not who.is_stated("addressee"))
    names = " ".join(filter(None, (speaker, f"to {addressee}" if asked and addressee else None)))
    opening = _plain(f"{names}: ", "cyan") if names else Text("- " * sentence.new_turn)
    text = f"[{sentence.text}]" if sentence.kind == "sound" else sentence.text
    margin = Text.assemble((pointer, "bold yellow"), (f" {cue}{time}  ", "dim"))
    return page.wrap(Text.assemble(opening, _plain(text, _ASKED * asked)), margin)
