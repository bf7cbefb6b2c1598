"""Everything that the page can ask of the desk."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from subtrans.batch.editing import Output
from subtrans.errors import FileError, UsageError
from subtrans.pipeline.film import Film
from subtrans.web.answers import AboutCue, Answer, FilmAnswer, Index, Message
from subtrans.web.desk import Desk, tidied
from subtrans.web.rows import Json, measured


class Text(AboutCue):
    """A text for a cue of the output. `number` tells apart the cues into which another program has split one."""

    do: Literal["text"]
    number: Index = 0
    before: str = ""
    text: str | None
    """`None` asks for subtrans's own translation back."""

    def locate(self, film: Film, output: Output) -> tuple[int, int]:
        self.english(film)
        if self.number >= len(output.get(self.cue, ())):
            raise FileError("this cue has been removed from the output")
        return self.cue, self.number

    def measure(self, desk: Desk) -> Json:
        film, output = desk.wording.film, desk.output
        self.locate(film, output)
        cue = output[self.cue][self.number].cue
        return measured(self.english(film), cue.start, cue.end, tidied(self.text or ""), desk.work.options)


class Command(Message):
    do: Literal["undo", "redo", "retry"]


Action = Answer | Text | Command
ACTIONS: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="do")])


def carry_out(action: Action, desk: Desk) -> None:
    if isinstance(action, Text):
        label = f"cue {action.cue + 1}: {'restored' if action.text is None else 'edited'}"
        desk.edit(action.locate, action.before, action.text, label)
    elif isinstance(action, FilmAnswer) and desk.work.options.formality:
        raise UsageError("--formality sets this; start review again with --forget formality to change it here")
    elif not isinstance(action, Command):
        desk.state(action.correction)
    elif action.do == "retry":
        desk.retry()
    else:
        desk.undo(redo=action.do == "redo")
