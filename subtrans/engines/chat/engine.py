"""The engine for a language model. It asks once per scene, and again only if it can name what was wrong."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

from subtrans.engines.cache import DraftStore
from subtrans.engines.chat.scenes import SceneTranslator
from subtrans.engines.chat.server import Server
from subtrans.engines.chat.translation import Question
from subtrans.engines.checks import losses
from subtrans.engines.protocol import Abilities, Advance, Hypothesis, Request, Score, Search, Trial
from subtrans.engines.usage import Meter, Usage
from subtrans.flags import Flag
from subtrans.tags import Tags

_LOSSES = {
    Flag.LOST_CLAUSE: "part of the sentence is missing",
    Flag.LOST_NUMBER: "a number is missing",
    Flag.LOST_NAME: "a name is missing",
}


@dataclass(slots=True)
class _Said:
    """A sentence's usable translations so far."""

    texts: list[str]
    asked_again: bool = False


class ChatEngine:
    """Translates through a server. However many searches and retries follow, a sentence gets only one second try."""

    abilities = Abilities(alternatives=True, instructed=True)

    def __init__(self, server: Server, language: str, store: DraftStore | None) -> None:
        self.name = server.model
        self._server, self._language, self._store = server, language, store
        self.open_account()

    @property
    def meter(self) -> Meter:
        return self

    def open_account(self) -> None:
        self._said: dict[Request, _Said] = {}
        self._scenes = SceneTranslator(self._server, self._language, self._store)
        self._server.usage = Usage()

    @property
    def usage(self) -> Usage:
        return self._server.usage

    @property
    def problem(self) -> str:
        return self._scenes.problem

    def key(self, request: Request) -> Hashable:
        """The whole request: every field affects the prompt, and a repeated line is sent again in its own context."""
        return request

    def translate(
        self, requests: Sequence[Request], search: Search = Search.BEST, advance: Advance | None = None
    ) -> list[list[Hypothesis]]:
        new = [request for request in requests if search is Search.BEST or _sentence(request) not in self._said]
        self._ask_first(new, advance)
        if search is not Search.BEST:
            self._ask_again(requests)
        if advance and (rest := len(requests) - len(set(filter(_has_words, new)))):
            advance(rest)
        return [[Hypothesis(text) for text in self._said[_sentence(request)].texts] for request in requests]

    def score(self, trials: Sequence[Trial]) -> list[Score]:
        raise NotImplementedError(f"{self.name} cannot score")

    def _ask_first(self, requests: Sequence[Request], advance: Advance | None) -> None:
        """Get each request's first translation. A text without letters is not sent, and stays as it is."""
        questions = [Question(request) for request in dict.fromkeys(requests) if _has_words(request)]
        found = self._scenes.translate(questions, advance)
        for request in requests:
            text = found.get(Question(request), request.text)
            self._said[_sentence(request)] = _Said([text] if text else [])

    def _ask_again(self, requests: Sequence[Request]) -> None:
        questions = []
        for request in requests:
            said = self._said[_sentence(request)]
            draft = said.texts[0] if said.texts else None
            if not said.asked_again and _has_words(request) and (problem := _problem(request, draft)):
                said.asked_again = True
                questions.append(Question(request, problem, draft))
        for question, text in self._scenes.translate(questions).items():
            if text:
                self._said[_sentence(question.request)].texts.append(text)


def _sentence(request: Request) -> Request:
    """The request without its tags. This identifies a sentence, since its tags may change between searches."""
    return replace(request, tags=Tags())


def _has_words(request: Request) -> bool:
    return any(map(str.isalpha, request.text))


def _problem(request: Request, draft: str | None) -> str | None:
    """What is wrong with a draft, in words for the model. Asked again without a reason, it would repeat itself."""
    if draft is None:
        return "the reply was not a plain translation of the text"
    problems = [_LOSSES[flag] for flag in losses(request, draft)]
    if any(term.casefold() not in draft.casefold() for _, term in request.terms):
        problems.append("the glossary's translation is missing")
    if request.room is not None and len(draft) > request.room:
        problems.append("the draft is longer than max_characters")
    return "; ".join(problems) or None
