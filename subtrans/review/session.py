"""One review session: the next question, and what an answer, a skip or an undo does to the film and its meta.yaml."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import get_args

from subtrans.dialogue.sentence import Piece
from subtrans.errors import UsageError
from subtrans.grammar import load_grammar
from subtrans.media.naming import own_meta_file
from subtrans.pipeline.film import Film
from subtrans.review import entries
from subtrans.review.insertion import Addition
from subtrans.review.metafile import MetaFile, Revision
from subtrans.review.people import known_people, spelt
from subtrans.review.questions import Choice, Question, ask
from subtrans.review.revising import revised
from subtrans.review.skips import Skips
from subtrans.review.topics import ASKS, Doubts, Topic, find_topics, line_key
from subtrans.review.wordings import Translate, Wordings
from subtrans.speakers.characters import Character
from subtrans.support.files import check_writable
from subtrans.tags import Formality


@dataclass(frozen=True)
class _Progress:
    """The state of a review besides its answers."""

    skips: Skips
    in_mind: frozenset[Piece] = frozenset()
    """The lines of the last question, which are finished before any others."""


class Review:
    """A review of a film that is a file, in a language with a grammar. A method that raises has written nothing."""

    def __init__(
        self, film: Film, translate: Translate, speaker_meta: Path | None = None, formality: Formality | None = None
    ) -> None:
        """`speaker_meta` and `formality` are those with which the film was read."""
        grammar = load_grammar(film.cast.language, film.cast.feminine_nouns)
        assert grammar
        self.path = own_meta_file(Path(film.name))
        check_writable(self.path)
        self._file, self._speaker_meta, self._formality = MetaFile(self.path), speaker_meta, formality
        self._wordings = Wordings(grammar, translate)
        self._progress = _Progress(Skips.load(self.path, film.cast.language))
        self._history: list[tuple[_Progress, Revision | None]] = []
        self._roster: list[Character] = []
        self._wordings.draft(film)
        self._adopt(film)
        # Work out both formalities now, or the one answer that changes the whole film would be slow.
        for each in (film.utterances[index] for index in self._doubts):
            for value in get_args(Formality):
                self._wordings.doubts(each.sentence, replace(each.who.sure_tags, formality=value))

    @property
    def open(self) -> int:
        """How many lines have a wording that depends on something unknown, the skipped ones too."""
        return len(self._doubts)

    @property
    def left(self) -> int:
        """How many lines there are still questions about."""
        return len(self._unskipped())

    @property
    def saved(self) -> int:
        """How many answers this session has added to the file."""
        return sum(revision is not None for _, revision in self._history)

    def question(self, example: int = 0) -> Question | None:
        """The most useful question, shown with one of its lines."""
        topics = find_topics(self.film, self._unskipped(), self._progress.skips.topics)
        if not topics:
            return None
        topic = next(filter(self._is_in_mind, topics), topics[0])
        return ask(self.film, topic, topic.lines[example % len(topic.lines)], self._wordings, self._roster)

    def answer(self, question: Question, choice: Choice) -> None:
        self._state(question.topic, choice.facts)

    def name(self, question: Question, names: Sequence[str]) -> None:
        """Answer with one person, who may be new, or with everyone in a scene."""
        assert question.role
        topic, names = question.topic, list(dict.fromkeys(names))
        if topic.kind != "scene":
            self._state(topic, {question.role: names[0]})
        elif len(names) < 2:
            raise UsageError("a scene's cast needs two names or more")
        else:
            self._save(topic, entries.about_scene(self.film, topic.lines[0], names))

    def spelt(self, name: str) -> str:
        """A typed name as the film knows it, if it does."""
        return spelt(name, self.film, self._roster)

    def narrow(self, question: Question) -> None:
        """Record that a broad question has no single answer, so that narrower ones are asked instead."""
        skips = self._progress.skips
        skips = replace(skips, topics=skips.topics | question.topic.keys(self.film))
        self._advance(replace(self._after(question.topic), skips=skips))

    def skip(self, question: Question) -> None:
        """Leave the question's lines as they are, or pass over one that is not about particular lines."""
        topic, skips = question.topic, self._progress.skips
        if not topic.is_local or ASKS[topic.kind].isdisjoint(self._doubts[topic.lines[0]]):
            self.narrow(question)
            return
        lines = {line_key(self.film, index, tag) for index in topic.lines for tag in ASKS[topic.kind]}
        self._advance(replace(self._after(topic), skips=replace(skips, lines=skips.lines | lines)))

    def ask_again(self) -> None:
        """Forget every skip, also those of earlier reviews."""
        self._advance(_Progress(Skips()))

    def undo(self) -> bool:
        """Take back the last step of this session, if there is one."""
        if not self._history:
            return False
        progress, revision = self._history[-1]
        if revision:
            self._file.check(revision.reversed())
            self._revise(revision.reversed())
        self._move_to(progress)
        self._history.pop()
        return True

    def _is_in_mind(self, topic: Topic) -> bool:
        """Whether a topic follows up on the last question. One about a person does if it shares any line with it.

        The voices come before everything else.
        """
        if topic.kind == "voice":
            return True
        recent = (self._piece(index) in self._progress.in_mind for index in topic.lines)
        return any(recent) if topic.names else all(recent)

    def _state(self, topic: Topic, facts: entries.Facts) -> None:
        """What is said of a voice is stated for its surest line, and holds for the others through the voice."""
        about = Topic("speaker", topic.lines[:1], topic.worth) if topic.kind == "voice" else topic
        self._save(topic, entries.about_topic(self.film, about, facts))

    def _save(self, topic: Topic, addition: Addition) -> None:
        revision, progress = self._file.adding(addition), self._after(topic)
        self._revise(revision)
        self._advance(progress, revision)

    def _advance(self, progress: _Progress, revision: Revision | None = None) -> None:
        before = self._progress
        self._move_to(progress)
        self._history.append((before, revision))

    def _move_to(self, progress: _Progress) -> None:
        if progress.skips != self._progress.skips:
            progress.skips.save(self.path, self.film.cast.language)
        self._progress = progress

    def _after(self, topic: Topic) -> _Progress:
        pieces = frozenset(map(self._piece, topic.lines))
        moved = (topic.is_local or topic.kind == "scene") and not pieces <= self._progress.in_mind
        return replace(self._progress, in_mind=pieces) if moved else self._progress

    def _revise(self, revision: Revision) -> None:
        """Apply a change to the meta.yaml. It is written only after the film has been read with it without error."""
        film = revised(self.film, self._file, revision.after, self._speaker_meta, self._formality)
        self._wordings.draft(film)
        self._file.write(revision)
        film.cast.remember_ranges()
        self._adopt(film)

    def _adopt(self, film: Film) -> None:
        self.film = film
        self._roster = known_people(film, self._roster)
        doubts = (self._wordings.open_tags(each.sentence, each.who) for each in film.utterances)
        self._doubts = {index: tags for index, tags in enumerate(doubts) if tags}

    def _unskipped(self) -> Doubts:
        if not (skipped := self._progress.skips.lines):
            return self._doubts
        doubts = {
            index: frozenset(tag for tag in tags if line_key(self.film, index, tag) not in skipped)
            for index, tags in self._doubts.items()
        }
        return {index: tags for index, tags in doubts.items() if tags}

    def _piece(self, index: int) -> Piece:
        return self.film.sentences[index].pieces[0]
