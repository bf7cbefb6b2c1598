"""Everything that the page can ask of the desk."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from subtrans.batch.editing import Output, Shown
from subtrans.errors import FileError, UsageError
from subtrans.pipeline.film import Film
from subtrans.web.answers import AboutCue, Answer, FilmAnswer, Index, Message
from subtrans.web.desk import Desk, tidied
from subtrans.web.keeper import Keeper
from subtrans.web.rows import Json, measured


class Text(AboutCue):
    """A text for a cue of the output. `number` tells apart the cues into which another program has split one."""

    do: Literal["text"]
    number: Index = 0
    before: str = ""
    text: str | None
    """`None` asks for subtrans's own translation back."""

    def locate(self, film: Film, output: Output) -> Shown:
        self.english(film)
        if self.number >= len(output.get(self.cue, ())):
            raise FileError("this cue has been removed from the output")
        return output[self.cue][self.number]

    def measure(self, keeper: Keeper) -> Json:
        """Takes no lock, so that it keeps up with the typing."""
        film = keeper.wording.film
        times = self.locate(film, keeper.output).times
        return measured(self.english(film), *times, tidied(self.text or ""), keeper.work.options)


class Command(Message):
    do: Literal["undo", "redo", "retry"]


Action = Answer | Text | Command
ACTIONS: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="do")])


def carry_out(action: Action, desk: Desk) -> None:
    match action:
        case Text(text=str(text)):
            desk.edit(action.locate, action.before, text, action.label)
        case Text():
            desk.restore(action.locate, action.cue, action.label)
        case Command(do="retry"):
            with desk.keeper.lock:
                desk.keeper.update_soon()
        case Command():
            desk.undo(redo=action.do == "redo")
        case FilmAnswer() if desk.keeper.work.options.formality:
            raise UsageError("--formality sets this; start review again with --forget formality to change it here")
        case _:
            desk.state(action.correction, action.label)
