"""The way through: sentences with their tags -> drafts -> one agreeing choice each -> cues."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, islice
from typing import TypeVar

from subtrans import formats, layout
from subtrans.choice import Candidate, Task, choose
from subtrans.engines.guards import Draft, translate_guarded
from subtrans.engines.protocol import Engine, Request
from subtrans.flags import Flag
from subtrans.grammar import marked_tags
from subtrans.grammar.words import REMEMBERED_LINES
from subtrans.pipeline.film import Film
from subtrans.pipeline.options import Options
from subtrans.pipeline.results import Result
from subtrans.pipeline.tasks import film_tasks
from subtrans.speakers import settle_formality
from subtrans.tags import Formality

Item = TypeVar("Item")
Progress = Callable[[int, int], None]
"""Told how many sentences are drafted, and of how many."""


def translate_films(
    films: Sequence[Film], engine: Engine, options: Options, progress: Progress | None = None
) -> list[Result]:
    """Translate films together, so that small ones fill the engine's batches."""
    films = [film if options.lyrics else film.only(lambda sentence: sentence.kind != "lyric") for film in films]
    second_pass = engine.abilities.scores and options.context > 0
    tasks = [list(film_tasks(film, number, options, engine.abilities)) for number, film in enumerate(films)]
    drafts = _by_film(_draft(list(chain(*tasks)), engine, progress), films)
    films = [_settled(*each) for each in zip(films, tasks, drafts, strict=True)]
    settled = [
        replace(task, request=replace(task.request, tags=who.tags))
        for film, its_tasks in zip(films, tasks, strict=True)
        for task, who in zip(its_tasks, film.people, strict=True)
    ]
    choices = _by_film(choose(settled, list(chain(*drafts)), engine, second_pass=second_pass), films)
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


def _by_film(items: Sequence[Item], films: Sequence[Film]) -> list[list[Item]]:
    remaining = iter(items)
    return [list(islice(remaining, len(film.sentences))) for film in films]


def _settled(film: Film, tasks: Sequence[Task], drafts: Sequence[Draft]) -> Film:
    def drafted(index: int) -> Formality | None:
        task, hypotheses = tasks[index], drafts[index].hypotheses
        if task.grammar and hypotheses:
            return marked_tags(task.grammar.read(hypotheses[0].text, task.request.text)).formality
        return None

    english = [each.english for each in film.utterances]
    return film.with_people(settle_formality(english, film.scenes, film.people, drafted))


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
