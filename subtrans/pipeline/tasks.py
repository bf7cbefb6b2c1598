"""A film's sentences as tasks: each with its context, its names and terms, and the space that it has on screen."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from subtrans import layout
from subtrans.choice.candidates import Task
from subtrans.choice.memory import depends_on_context
from subtrans.choice.names import find_names
from subtrans.choice.terms import Term, Terms
from subtrans.engines.protocol import Abilities, Request, Setting
from subtrans.english.ellipsis import spell_out
from subtrans.grammar import Grammar
from subtrans.languages.conventions import conventions_for
from subtrans.pipeline.film import Film
from subtrans.pipeline.options import Options


def film_tasks(film: Film, number: int, grammar: Grammar | None, options: Options, engine: Abilities) -> Iterator[Task]:
    """A task for each utterance. `number` identifies the film within its batch.

    For an engine that sees one sentence at a time, an elided verb is put back: "We all did" becomes "We all lied". A
    language model reads the context itself.
    """
    vocabulary = _vocabulary(film, options, engine)
    rooms = layout.room(film.sentences, film.document.cues, options.limits)
    said: dict[int, list[tuple[int, str]]] = defaultdict(list)
    for at, utterance in enumerate(film.utterances):
        sentence, scene, who = utterance.sentence, utterance.scene, utterance.who
        earlier = said[scene.number] if sentence.kind == "speech" else []
        window = earlier[-options.context :] if options.context else []
        context = tuple(text for _, text in window)
        text = (not engine.instructed and spell_out(sentence.text, context)) or sentence.text
        terms = vocabulary.find(text)
        request = Request(
            text,
            who.sure_tags if engine.instructed else who.tags,
            context=context,
            scene=Setting((number, scene.number), scene.about, tuple(person.name for person in scene.cast)),
            room=rooms[at].fit,
            speaker=who.speaker,
            addressee=who.addressee,
            names=tuple(dict.fromkeys(text[term.start : term.end] for term in terms if _stays(term, text))),
            names_decline=conventions_for(film.cast.language).names_decline,
            terms=tuple({text[t.start : t.end]: t.translation for t in terms if t.kind == "glossary"}.items()),
        )
        earlier.append((at, text))
        distances = tuple(at - place for place, _ in window)
        task = Task(request, rooms[at], grammar if sentence.in_own_words else None, terms, grammar, distances, number)
        least = None if engine.instructed else film.series.rooms.get(sentence.text)
        yield _as_everywhere(task, least) if least and text == sentence.text else task


def _as_everywhere(task: Task, least: layout.Room) -> Task:
    """Makes a line that recurs in a series the same request in every episode, so that it gets one translation.

    It loses its context and gets the `least` room that it has anywhere. A line that needs its context is left alone.
    """
    if depends_on_context(task.request):
        return task
    request = replace(task.request, context=(), scene=Setting(task.request.scene.key), room=least.fit)
    return replace(task, request=request, room=least, earlier=())


def _vocabulary(film: Film, options: Options, engine: Abilities) -> Terms:
    """The film's glossary, people and recurring terms.

    Inflecting a name takes a second translation, which only a score can check. So for an engine without scores the
    people get no gender, which turns that off. For a language model, recurring terms are left out.
    """
    characters = film.cast.characters
    genders = ((name, characters.find(name).gender) for name in characters.names)
    listed = [(name, None if gender == "mixed" else gender) for name, gender in genders]
    heard = {name: None for who in film.people for name in (who.speaker, who.addressee) if name}
    names = find_names([sentence.text for sentence in film.sentences if sentence.kind != "role"], listed, heard)
    names = names.joined(film.series.names)
    people = names.people if engine.scores else dict.fromkeys(names.people)
    return Terms(
        film.cast.glossary,
        replace(names, people=people, recurring=names.recurring if options.context and not engine.instructed else ()),
        film.series.voters,
    )


def _stays(term: Term, text: str) -> bool:
    """Whether a term must come through untranslated: a person's name, or a name that the glossary keeps."""
    return term.kind != "recurring" and term.proper and term.translation == text[term.start : term.end]
