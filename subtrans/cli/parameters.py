"""Options that several commands share."""

import sys
from collections.abc import Callable
from functools import wraps
from inspect import Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from typer import Context, Option

from subtrans.errors import UsageError
from subtrans.flags import DEFAULT_FAULTS, Flag

if TYPE_CHECKING:
    from subtrans.pipeline.inputs import Input
    from subtrans.pipeline.options import Options

Target = Annotated[str, Option("--tgt", metavar="LANG", help="The translation's language: pl, de, fr or pt-BR.")]
SpeakerMeta = Annotated[
    Path | None, Option(metavar="FILE", help="The cast, in place of the meta.yaml files in and above the folder.")
]
Source = Annotated[Path | None, Option(metavar="FILE", help="The English subtitles; they make the rules surer.")]
Hints = Annotated[
    list[Path] | None,
    Option("--hint", metavar="FILE", help="A translation of the same film, to read gender from. May be repeated."),
]
Media = Annotated[Path | None, Option(metavar="FILE", help="The film's video or sound, to hear who is speaking.")]
Script = Annotated[
    Path | None, Option(metavar="FILE", help="A screenplay, a transcript or a dialogue list, to read speakers from.")
]
VoiceModel = Annotated[Path | None, Option(metavar="FILE", help="An ONNX speaker model, in place of the download.")]
NoVoices = Annotated[bool, Option("--no-voices", help="Ignore the film's sound.")]
Formality = Annotated[
    Literal["formal", "informal"] | None,
    Option(case_sensitive=False, help="The formality wherever no relationship or line sets one."),
]
Infer = Annotated[bool, Option("--infer", help="Act on inferred tags too, not only on stated ones.")]
Report = Annotated[Path | None, Option(metavar="FILE", help="Write a report of every line: .json or .html.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace an existing output.")]
FailOn = Annotated[
    list[str] | None,
    Option(
        metavar="FLAGS",
        help="Flags that give exit status 3, or `all` or `none`. [default: untranslated,lost-clause,disagreement]",
    ),
]
Model = Annotated[str | None, Option(metavar="NAME|DIR", help="A catalogue name, a hub id or a folder.")]
Server = Annotated[
    str | None, Option(metavar="URL", help="Use a language model on an OpenAI-compatible server; --model names it.")
]
Jobs = Annotated[int | None, Option("--jobs", metavar="N", help="Requests to the server at once. [default: 4]")]
ServerContext = Annotated[int | None, Option(metavar="N", help="Tokens in the server's context. [default: 4096]")]
Device = Annotated[Literal["auto", "cpu", "cuda"], Option(case_sensitive=False, help="Where the model runs.")]
MaxChars = Annotated[int, Option(min=1, metavar="N", help="Characters in a line.")]
MaxLines = Annotated[int, Option(min=1, metavar="N", help="Lines in a cue.")]
MaxCps = Annotated[float, Option(min=1, metavar="N", help="Characters a second.")]
Encoding = Annotated[str | None, Option(metavar="NAME", help="The input's encoding, if it is misread.")]
Fps = Annotated[float | None, Option(min=1, metavar="N", help="The frame rate of a MicroDVD file that states none.")]
Forget = Annotated[
    list[str] | None,
    Option(metavar="OPTIONS", help="Remembered options to do without, such as `hint,model`; or `ranges`, or `all`."),
]


def with_options_of(shared: type) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Gives a command the fields of a dataclass as parameters. It receives them as an instance, its first argument."""
    fields = signature(shared).parameters

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @wraps(command)
        def run(**values: Any) -> None:
            command(shared(**{name: values.pop(name) for name in fields}), **values)

        _, *own = signature(command).parameters.values()
        required_first = sorted(
            [*fields.values(), *own], key=lambda parameter: parameter.default is not parameter.empty
        )
        run.__signature__ = Signature(required_first)  # type: ignore[attr-defined]  # typer reads the options here
        return run

    return decorate


def split_commas(values: list[str]) -> list[str]:
    """An option may be repeated, or hold several values with commas."""
    return [part.strip() for value in values for part in value.split(",") if part.strip()]


def faults(fail_on: list[str] | None) -> frozenset[Flag]:
    """The flags that `--fail-on` names."""
    if fail_on is None:
        return DEFAULT_FAULTS
    choices = {flag.value: {flag} for flag in Flag} | {"all": set(Flag), "none": set()}
    names = [name.lower().replace("_", "-") for name in split_commas(fail_on)]
    if unknown := [name for name in names if name not in choices]:
        raise UsageError(f"--fail-on knows no flag {unknown[0]!r}; use one of: {', '.join(choices)}")
    return frozenset(flag for name in names for flag in choices[name])


def given(context: Context, forget: list[str] | None) -> set[str]:
    """The parameters that an output's record may not set: those on the command line, and those to `--forget`."""
    from subtrans.batch.recall import REMEMBERED

    choices = {option: {name} for name, option in REMEMBERED.items()} | {"ranges": {"ranges"}, "all": set(REMEMBERED)}
    names = [name.lower().replace("_", "-").removeprefix("--") for name in split_commas(forget or [])]
    if unknown := [name for name in names if name not in choices]:
        raise UsageError(f"--forget knows no option {unknown[0]!r}; use one of: {', '.join(choices)}")
    sources = {name: context.get_parameter_source(name) for name in REMEMBERED}
    typed = {name for name, source in sources.items() if source and source.name == "COMMANDLINE"}
    return typed.union(*(choices[name] for name in names))


def is_standard(path: Path | str) -> bool:
    """Whether this names standard input or output."""
    return str(path) in ("-", "/dev/stdin", "/dev/stdout")


def open_input(
    path: Path,
    speaker_meta: Path | None,
    options: "Options",
    hints: list[Path] | None = None,
    media: Path | None = None,
    listening: Callable[[int, int], None] | None = None,
    *,
    script: Path | None = None,
    voice_model: Path | None = None,
) -> "Input":
    """A file, or for `-` what is on standard input."""
    from subtrans import formats
    from subtrans.pipeline.inputs import Input
    from subtrans.support.files import read_stream

    subtitles: Path | formats.Document = path
    if is_standard(path):
        data = read_stream(sys.stdin.buffer, "standard input", formats.MAX_BYTES)
        subtitles = formats.load(data, "standard input", options.encoding, options.fps)
    return Input(
        subtitles,
        speaker_meta,
        hints=tuple(hints or ()),
        media=media,
        script=script,
        voice_model=voice_model,
        listening=listening,
    )
