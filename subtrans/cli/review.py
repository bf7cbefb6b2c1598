"""`subtrans review`."""

import gc
import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context

from subtrans.cli import parameters as p
from subtrans.cli.summary import command_line
from subtrans.cli.terminal import ProgressBar, count, progress_bar, say
from subtrans.errors import UsageError

if TYPE_CHECKING:
    from rich.console import Console

    from subtrans.engines.settings import EngineSettings
    from subtrans.pipeline.inputs import Input
    from subtrans.pipeline.options import Options
    from subtrans.review import Review


def review(
    command: Context,
    path: Annotated[Path, Argument(metavar="FILE", help="English subtitles.")],
    tgt: p.Target,
    speaker_meta: p.SpeakerMeta = None,
    hints: p.Hints = None,
    script: p.Script = None,
    media: p.Media = None,
    voice_model: p.VoiceModel = None,
    no_voices: p.NoVoices = False,
    model: p.Model = None,
    device: p.Device = "auto",
    formality: p.Formality = None,
    encoding: p.Encoding = None,
    fps: p.Fps = None,
    forget: p.Forget = None,
) -> None:
    """Ask about the lines whose wording depends on something unknown, and save the answers to film.meta.yaml."""
    from rich.console import Console

    from subtrans.batch.recall import Setup, recall
    from subtrans.cli.review_keys import converse
    from subtrans.engines.settings import EngineSettings
    from subtrans.grammar import CONTROLLED
    from subtrans.languages import target_language
    from subtrans.media.naming import output_name
    from subtrans.pipeline.options import Options
    from subtrans.speakers.pins import forget_ranges

    language, console = target_language(tgt), Console(markup=False, highlight=False, emoji=False)
    if language not in CONTROLLED:
        raise UsageError(f"review works for {', '.join(CONTROLLED)}, but not for {language}")
    if p.is_standard(path):
        raise UsageError("review saves its answers beside the subtitles, so name their file")
    if not _has_terminal(console):
        raise UsageError("review needs a terminal; without one, `translate --report` lists the lines in doubt")
    options = Options(formality=formality, voices=not no_voices, encoding=encoding, fps=fps)
    output, given = path.parent / output_name(path, language), p.given(command, forget)
    with progress_bar() as bar:
        source = p.open_input(
            path, speaker_meta, options, hints, media, bar.listening(), script=script, voice_model=voice_model
        )
        setup = Setup(source, options, EngineSettings(model, device))
        if output.exists():  # ask about the film as `--update` will translate it
            setup = recall(setup, output, given, any_model=True)
        if "ranges" in given:
            forget_ranges(path, setup.source.speaker_meta)
        session = _start(setup.source, language, setup.options, setup.engine, bar)
    if session.open:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")  # a terminal may lack the language's letters
        gc.freeze()  # so that no key has to wait while the collector scans the grammar's tables and the drafts
        converse(session, console)
        _summarise(session)
    else:
        say(f"Nothing to ask: no line of {path} has a wording that depends on something unknown.")
    chosen: list[tuple[str, object]] = [
        ("model", model),
        ("device", device != "auto" and device),
        ("formality", formality),
    ]
    chosen += [("encoding", encoding), ("fps", fps), ("no-voices", no_voices), ("forget", ",".join(forget or ()))]
    _show_command(source, language, output, chosen)


def _has_terminal(console: "Console") -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and console.is_terminal and not console.is_dumb_terminal


def _start(
    source: "Input", language: str, options: "Options", settings: "EngineSettings", bar: ProgressBar
) -> "Review":
    from subtrans.pipeline.film import read_film
    from subtrans.pipeline.translation import translate_films
    from subtrans.review import Review

    film = read_film(source, language, options)
    engine = settings.open(language, say)
    progress = bar.stage("Drafting")
    session = Review(
        film,
        lambda part: translate_films([part], engine, options, progress)[0].lines,
        source.speaker_meta,
        options.formality,
    )
    progress = None  # the bar is gone when a later answer makes a sentence that needs a draft
    return session


def _summarise(session: "Review") -> None:
    say(f"Saved {count(session.saved, 'answer')} to {session.path}." if session.saved else "Nothing was changed.")
    if session.open:
        say(f"Still in doubt: {count(session.open, 'line')}. Run review again to go on.")
    else:
        say("No line is in doubt now.")


def _show_command(source: "Input", language: str, output: Path, given: list[tuple[str, object]]) -> None:
    say(f"To update {output}, keeping your edits:" if output.exists() else f"To write {output}:")
    say(f"  {command_line('translate', source, language, given)}{' --update' * output.exists()}")
