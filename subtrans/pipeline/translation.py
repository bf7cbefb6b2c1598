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
from subtrans.pipeline.results import Line, Result, layout_flags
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
    films = [film if options.lyrics else _without_lyrics(film) for film in films]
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


def _without_lyrics(film: Film) -> Film:
    kept = [index for index, sentence in enumerate(film.sentences) if sentence.kind != "lyric"]
    places = {index: place for place, index in enumerate(kept)}
    return replace(
        film,
        sentences=[film.sentences[index] for index in kept],
        scenes=[film.scenes[index] for index in kept],
        people=[film.people[index] for index in kept],
        claims=[replace(claim, sentence=places[claim.sentence]) for claim in film.claims if claim.sentence in places],
    )


def _draft(tasks: Sequence[Task], engine: Engine, progress: Progress | None) -> list[Draft]:
    """Early drafts are parsed while the engine decodes the rest, as many as a grammar remembers."""
    requests = [task.request for task in tasks]
    grammars = {id(task.request): task.grammar for task in tasks[:REMEMBERED_LINES]}
    done = 0

    def advance(count: int, early: tuple[Request, str] | None = None) -> None:
        nonlocal done
        done += count
        if early and (grammar := grammars.get(id(early[0]))):
            grammar.read(early[1], early[0].text)
        if progress:
            progress(done, len(requests))

    advance(0)
    return translate_guarded(engine, requests, advance=advance)


def _by_film(items: Sequence[Item], films: Sequence[Film]) -> list[list[Item]]:
    remaining = iter(items)
    return [list(islice(remaining, len(film.sentences))) for film in films]


def _settled(film: Film, tasks: Sequence[Task], drafts: Sequence[Draft]) -> Film:
    def drafted(index: int) -> Formality | None:
        task, hypotheses = tasks[index], drafts[index].hypotheses
        if task.grammar and hypotheses:
            return marked_tags(task.grammar.read(hypotheses[0].text, task.request.text)).formality
        return None

    english = [sentence.text for sentence in film.sentences]
    return replace(film, people=settle_formality(english, film.scenes, film.people, drafted))


def _result(film: Film, choices: Sequence[Candidate | None], model: str, options: Options) -> Result:
    cues, language = film.document.cues, film.cast.language
    translations = [choice.text if choice else None for choice in choices]
    texts = layout.place(cues, film.sentences, translations, language, options.limits)
    unfit = layout_flags(film.document, texts, film.sentences, options.limits)
    lines = []
    for index, (sentence, who) in enumerate(zip(film.sentences, film.people, strict=True)):
        choice = choices[index] or Candidate(sentence.text, flags=(Flag.UNTRANSLATED,))
        flags = (*choice.flags, *unfit[index])
        lines.append(
            Line.of(sentence, film.scenes[index].number, who, sentence.text, choice.draft, choice.edits, flags)
        )
    if options.bilingual:
        texts = {index: formats.stack(text, cues[index].text) for index, text in texts.items()}
    return Result(film, model, tuple(lines), texts, options.limits)
