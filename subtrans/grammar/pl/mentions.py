"""Every word of a line that shows one of its people, gathered from the rules for each construction."""

from collections.abc import Iterator
from dataclasses import dataclass

from subtrans.english import English
from subtrans.english import analyse as analyse_english
from subtrans.english.generic_you import is_generic
from subtrans.grammar.pl.calls import is_prayer, people_called, rank_mentions
from subtrans.grammar.pl.clauses import find_clauses
from subtrans.grammar.pl.commands import command_mentions, is_command
from subtrans.grammar.pl.complements import complement_mentions
from subtrans.grammar.pl.feminines import Feminines
from subtrans.grammar.pl.groups import contrasts_numbers, counts_addressees, names_companion
from subtrans.grammar.pl.line import Clause, Word
from subtrans.grammar.pl.marriage import marriage_mentions
from subtrans.grammar.pl.partitives import partitive_mentions
from subtrans.grammar.pl.people import Mention, Person
from subtrans.grammar.pl.predicates import predicate_mentions
from subtrans.grammar.pl.pronouns import pronoun_mentions, title_mention
from subtrans.grammar.pl.requests import request_mentions, with_request
from subtrans.grammar.pl.roles import call_mentions, epithet_mentions, role_mentions
from subtrans.grammar.pl.subjects import find_subjects
from subtrans.grammar.pl.titles import find_titles
from subtrans.grammar.pl.verbs import subject_mentions, verb_mentions


@dataclass(frozen=True, slots=True)
class Line:
    """A line's mentions, and what it says about the addressee as a whole.

    `called` are those whom it calls by title, which tells their gender. The other three are
    the tests of `groups`: whether it names a companion, has a plural wider than the addressee, and counts its hearers.
    """

    mentions: list[Mention]
    called: list[Person]
    has_companion: bool
    has_wider_plural: bool
    counts_addressees: bool


def read_line(words: list[Word], english: str, feminines: Feminines) -> Line:
    source = analyse_english(english)
    clauses = [clause for clause in find_clauses(words) if not is_prayer(clause)]
    mentions = list(_mentions(clauses, source, feminines))
    addresses = any(mention.role == "addressee" for mention in mentions)
    if addresses and is_generic(english):
        mentions = [mention for mention in mentions if mention.role != "addressee"]
    has_companion = addresses and names_companion(clauses, source)
    return Line(
        mentions,
        people_called(clauses, source) if addresses else [],
        has_companion,
        has_companion or contrasts_numbers(mentions),
        counts_addressees(mentions, source),
    )


def _mentions(clauses: list[Clause], source: English, feminines: Feminines) -> Iterator[Mention]:
    titles = [title for clause in clauses for title in find_titles(clause, source)]
    subjects = find_subjects(clauses, titles, source)
    for subject in subjects:
        yield from marriage_mentions(subject)
        if is_command(subject):
            yield from command_mentions(subject)
        else:
            yield from with_request([*subject_mentions(subject), *verb_mentions(subject)], subject, source)
        yield from predicate_mentions(subject)
        yield from role_mentions(subject, feminines)
    spelled_out = {subject.pronoun for subject in subjects}
    yield from (title_mention(title) for title in titles if title.word not in spelled_out)
    subject_of = {subject.clause: subject for subject in subjects}
    objects = {title.word: title.person for title in titles if title.case != "nom" and not title.owns}
    for clause in clauses:
        yield from complement_mentions(clause, subject_of.get(clause), objects)
        yield from epithet_mentions(clause, subject_of.get(clause), feminines)
        yield from partitive_mentions(clause)
        yield from request_mentions(clause)
        yield from call_mentions(clause, feminines)
        yield from rank_mentions(clause, source)
        yield from (mention for mention in pronoun_mentions(clause, source) if mention.word not in spelled_out)
