"""`subtrans init`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from subtrans.cli import parameters as p
from subtrans.cli.terminal import count, emit, say
from subtrans.errors import FileError, UsageError

if TYPE_CHECKING:
    from subtrans.options import Options
    from subtrans.speakers.survey import Survey


def init(
    path: Annotated[Path, Argument(metavar="FILE|FOLDER", help="English subtitles, or a folder of them.")],
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="By default film.meta.yaml, or the folder's meta.yaml."),
    ] = None,
    encoding: p.Encoding = None,
    fps: p.Fps = None,
) -> None:
    """Write a meta.yaml with the characters and scenes that the text shows. Never overwrites."""
    from subtrans.files import file_errors
    from subtrans.naming import SubtitleName, own_meta_file
    from subtrans.options import Options
    from subtrans.speakers.survey import Survey

    options, survey = Options(encoding=encoding, fps=fps), Survey()
    if not path.is_dir() and (language := SubtitleName.of(path).language) not in (None, "en"):
        raise UsageError(f"the name of {path} says that it is in {language}; init reads the English subtitles")
    output = output or (Path("-") if str(path) == "-" else path / "meta.yaml" if path.is_dir() else own_meta_file(path))
    if str(output) != "-" and (output.exists() or output.is_symlink()):
        raise FileError(f"{output} exists, and init never overwrites; name another file with -o")
    if path.is_dir():
        complete, text = _add_folder(survey, path, options), survey.render()
    else:
        film = survey.add(p.open_input(path, None, options), options)
        complete, text = True, survey.render(None if output.name == "meta.yaml" else film)  # a shared file has no cues
    if str(output) == "-":
        emit(text)
    else:
        with file_errors("write", output), output.open("x", encoding="utf-8") as file:
            file.write(text)
        say(f"wrote {output} with {count(len(survey.characters()), 'name')}; check them and fill in the genders")
    raise Exit(0 if complete else 1)


def _add_folder(survey: "Survey", folder: Path, options: "Options") -> bool:
    """Whether every English file could be read."""
    from subtrans.batch.plan import english_inputs
    from subtrans.film import Input

    sources, failed = english_inputs(Input(folder)), 0
    for source in sources:
        try:
            survey.add(source, options)
        except FileError as error:
            say(f"error: {error}")
            failed += 1
    if failed == len(sources):
        raise FileError(f"no English subtitles could be read in {folder}")
    return not failed
