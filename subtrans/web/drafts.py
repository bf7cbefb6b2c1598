"""Wording lines again from the drafts that they already have."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from subtrans.dialogue import Sentence
from subtrans.dialogue.sentence import Piece
from subtrans.engines.protocol import Abilities, Advance, Engine, Hypothesis, Request, Score, Search, Trial
from subtrans.flags import Flag
from subtrans.formats import Styled
from subtrans.formats.matching import connected
from subtrans.grammar import Grammar
from subtrans.pipeline.film import Film
from subtrans.pipeline.options import Options
from subtrans.pipeline.results import Line, Result
from subtrans.pipeline.settling import with_formality
from subtrans.pipeline.translation import translate_films

Key = tuple[Piece, str]


def key(sentence: Sentence) -> Key:
    """What identifies a sentence when the film is split anew."""
    return sentence.pieces[0], sentence.text


def sharing_cues(film: Film) -> dict[int, list[int]]:
    """For each cue, the cues that its sentences tie it to. They are laid out together, and an edit keeps them all."""
    return {cue: group for group in connected(sentence.cues for sentence in film.sentences) for cue in group}


@dataclass(frozen=True)
class Wording:
    """A film with its translation. `unwritten` has the cues whose new text the output does not have yet."""

    film: Film
    lines: Mapping[Key, Line]
    texts: Mapping[int, Styled]
    unwritten: frozenset[int] = field(default_factory=frozenset)

    @classmethod
    def of(cls, result: Result) -> "Wording":
        return cls(result.film, dict(zip(map(key, result.film.sentences), result.lines, strict=True)), result.texts)

    def text(self, cue: int) -> Styled:
        return self.texts.get(cue, self.film.document.cues[cue].text)

    def reworded(self, film: Film, grammar: Grammar, options: Options) -> "Wording":
        """The wording for another cast, quickly: no model runs, and only lines that show their people are redone.

        A sentence that the new cast has split differently has no draft, so its cues stay as they are.
        """
        lines = [self.lines.get(key(sentence)) for sentence in film.sentences]
        film = with_formality(film, grammar, [(line.draft, line.source or "") if line else ("", "") for line in lines])
        groups, due, undrafted = sharing_cues(film), set(), set()
        for each, line in zip(film.utterances, lines, strict=True):
            if not line:
                undrafted.update(groups[each.sentence.pieces[0].cue])
            elif (line.tags, line.origins) != (each.who.tags, each.who.origins) and grammar.read(
                line.draft, each.english
            ):
                due.update(groups[each.sentence.pieces[0].cue])
        due -= undrafted
        if not due:
            return replace(self, film=film)
        part = film.only(lambda sentence: sentence.pieces[0].cue in due)
        kept = (self.lines[key(sentence)] for sentence in part.sentences)
        engine = _Drafted({(x.scene, x.source): x.draft for x in kept if Flag.UNTRANSLATED not in x.flags})
        new = Wording.of(translate_films([part], engine, options)[0])
        texts = {cue: new.text(cue) for cue in due if new.text(cue) != self.text(cue)}
        return Wording(film, {**self.lines, **new.lines}, {**self.texts, **texts}, self.unwritten.union(texts))


class _Drafted:
    """An engine that only gives back drafts, by scene and English. Being `instructed`, it gets the English as is."""

    name, meter, abilities = "", None, Abilities(instructed=True)

    def __init__(self, drafts: Mapping[tuple[int, str | None], str]) -> None:
        self._drafts: dict[Hashable, str] = {((0, scene), text): draft for (scene, text), draft in drafts.items()}

    def key(self, request: Request) -> Hashable:
        return request.scene.key, request.text

    def translate(
        self, requests: Sequence[Request], search: Search = Search.BEST, advance: Advance | None = None
    ) -> list[list[Hypothesis]]:
        drafts = (self._drafts.get(self.key(request)) for request in requests)
        return [[Hypothesis(draft)] if draft else [] for draft in drafts]

    def score(self, trials: Sequence[Trial]) -> list[Score]:
        return []


class AskedOnce:
    """Wraps a server's engine, so that a line is not sent and paid for again only because its people have changed."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.name, self.abilities, self.meter = engine.name, engine.abilities, engine.meter
        self.key, self.score = engine.key, engine.score
        self._replies: dict[Hashable, list[Hypothesis]] = {}

    def translate(
        self, requests: Sequence[Request], search: Search = Search.BEST, advance: Advance | None = None
    ) -> list[list[Hypothesis]]:
        keys = [(search, each.text, each.context, each.terms, each.scene.about) for each in requests]
        new = {at: request for at, request in enumerate(requests) if keys[at] not in self._replies}
        replies = self._engine.translate(list(new.values()), search, advance) if new else []
        for (at, request), reply in zip(new.items(), replies, strict=True):
            self._replies[keys[at]] = self._replies[search, request] = reply
        return [self._replies.get((search, each), self._replies[at]) for at, each in zip(keys, requests, strict=True)]
