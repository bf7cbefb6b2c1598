"""Making drafts use the glossary's terms, in the form that the sentence needs.

A sentence is translated again with a stand-in of the term's gender in its place, so that the model writes the case,
the article and all that agrees; then the term takes the stand-in's form. Failing that, the model is given the term
itself to copy, and the copy is put into the case that fits.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from subtrans.choice.candidates import Task, likeliest
from subtrans.choice.terms import Term
from subtrans.engines.guards import Draft, translate_guarded
from subtrans.engines.protocol import Engine, Hypothesis, Request
from subtrans.grammar import Grammar, StandIn
from subtrans.grammar.words import capitalised

_NEAR = 0.15
"""The mean log-probability per token that a line may lose in order to keep or inflect a name."""
_ROUNDS = 4
"""How many times a line is translated again before its missing term is given up."""
_MOST_SPELLINGS = 12
"""How many combinations of the terms' forms are scored for one line."""
_IN_COMPOUND = 7
"""A term of this many letters also counts inside a compound: German *Warpantriebskern* ("warp drive core")."""
_ARTICLE = re.compile(r"\b([Aa])n? $")
_OF_PLACE = re.compile(r"\b(?:(?<!believe )in|at|on|to|from|near|through|across|towards?) (?:the )?$", re.IGNORECASE)
_STEM = re.compile(r"(?<=...)[aeiouyаеоя]$")
_WORD = re.compile(r"\w+")


@dataclass(frozen=True, slots=True)
class _Attempt:
    request: Request
    stand_ins: tuple[StandIn, ...]
    copies: tuple[StandIn, ...]
    """The terms that the model is given to copy, and may inflect itself."""


def enforce_terms(tasks: Sequence[Task], drafts: Sequence[Draft], engine: Engine) -> list[Draft]:
    """The drafts, with each one that lacks a term replaced by a wording that has it, if one can be found."""
    drafts = [_with_terms(task, draft) for task, draft in zip(tasks, drafts, strict=True)]
    pending = {at: _attempts(tasks[at]) for at, draft in enumerate(drafts) if _needs_work(tasks[at], draft)}
    for _ in range(_ROUNDS):
        attempts = {at: attempt for at, ways in pending.items() if (attempt := next(ways, None))}
        if not attempts:
            break
        found = dict(zip(attempts, translate_guarded(engine, [a.request for a in attempts.values()]), strict=True))
        spellings = {at: texts for at in attempts if (texts := _spellings(tasks[at], attempts[at], found[at]))}
        best = likeliest([(tasks[at].request, texts) for at, texts in spellings.items()], engine)
        for (at, texts), place in zip(spellings.items(), best, strict=True):
            new = Draft((Hypothesis(texts[place], found[at].hypotheses[0].score),), found[at].flags)
            if _is_better(tasks[at], new, drafts[at]):
                drafts[at] = new
        pending = {at: pending[at] for at in attempts if at not in spellings and _lacks_terms(tasks[at], drafts[at])}
    return drafts


def missing_terms(task: Task, text: str) -> list[Term]:
    """The terms that a translation has in none of their forms. People's names are checked by `engines.guards`."""
    return [
        term for term in task.terms if term.kind != "person" and not shows(text, term.translation, task.term_grammar)
    ]


def shows(text: str, phrase: str, grammar: Grammar | None) -> bool:
    """Whether a phrase is in a text, in any of its forms."""
    folded = _folded(text)
    if _has(folded, phrase):
        return True
    forms = grammar.forms(phrase) if grammar else [phrase]
    if any(_has(folded, form) for form in forms[1:]):
        return True
    words, wanted = _WORD.findall(folded), _WORD.findall(_folded(phrase))
    if len(forms) == 1 and phrase.istitle():
        return all(re.search(rf"\b{re.escape(_STEM.sub('', word))}\w{{0,4}}\b", folded) for word in wanted)
    return grammar is not None and any(
        all(a == b or b in grammar.lemmas(a) for a, b in zip(words[at:], wanted, strict=False))
        for at in range(len(words) - len(wanted) + 1)
        if wanted and words[at][:2] == wanted[0][:2]
    )


def _folded(text: str) -> str:
    return text.casefold().replace("’", "'")


def _has(folded: str, phrase: str) -> bool:
    return _folded(phrase) in folded if len(phrase) >= _IN_COMPOUND and " " not in phrase else _has_word(folded, phrase)


def _has_word(folded: str, phrase: str) -> bool:
    return _folded(phrase) in folded and bool(re.search(rf"(?<!\w){re.escape(_folded(phrase))}(?!\w)", folded))


def _with_terms(task: Task, draft: Draft) -> Draft:
    kept = tuple(each for each in draft.hypotheses if not missing_terms(task, each.text)) if task.terms else ()
    return replace(draft, hypotheses=kept) if kept else draft


def _lacks_terms(task: Task, draft: Draft) -> bool:
    if not draft.hypotheses:
        return any(term.kind == "glossary" for term in task.terms)
    return bool(missing_terms(task, draft.hypotheses[0].text))


def _needs_work(task: Task, draft: Draft) -> bool:
    return _lacks_terms(task, draft) or bool(draft.hypotheses and _undeclined(task, draft.hypotheses[0].text))


