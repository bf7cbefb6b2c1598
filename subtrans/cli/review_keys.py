"""What each key does in a review."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

import typer
from rich.console import Console
from rich.control import Control

from subtrans.cli.review_screen import View, render
from subtrans.cli.terminal import count
from subtrans.errors import SubtransError, UsageError
from subtrans.review import Question, Review

_ENTER = ("\r", "\n")
_ARROWS = {
    prefix + code: move
    for prefixes, codes in ((("\x1b[", "\x1bO"), "ABCD"), (("\xe0", "\0"), "HPMK"))  # the second are Windows's
    for prefix in prefixes
    for code, move in zip(codes, ((0, -3), (0, 3), (1, 0), (-1, 0)), strict=True)
}
"""How far each arrow moves among a question's lines, and in the dialogue."""


def converse(review: Review, console: Console) -> None:
    """Ask until nothing is left or the user leaves, by `q`, Ctrl-C, Ctrl-D or closing the terminal."""
    conversation = _Conversation(review, console)
    with suppress(KeyboardInterrupt, EOFError), console.screen(), _on_resize(conversation):
        conversation.run()


@contextmanager
def _on_resize(conversation: "_Conversation") -> Iterator[None]:
    if not (resized := getattr(signal, "SIGWINCH", None)):
        yield
        return
    before = signal.signal(resized, lambda *_: conversation.redraw())
    try:
        yield
    finally:
        signal.signal(resized, before)


class _Conversation:
    def __init__(self, review: Review, console: Console) -> None:
        self._review, self._console = review, console
        self._view = View(notice=f"Each answer is saved at once to {review.path.name}.")
        self._question = review.question()
        self._waiting = False

    def run(self) -> None:
        while (key := self._read()) not in ("", "q", "Q") and (self._question or key not in _ENTER):
            try:
                self._view = self._press(key)
            except SubtransError as error:
                self._view = replace(self._view, notice=f"Not saved: {error}", failed=True)
            self._question = self._review.question(self._view.example)

    def redraw(self) -> None:
        """Redraw after a resize, but only while waiting for a key, when no change is half made."""
        if self._waiting:
            self._draw(self._view)

    def _draw(self, view: View) -> int:
        """Returns the last row."""
        screen = render(self._console, self._review, self._question, view)
        self._console.update_screen(screen)
        return screen.plain.count("\n")

    def _read(self) -> str:
        """A key pressed before its question was shown is dropped."""
        self._draw(self._view)
        self._waiting = True
        try:
            return typer.getchar()
        finally:
            self._waiting = False

    def _read_name(self) -> str:
        """Read a name as a whole line, so that the terminal does the editing and no letter is lost."""
        self._console.control(Control.move_to(0, self._draw(replace(self._view, naming=True))))
        self._console.show_cursor(True)
        try:
            return self._console.input("Name: ").strip()
        except UnicodeError:
            raise UsageError("the terminal did not send that name in its own encoding") from None
        finally:
            self._console.show_cursor(False)

    def _press(self, key: str) -> View:
        review, question, view = self._review, self._question, self._view
        if key.lower() == "u":
            return View(notice="Undone." if review.undo() else "There is nothing to undo.")
        if not question:
            if key.lower() == "r" and review.open:
                review.ask_again()
            return view if key.lower() != "r" else View()
        if key in _ENTER and question.suggestion:
            key = question.suggestion.key
        if key in _ARROWS:
            step, scroll = _ARROWS[key]
            scroll = min(max(view.scroll + scroll, -question.example), len(review.film.sentences) - question.example)
            return replace(view, example=view.example + step, scroll=0 if step else scroll)
        if key.lower() == "s":
            review.skip(question)
            return View(notice="Skipped.")
        if key.lower() == "v" and question.topic.is_broad:
            review.narrow(question)
            return View()
        return self._answer(question, key.lower())

    def _answer(self, question: Question, key: str) -> View:
        review, before, is_scene = self._review, self._review.open, question.topic.kind == "scene"
        if choice := next((choice for choice in question.choices if choice.key == key), None):
            if is_scene:
                return self._picking(choice.label)
            review.answer(question, choice)
            return self._saved(choice.label, before)
        if key == "n" and question.role:
            if not (typed := self._read_name()):
                return self._view
            name = review.spelt(typed)
            if is_scene:
                return self._picking(name)
            review.name(question, [name])
            return self._saved(name, before)
        if key in _ENTER and is_scene:
            review.name(question, self._view.picked)
            return self._saved(", ".join(self._view.picked), before)
        return replace(self._view, notice="That key is no answer to this question.", failed=True)

    def _picking(self, name: str) -> View:
        picked = self._view.picked
        picked = tuple(other for other in picked if other != name) if name in picked else (*picked, name)
        return replace(self._view, picked=picked, notice="")

    def _saved(self, answer: str, before: int) -> View:
        settled = before - self._review.open
        outcome = f"That settled {count(settled, 'line')}." if settled > 0 else "The wording depends on more."
        return View(notice=f"Saved: {answer}. {outcome}")
