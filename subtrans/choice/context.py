"""The second pass: finding the sentences that depend on what was said before, and other wordings for them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from subtrans.choice.candidates import Task
from subtrans.choice.weighing import Antecedent, Before, antecedents, misfits
from subtrans.edits import apply_edits
from subtrans.engines.checks import is_usable, losses
from subtrans.engines.guards import translate_guarded
from subtrans.engines.protocol import Engine, Hypothesis, Request, Search
from subtrans.english.homonyms import has_homonym
from subtrans.english.replies import echoes, is_answer
from subtrans.grammar import marked_tags
from subtrans.grammar.words import capitalised

_BRIEF = 80
"""A sentence of more characters than this seldom depends on its context, and is the dearest to score again."""
_LONGEST_ABOUT = 160
"""Only this many characters of a scene's `about` are translated to serve as context."""
_NEW_WORDS = 2
"""A wording with more new words than this is a different translation, not the same one with another word sense."""
_FRAGMENT = 2
"""A variant of a draft of this many words or fewer must have exactly as many words."""


@dataclass(frozen=True, slots=True)
class Doubt:
    """Why a sentence needs its context, `before`: for the `nouns` that its pronouns stand for, or for its `wording`."""

    before: Before
    nouns: tuple[Antecedent, ...] = ()
    wording: bool = False


def find_doubts(tasks: Sequence[Task], texts: Sequence[str | None], engine: Engine) -> dict[int, Doubt]:
    """The sentences whose first translations, `texts`, may change once the context is considered."""
    abouts = _abouts(tasks, engine)
    doubts = {}
    for at, (task, text) in enumerate(zip(tasks, texts, strict=True)):
        earlier = ((tasks[at - back].request.text, texts[at - back]) for back in task.earlier)
        before = tuple((english, said) for english, said in earlier if said)
        about = abouts.get(task.request.scene.about, ())
        if text and (doubt := _doubt(task, text, before, about)):
            doubts[at] = doubt
    return doubts


def other_pronouns(task: Task, draft: str, doubt: Doubt) -> list[str]:
    """If the draft's pronoun agrees with no earlier noun, the draft with that pronoun in each gender that does."""
    source, grammar = task.request.text, task.grammar
    if not grammar or not misfits(draft, source, doubt.nouns, grammar):
        return []
    texts = (apply_edits(draft, variant) for variant in grammar.pronoun_variants(draft, source))
    return [text for text in texts if not misfits(text, source, doubt.nouns, grammar)]


def is_variant(task: Task, text: str, draft: str) -> bool:
    """Whether a wording differs from the draft by only a word or two, and is the same kind of sentence."""
    if _words(text) == _words(draft) or _guesses_anew(task, text, draft):
        return False
    ours, theirs = _stems(text), _stems(draft)
    is_whole = len(draft.split()) > _FRAGMENT or len(text.split()) == len(draft.split())
    return is_whole and max(len(ours - theirs), len(theirs - ours)) <= _NEW_WORDS and ("?" in text) == ("?" in draft)


def _guesses_anew(task: Task, text: str, draft: str) -> bool:
    """Whether the two guess differently at an unknown tag, as a formal and an informal "you" do."""
    grammar, request = task.grammar, task.request
    if not grammar:
        return False
    ours, theirs = (marked_tags(grammar.read(each, request.text)).known() for each in (text, draft))
    return any(ours[tag] != theirs[tag] for tag in (ours.keys() & theirs.keys()) - request.tags.known().keys())


def said_after(pairs: Sequence[tuple[Request, Before]], engine: Engine) -> list[list[Hypothesis]]:
    """Each sentence as it comes out after its context and a colon: "A tennis match: The court is empty."

    A stock model may drop or mix up either part, so this is only ever a candidate. It finds a word's other sense more
    often than a beam's four best do (75% against 55% on the fr-about cases), at less cost.
    """
    joined = [replace(request, text=f"{_lead(before)}: {request.text}") for request, before in pairs]
    found = []
    for (request, _), hypotheses in zip(pairs, engine.translate(joined, Search.QUICK) if joined else (), strict=True):
        tails = [each.text.partition(":")[2].strip() for each in hypotheses[:1] if each.text.count(":") == 1]
        texts = [capitalised(tail) if request.text[0].isupper() else tail for tail in tails]
        found.append([Hypothesis(text) for text in texts if _is_translation(request, text)])
    return found


def _is_translation(request: Request, text: str) -> bool:
    is_copy = _words(text) == _words(request.text)
    return not is_copy and is_usable(request.text, text) and not losses(request, text)


def _lead(before: Before) -> str:
    return re.sub(r"[.!?…:]+(?= |$)", ",", " ".join(english for english, _ in before)).rstrip(", ")


def _abouts(tasks: Sequence[Task], engine: Engine) -> dict[str | None, Before]:
    """Each scene's `about` with its translation, where a sentence needs it."""
    needed = (task.request.scene.about for task in tasks if task.request.scene.about and has_homonym(task.request.text))
    abouts = list(dict.fromkeys(needed))
    requests = [Request(" ".join(about[:_LONGEST_ABOUT].split()).rstrip(".") + ".") for about in abouts]
    drafts = translate_guarded(engine, requests) if requests else []
    return {
        about: ((request.text, draft.hypotheses[0].text),)
        for about, request, draft in zip(abouts, requests, drafts, strict=True)
        if draft.hypotheses
    }


def _doubt(task: Task, text: str, before: Before, about: Before) -> Doubt | None:
    source = task.request.text
    if len(source) > _BRIEF:
        return None
    nouns = tuple(antecedents(source, before, task.grammar))
    named = tuple(pair for pair in before if any(pair == noun.sentence for noun in nouns))
    is_whole = not source[-1].isalnum() and source[-1] != ","
    last = tuple(pair for pair in before[-1:] if is_whole and len(pair[0]) <= _BRIEF)
    wider = tuple(dict.fromkeys(named + last))
    if (about or last) and has_homonym(source):
        return Doubt(about + wider, nouns, wording=True)
    if last and (is_answer(source, last[0][0]) or _loses_echo(source, text, *last[0])):
        return Doubt(wider, nouns, wording=True)
    return Doubt(named, nouns) if misfits(text, source, nouns, task.grammar) else None


def _loses_echo(source: str, text: str, english: str, translation: str) -> bool:
    """Whether the English repeats more words from the line before than the translation does."""
    repeated = echoes(source, english)
    return bool(repeated) and len(_stems(text) & _stems(translation)) < repeated


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def _stems(text: str) -> set[str]:
    return {word[:4] for word in _words(text) if len(word) > 3}