def _undeclined(task: Task, text: str) -> list[Term]:
    """The people whose names are missing, or are left uninflected after another word though they should inflect."""
    source, folded, found = task.request.text, _folded(text), []
    for term in task.terms:
        stand_ins = _stand_ins(task, term) if term.gender else []
        forms = {form for each in stand_ins for some in each.swaps.values() for form in some}
        is_governed = source[max(term.start - 2, 0) : term.start].strip().isalpha()
        wanted = forms - {term.translation} if is_governed and len(forms) > 1 else forms
        if wanted and not any(_has_word(folded, form) for form in wanted):
            found.append(term)
    return found


def _is_better(task: Task, new: Draft, old: Draft) -> bool:
    """Whether a new wording gains a term or an inflected name. Only a glossary term is worth a much lower score."""
    if not old.hypotheses:
        return True
    ours, theirs = new.hypotheses[0], old.hypotheses[0]
    gained = missing_terms(task, theirs.text)
    if any(term.kind == "glossary" for term in gained):
        return True
    is_near = (ours.score or 0) >= (theirs.score or 0) - _NEAR and len(new.flags) <= len(old.flags)
    return is_near and (bool(gained) or len(_undeclined(task, ours.text)) < len(_undeclined(task, theirs.text)))


def _stand_ins(task: Task, term: Term) -> list[StandIn]:
    """The common nouns that can be translated in a term's place.

    One stands in for a proper name only in a language with cases, and never for a place ("from Greyport"), whose
    preposition would differ from a common noun's.
    """
    if not task.term_grammar or not term.noun:
        return []
    is_name = (term.proper and not term.gender) or term.kind == "recurring"
    if is_name and (not _copied(task, term) or _OF_PLACE.search(task.request.text[: term.start][-12:])):
        return []
    found = task.term_grammar.stand_ins(term.translation, term.plural, term.gender)
    others = [each for each in found if each != _copied(task, term)]
    return [each for each in others if not re.search(rf"\b{re.escape(each.english)}", task.request.text, re.IGNORECASE)]


def _copied(task: Task, term: Term) -> StandIn | None:
    """The term as its own stand-in, in a language where a copy has to be inflected. Not for a term kept in English."""
    if not task.term_grammar or not term.noun or term.translation.casefold() in task.request.text.casefold():
        return None
    found = task.term_grammar.stand_ins(term.translation, term.plural)
    return next((each for each in found if each.english == term.translation + "s" * term.plural), None)


def _attempts(task: Task) -> Iterator[_Attempt]:
    """The requests to try in order: with each stand-in, with the terms to copy, then with them protected as names."""
    options = [_stand_ins(task, term) for term in task.terms]
    for turn in range(max(map(len, options))):
        taken: dict[tuple[str, bool], StandIn] = {}
        for term, own in zip(task.terms, options, strict=True):
            free = [each for each in own[turn:] + own[:turn] if each not in taken.values()]
            if free:
                taken.setdefault((term.translation, term.plural), free[0])
        yield _attempt(task, taken, shielded=False)
    yield _attempt(task, {}, shielded=False)
    if any(term.kind == "glossary" for term in task.terms):
        yield _attempt(task, {}, shielded=True)


def _attempt(task: Task, taken: dict[tuple[str, bool], StandIn], *, shielded: bool) -> _Attempt:
    text, names, copies = task.request.text, [], {}
    for term in reversed(task.terms):
        stand_in = taken.get((term.translation, term.plural))
        word = stand_in.english if stand_in else term.translation + "s" * (term.plural and not shielded)
        before = _ARTICLE.sub(r"\1n " if word[0] in "aeiouAEIOU" else r"\1 ", text[: term.start])
        written = word if before else capitalised(word)
        text = before + written + text[term.end :]
        if not stand_in and (shielded or term.kind == "person"):
            names.append(written)
        if not stand_in and term.kind != "person":
            copies[word] = (before and _copied(task, term)) or StandIn(word, {word: [word]})
    request = replace(task.request, text=text, names=tuple(names), terms=())
    return _Attempt(request, tuple(taken.values()), tuple(copies.values()))


def _spellings(task: Task, attempt: _Attempt, draft: Draft) -> list[str]:
    """The first hypothesis in which every stand-in can be found, with the terms' forms in their places."""
    for hypothesis in draft.hypotheses:
        texts = [hypothesis.text]
        for stand_in in (*attempt.stand_ins, *attempt.copies):
            swapped = (new for text in texts for new in _swapped(text, stand_in, attempt.request.text))
            texts = list(islice(swapped, _MOST_SPELLINGS)) or (texts if stand_in in attempt.copies else [])
        if texts and not missing_terms(task, texts[0]):
            return texts
    return []


def _swapped(text: str, stand_in: StandIn, source: str) -> Iterator[str]:
    """The text with the term's forms in the stand-in's place. Nothing if the model dropped or repeated the stand-in."""
    swaps = {written.casefold(): forms for written, forms in stand_in.swaps.items()}
    choices = "|".join(map(re.escape, stand_in.swaps))
    parts = re.split(rf"(?<!\w)({choices})(?:'[a-ru]\w{{0,2}})?(?!\w)", text, flags=re.IGNORECASE)
    if 0 < len(parts) // 2 <= source.casefold().count(stand_in.english.casefold()):
        for forms in product(*(swaps.get(written.casefold(), [written]) for written in parts[1::2])):
            parts[1::2] = forms
            if not any(map(str.isalnum, parts[0])) and not source[0].islower():
                parts[1] = capitalised(parts[1])
            yield "".join(parts)
