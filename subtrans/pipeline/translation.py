"""The way through: sentences with their tags -> drafts -> one agreeing choice each -> cues."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from subtrans import formats, layout
from subtrans.choice import Candidate, Task, choose
from subtrans.engines.guards import Draft, translate_guarded
from subtrans.engines.protocol import Engine, Request
from subtrans.flags import Flag
from subtrans.grammar import load_grammar
from subtrans.grammar.agreement import REMEMBERED_LINES
from subtrans.pipeline.film import Film
from subtrans.pipeline.options import Options
from subtrans.pipeline.results import Result
from subtrans.pipeline.sdh import Stripped, without_sdh
from subtrans.pipeline.settling import settled
from subtrans.pipeline.tasks import film_tasks

Item = TypeVar("Item")
Progress = Callable[[int, int], None]
"""Told how many sentences are drafted, and of how many."""


def translate_films(
    films: Sequence[Film], engine: Engine, options: Options, progress: Progress | None = None
) -> list[Result]:
    """Translate films together, so that small ones fill the engine's batches."""
    if not options.sdh:
        results = translate_films([*map(without_sdh, films)], engine, replace(options, sdh=True), progress)
        return [*map(Stripped.from_result, results, films)]
    films = [film if options.lyrics else film.only(lambda sentence: sentence.kind != "lyric") for film in films]
    second_pass = engine.abilities.scores and options.context > 0
    grammars = [load_grammar(film.cast.language, film.cast.feminine_nouns) for film in films]
    tasks = [
        task
        for number, (film, grammar) in enumerate(zip(films, grammars, strict=True))
        for task in film_tasks(film, number, grammar, options, engine.abilities)
    ]
    drafts = _draft(tasks, engine, progress)

    texts = (draft.hypotheses[0].text if draft.hypotheses else "" for draft in drafts)
    drafted = _by_film(zip(texts, (task.request.text for task in tasks), strict=True), films)
    films = [
        settled(*each, in_context=engine.abilities.instructed) for each in zip(films, grammars, drafted, strict=True)
    ]
    tasks = [
        replace(task, request=replace(task.request, tags=who.tags), sure=who.sure_tags)
        for task, who in zip(tasks, (who for film in films for who in film.people), strict=True)
    ]

    choices = _by_film(choose(tasks, drafts, engine, second_pass=second_pass), films)
    return [_result(*each, engine.name, options) for each in zip(films, choices, strict=True)]


def _draft(tasks: Sequence[Task], engine: Engine, progress: Progress | None) -> list[Draft]:
    """A first translation of each task."""
    listener = _DraftListener(tasks, progress)
    listener(0)
    return translate_guarded(engine, [task.request for task in tasks], advance=listener)


class _DraftListener:
    """Hears from the engine as drafts finish. It reports progress, and parses each draft while the rest are decoded.

    A grammar keeps its last `REMEMBERED_LINES` parses, which the later stages reuse. Parsing more drafts ahead would
    push out the first ones before they are needed.
    """

    def __init__(self, tasks: Sequence[Task], progress: Progress | None) -> None:
        self._grammars = {task.request: task.grammar for task in tasks[:REMEMBERED_LINES] if task.grammar}
        self._progress, self._done, self._total = progress, 0, len(tasks)

    def __call__(self, count: int, early: tuple[Request, str] | None = None, /) -> None:
        self._done += count
        if early:
            request, draft = early
            if grammar := self._grammars.get(request):
                grammar.read(draft, request.text)
        if self._progress:
            self._progress(self._done, self._total)


def _by_film(items: Iterable[Item], films: Sequence[Film]) -> list[list[Item]]:
    """Splits one item for each utterance of all the films into a list for each film."""
    remaining = iter(items)
    return [list(islice(remaining, len(film.utterances))) for film in films]


def _result(film: Film, choices: Sequence[Candidate | None], model: str, options: Options) -> Result:
    cues, language = film.document.cues, film.cast.language
    translations = [choice.text if choice else None for choice in choices]
    texts = layout.place(cues, film.sentences, translations, language, options.limits)
    wordings = [
        choice or Candidate(utterance.english, flags=(Flag.UNTRANSLATED,))
        for utterance, choice in zip(film.utterances, choices, strict=True)
    ]
    result = Result.of(film, model, wordings, texts, options.limits)
    if options.bilingual:  # after the flags, so that the English does not count against the limits
        return replace(result, texts={index: formats.stack(text, cues[index].text) for index, text in texts.items()})
    return result
