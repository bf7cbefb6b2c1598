"""`subtrans init`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from subtrans.cli import parameters as p
from subtrans.cli.terminal import count, emit, say
from subtrans.errors import FileError, UsageError

if TYPE_CHECKING:
    from subtrans.engines.chat.server import Server
    from subtrans.pipeline.film import Film
    from subtrans.pipeline.options import Options
    from subtrans.review.survey import Survey


def init(
    path: Annotated[Path, Argument(metavar="FILE|FOLDER", help="English subtitles, or a folder of them.")],
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="By default film.meta.yaml, or the folder's meta.yaml."),
    ] = None,
    server: p.Server = None,
    model: Annotated[str | None, Option(metavar="NAME", help="The model on the server.")] = None,
    jobs: p.Jobs = None,
    server_context: p.ServerContext = None,
    encoding: p.Encoding = None,
    fps: p.Fps = None,
) -> None:
    """Write a meta.yaml with the characters and scenes that the text shows. Never overwrites."""
    from subtrans.engines.chat import Endpoint
    from subtrans.media.naming import SubtitleName, own_meta_file
    from subtrans.pipeline.options import Options
    from subtrans.review.survey import Survey
    from subtrans.support.files import check_writable, write_text

    options, survey = Options(encoding=encoding, fps=fps), Survey()
    if not path.is_dir() and (language := SubtitleName.of(path).language) not in (None, "en"):
        raise UsageError(f"the name of {path} says that it is in {language}; init reads the English subtitles")
    if p.is_standard(output or path):
        output = Path("-")
    output = output or (path / "meta.yaml" if path.is_dir() else own_meta_file(path))
    if str(output) != "-":
        _refuse_existing(output)
    endpoint = Endpoint.of(server, jobs, server_context)
    if model and not endpoint:
        raise UsageError("init uses --model only with --server")
    if endpoint and (path.is_dir() or output.name == "meta.yaml"):
        raise UsageError("--server proposes cues of one film, so it takes a file, and not the shared name meta.yaml")
    if str(output) != "-":
        check_writable(output)
    if endpoint:
        film = survey.add(p.open_input(path, None, options), options)
        from subtrans.engines.chat.server import Server

        complete, text = True, _with_proposals(survey, film, Server(endpoint, model, say))
    elif path.is_dir():
        complete, text = _add_folder(survey, path, options), survey.render()
    else:
        film = survey.add(p.open_input(path, None, options), options)
        complete, text = True, survey.render(None if output.name == "meta.yaml" else film)  # a shared file has no cues
    if str(output) == "-":
        emit(text)
    else:
        _refuse_existing(output)
        write_text(output, text)
        say(f"wrote {output} with {count(len(survey.characters()), 'name')}; check them and fill in the genders")
    raise Exit(0 if complete else 1)


def _refuse_existing(output: Path) -> None:
    if os.path.lexists(output):
        raise FileError(f"{output} exists, and init never overwrites; name another file with -o")


def _with_proposals(survey: "Survey", film: "Film", server: "Server") -> str:
    from subtrans.review.proposals import commented_lines, propose

    people = dict.fromkeys(person.name for person in (*film.cast.characters, *survey.characters()))
    found = propose(film, list(people), server)
    say(f"proposed {count(len(found.abouts), 'description')} and {count(len(found.speakers), 'speaker')}")
    if found.problems:
        say(f"  {count(len(found.problems), 'request')} failed; the last reply {found.problems[-1]}")
    say(f"  used {server.usage}")
    return survey.render(film, found.abouts) + commented_lines(film, found.speakers)


def _add_folder(survey: "Survey", folder: Path, options: "Options") -> bool:
    """Whether every English file could be read."""
    from subtrans.batch.plan import english_inputs
    from subtrans.pipeline.inputs import Input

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
