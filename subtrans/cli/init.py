"""`subtrans init`."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from subtrans.cli import parameters as p
from subtrans.cli.terminal import count, emit, progress_bar, say
from subtrans.errors import FileError, UsageError

if TYPE_CHECKING:
    from subtrans.engines.chat import Endpoint
    from subtrans.engines.chat.server import Server
    from subtrans.pipeline.film import Film
    from subtrans.pipeline.inputs import Input
    from subtrans.pipeline.options import Options
    from subtrans.review.survey import Survey
    from subtrans.review.term_list import Glossary


def init(
    path: Annotated[Path, Argument(metavar="FILE|FOLDER", help="English subtitles, or a folder of them.")] = Path(),
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="By default film.meta.yaml, or the folder's meta.yaml."),
    ] = None,
    script: p.Script = None,
    media: p.Media = None,
    voice_model: p.VoiceModel = None,
    no_voices: p.NoVoices = False,
    glossary: Annotated[
        Path | None, Option(metavar="FILE", help="A term list, CSV or XLSX. It is added even to an existing file.")
    ] = None,
    tgt: Annotated[
        str | None, Option(metavar="LANG", help="The language of the term list, if its headings name none.")
    ] = None,
    server: p.Server = None,
    model: Annotated[str | None, Option(metavar="NAME", help="The model on the server.")] = None,
    jobs: p.Jobs = None,
    server_context: p.ServerContext = None,
    encoding: p.Encoding = None,
    fps: p.Fps = None,
) -> None:
    """Write a meta.yaml with the characters, scenes and voices that a film shows. Never overwrites."""
    from subtrans.engines.chat import Endpoint
    from subtrans.media.naming import SubtitleName, own_meta_file
    from subtrans.pipeline.options import Options
    from subtrans.support.files import check_writable

    if not path.is_dir() and (language := SubtitleName.of(path).language) not in (None, "en"):
        raise UsageError(f"the name of {path} says that it is in {language}; init reads the English subtitles")
    if path.is_dir() and (script or media):
        raise UsageError("--script and --media are about one film, so name its subtitles")
    if p.is_standard(output or path):
        output = Path("-")
    output = output or (path / "meta.yaml" if path.is_dir() else own_meta_file(path))
    endpoint = Endpoint.of(server, jobs, server_context)
    _check_server(bool(endpoint), model, is_shared=path.is_dir() or output.name == "meta.yaml", media=media)
    terms = _terms(glossary, tgt)
    if str(output) != "-":
        check_writable(output)
        if terms and not (script or media or endpoint) and (output.exists() or path == Path()):
            _add_terms(output, terms)
            return
        _refuse_existing(output)
    options = Options(encoding=encoding, fps=fps, voices=not (no_voices or endpoint or path.is_dir()))
    with progress_bar() as bar:
        source = p.open_input(path, None, options, None, media, bar.listening(), script=script, voice_model=voice_model)
        drafted = _draft(source, options, endpoint, model, is_shared=output.name == "meta.yaml")
    _write(output, drafted, terms)
    raise Exit(0 if drafted.complete else 1)


@dataclass(frozen=True)
class _Draft:
    text: str
    names: int
    complete: bool = True
    """Whether every English file of a folder could be read."""


def _check_server(is_used: bool, model: str | None, *, is_shared: bool, media: Path | None) -> None:
    if model and not is_used:
        raise UsageError("init uses --model only with --server")
    if is_used and is_shared:
        raise UsageError("--server proposes cues of one film, so it takes a file, and not the shared name meta.yaml")
    if is_used and media:
        raise UsageError("--server and --media both propose the speakers; use one of them")


def _draft(
    source: "Input", options: "Options", endpoint: "Endpoint | None", model: str | None, *, is_shared: bool
) -> _Draft:
    """A file that `is_shared` between films has no cues."""
    from subtrans.review.survey import Survey

    survey = Survey()
    if source.path and source.path.is_dir():
        complete = _add_folder(survey, source.path, options)
        return _Draft(survey.render(), len(survey.characters()), complete)
    film = survey.add(source, options)
    for note in film.notes:
        say(f"note: {note}")
    if not endpoint:
        return _Draft(survey.render(None if is_shared else film), len(survey.characters()))
    from subtrans.engines.chat.server import Server

    return _Draft(_with_proposals(survey, film, Server(endpoint, model, say)), len(survey.characters()))


def _terms(path: Path | None, language: str | None) -> "Glossary":
    from subtrans.languages import target_language
    from subtrans.review.term_list import read_term_list

    if language and not path:
        raise UsageError("init uses --tgt only with --glossary")
    terms = read_term_list(path, language and target_language(language)) if path else {}
    if any(its.get("default", "keep") != "keep" for its in terms.values()):
        say(f"note: {path} names no language, so its translations hold for every one; --tgt limits them")
    return terms


def _add_terms(output: Path, terms: "Glossary") -> None:
    from subtrans.review.metafile import MetaFile

    file = MetaFile(output)
    revision = file.adding({"glossary": terms})
    file.layer(revision.after)  # raises if the result would not be a valid meta.yaml
    file.write(revision)
    say(f"{output} has the list's {count(len(terms), 'term')}")


def _write(output: Path, drafted: _Draft, terms: "Glossary") -> None:
    from subtrans.review.insertion import insert
    from subtrans.support.files import write_text

    text = insert(drafted.text, {"glossary": terms}, str(output)) if terms else drafted.text
    if str(output) == "-":
        emit(text)
        return
    _refuse_existing(output)
    write_text(output, text)
    contents = count(drafted.names, "name") + f" and {count(len(terms), 'term')}" * bool(terms)
    say(f"wrote {output} with {contents}; check the names and fill in the genders")
    if drafted.names > 1:
        say("If two names are one person, keep one and make the other its alias: Claire: {aliases: [Mrs. Harper]}")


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
