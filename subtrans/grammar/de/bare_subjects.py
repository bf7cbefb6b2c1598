"""A formal *Sie* ("you") that is a subject, though its verb is elsewhere or missing."""

from collections.abc import Sequence

from subtrans.grammar.de import verbs
from subtrans.grammar.de.clauses import Clause
from subtrans.grammar.de.lexicon import NOMINATIVES, PREPOSITIONS, SUBJECT_PRONOUNS
from subtrans.grammar.de.objects import follows_unlisted_verb
from subtrans.grammar.de.pronouns import Address
from subtrans.support.word_sets import word_set


def is_bare_subject(clauses: Sequence[Clause], index: int, place: int, verb_last: bool) -> bool:
    """Whether a *Sie* with no verb beside it is a subject: *und Sie?* ("and you?").

    It is not in *jemanden wie Sie* ("someone like you"), where it has the case of an object.
    """
    clause = clauses[index]
    if clause.follows_preposition(place) or clause.is_infinitival:
        return False
    following = clauses[index + 1 : index + 2]
    if clause.is_introduced and place == 1 and any(_closes_for_sie(clause, later) for later in following):
        return not clause.has_nominative and not clause.has_early_verb
    if clause.lowers[: place + 2] == ("weder", "sie", "noch"):
        return True
    if clause.lower(place - 1) == "wie" and clause.has_nominative and clause.infinitives & verbs.MODALS:
        return not any(word.is_noun or word.lower == "jemanden" for word in clause.words[:place])
    if clause.infinitives:
        is_described = clause.infinitives - verbs.MODALS == {"sein"}
        return is_described and not (clause.has_nominative and clause.lower(place + 2) == "sein")
    if follows_unlisted_verb(clause, place):
        return False
    if not verb_last and any(c.link and c.is_infinitival for c in clauses[index + 1 : index + 2]):
        return False
    previous = clauses[index - 1]
    if index and clause.lower(0) == "wie":
        return len(clause.words) > 2 or not _ends_with_object(previous)
    if index and clause.link and not place and len(clause.words) == 1 and not clause.after_pause:
        return not previous.infinitives and not previous.has(PREPOSITIONS)
    return not clause.has(NOMINATIVES) and not verbs.finite(clause.verb(len(clause.words) - 1), Address.IHR, True)


def _ends_with_object(clause: Clause) -> bool:
    """Whether "like you" after this clause describes its object: *ich kannte ein Mädchen* ("I knew a girl")."""
    if clause.has(word_set("jemanden einen niemanden keinen für")):
        return True
    acts = clause.has_nominative and bool(clause.infinitives - verbs.AUXILIARIES - verbs.COPULAS)
    return (
        acts
        and clause.lower(len(clause.words) - 2) in ("ein", "eine", "kein", "keine")
        and not clause.has(word_set("so"))
    )


def _closes_for_sie(earlier: Clause, clause: Clause) -> bool:
    """Whether a clause has the verb of an earlier *Sie*: *was Sie getan | oder gesagt haben* ("did or said")."""
    waits = verbs.is_participle(earlier.words[-1].as_verb) and not verbs.is_finite(earlier.words[-1].as_verb)
    has_subject = clause.has(SUBJECT_PRONOUNS) or (not waits and any(word.is_noun for word in clause.words))
    return clause.link in ("und", "oder") and clause.lowers[-1] in ("haben", "hatten", "sind") and not has_subject
