"""A word for the addressee, said in another of the three addresses."""

from collections.abc import Mapping

from subtrans.edits import Edit
from subtrans.grammar.de.clauses import Word
from subtrans.grammar.de.pronouns import Address, Case, possessive, pronoun, split_possessive
from subtrans.grammar.de.uses import Order, Possessive, Predicate, Pronoun, Use
from subtrans.grammar.places import Person


def readdress(text: str, use: Use, regendered: Mapping[int, str], person: Person) -> list[list[Edit]]:
    """The ways to reword one use. `regendered` has, by their starts, the words that a noun's new gender changed."""
    target = Address.SIE if person.is_formal else Address.IHR if person.number == "plural" else Address.DU
    match use:
        case Pronoun():
            if use.of_order:
                return []
            cases = use.cases or (Case.ACCUSATIVE, Case.DATIVE)
            forms = dict.fromkeys(pronoun(target, case, use.reflexive) for case in cases)
            return [[_respell(use.word, form)] for form in forms] if use.cases or len(forms) == 1 else []
        case Possessive():
            changed = split_possessive(regendered.get(use.word.start, "").lower())
            return [[_respell(use.word, possessive(target, changed[1] if changed else use.ending))]]
        case Predicate():
            subject, verb = pronoun(target, Case.NOMINATIVE), use.verb.form(target)
            return [
                [use.word.replace({"before": f"{subject} {verb}", "after": f"{verb} {subject}", "": verb}[use.dropped])]
            ]
        case Order():
            return [_reorder(text, use, target)]


def _reorder(text: str, order: Order, target: Address) -> list[Edit]:
    """A formal imperative gains *Sie* and an informal one loses it. A stressed *du*, as in "you go", only changes."""
    word, form = order.word, order.verb.form(target)
    if order.subject is None:
        edit = word.replace(form)
        polite = " SIE" if word.text.isupper() else " Sie"
        elided = text[word.end : word.end + 2] in ("' ", "’ ")
        return [Edit(edit.start, edit.end + elided, edit.new + polite * (target is Address.SIE))]
    if order.address is Address.SIE:
        end = order.subject.end
        if form.endswith(("s", "ß", "z")) and text[end : end + 2] in ("'s", "’s"):
            return [word.replace(form), Edit(word.end, end + 2, " es")]
        return [word.replace(form), Edit(word.end, end, "")]
    return [word.replace(form), _respell(order.subject, pronoun(target, Case.NOMINATIVE))]


def _respell(word: Word, new: str) -> Edit:
    """A pronoun keeps the capital that starts a sentence, and drops the one that only showed formality."""
    if word.text.isupper():
        new = new.upper()
    elif word.starts and word.text[0].isupper():
        new = new.capitalize()
    return Edit(word.start, word.end, new)
