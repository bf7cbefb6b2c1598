"""Every word of a line that shows one of its people, gathered from the rules for each construction."""

from collections.abc import Iterator
from dataclasses import dataclass

from subtrans.grammar.pl.clauses import find_clauses
from subtrans.grammar.pl.commands import command_mentions, is_command, request_mentions
from subtrans.grammar.pl.line import Word, read_words
from subtrans.grammar.pl.people import Mention, Person, Subject
from subtrans.grammar.pl.predicates import predicate_mentions
from subtrans.grammar.pl.pronouns import nominative_mention, pronoun_mentions, title_mention
from subtrans.grammar.pl.source import Source
from subtrans.grammar.pl.subjects import find_subjects
from subtrans.grammar.pl.titles import called, find_titles
from subtrans.grammar.pl.verbs import subject_mentions, verb_mentions


@dataclass(frozen=True, slots=True)
class Line:
    """`called` are the people whom the line calls by title, which tells their gender and is never changed."""

    words: list[Word]
    mentions: list[Mention]
    called: list[Person]


def read_line(text: str, english: str) -> Line:
    source = Source(english)
    words = read_words(text, english)
    clauses = find_clauses(words)
    titles = [title for clause in clauses for title in find_titles(clause, source)]
    subjects = find_subjects(clauses, titles)
    mentions = [mention for subject in subjects for mention in _about(subject)]
    spelled_out = {subject.pronoun for subject in subjects}
    mentions += [title_mention(title) for title in titles if title.word not in spelled_out]
    for clause in clauses:
        mentions += request_mentions(clause)
        mentions += pronoun_mentions(clause, source)
        mentions += [nominative_mention(w) for w in clause.words if w.lower in ("ty", "wy") and w not in spelled_out]
    return Line(words, mentions, [person for clause in clauses if (person := called(clause))])


def _about(subject: Subject) -> Iterator[Mention]:
    if is_command(subject):
        yield from command_mentions(subject)
    else:
        yield from subject_mentions(subject)
        yield from verb_mentions(subject)
    yield from predicate_mentions(subject)
