"""HTTP requests to one server, with their headers, retries and error messages.

The `openai` client is not used: a chat request is one POST, and that client adds headers from `OPENAI_*` variables.
"""

import json
import os
import random
import re
import time
from collections.abc import Mapping
from threading import Event
from typing import Any
from urllib.parse import quote

import httpx2

from subtrans.engines.chat.endpoint import KEY_VARIABLE, Endpoint
from subtrans.errors import ModelError, Notify

CONNECT_SECONDS = 10
REPLY_SECONDS = 900
"""How long the server may go without answering any request."""
FIRST_WAIT = 0.5
LONGEST_WAIT = 120
_RETRIES = 5
_RETRIES_WHEN_BUSY = 8
"""Enough retries to outlast a per-minute rate limit, or the time that a server takes to load a model."""
_SHORTEST_SECRET = 8
"""A shorter key, such as `EMPTY`, is a placeholder, and may be an ordinary word of a translation."""
_ABOUT_THE_PROMPT = re.compile(
    r"context.{0,20}(size|length|window)|(prompt|input) is too (long|large)|request too large"
    r"|content.{0,12}(filter|policy)|failed to (parse input|generate json|validate json)",
    re.IGNORECASE,
)
_OUTPUT_LIMIT = re.compile(
    r"(output|tokens?) limit (was |has been )?reached|reached .{0,30}(output|tokens?) limit", re.IGNORECASE
)
_NO_CREDIT = re.compile("insufficient.quota|exceeded your current quota", re.IGNORECASE)


class Refusal(ModelError):
    """The server answered with an error. `detail` is the server's message, with the API key removed."""

    def __init__(self, message: str, status: int = 0, detail: str = "", wait: float = 0) -> None:
        super().__init__(message)
        self.status, self.detail, self.wait = status, detail, wait

    @property
    def is_about_the_prompt(self) -> bool:
        """Whether another, or a shorter, prompt would be accepted."""
        says_so = self.status in (400, 422, 429, 500) and bool(_ABOUT_THE_PROMPT.search(self.detail))
        return says_so or self.status == 413

    @property
    def is_cut_off(self) -> bool:
        """Whether the reply ran into its length limit, which some servers report as an error."""
        return self.status == 400 and bool(_OUTPUT_LIMIT.search(self.detail))

    @property
    def retries(self) -> int:
        if self.is_about_the_prompt or self.wait > LONGEST_WAIT or (_NO_CREDIT.search(self.detail) and not self.wait):
            return 0
        if self.status in (429, 503):
            return _RETRIES_WHEN_BUSY
        return _RETRIES if self.status in (0, 408) or self.status >= 500 else 0


class Stopped(Exception):
    """The run ended, by an error or an interrupt, while this thread still had work."""


class Connection:
    """Sends the API key only to the named server, and removes it from every message."""

    def __init__(self, endpoint: Endpoint, notify: Notify) -> None:
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise ModelError(f"{KEY_VARIABLE} holds characters that no key has; check what was pasted into it")
        self._notify = notify
        self.name = f"the server at {self.redacted(endpoint.url)}"
        self._jobs = endpoint.jobs
        self._last_answer = time.monotonic()
        headers = {"User-Agent": "subtrans", "Accept": "application/json"}
        try:
            self._client = httpx2.Client(
                base_url=endpoint.url,
                headers=headers | ({"Authorization": f"Bearer {self._key}"} if self._key else {}),
                transport=None if endpoint.may_use_proxy else httpx2.HTTPTransport(),
                follow_redirects=False,
            )
        except (httpx2.InvalidURL, ImportError, OSError, ValueError) as error:
            raise ModelError(f"cannot connect to {self.name}: {self._quoted(error)}") from None

    def request(self, path: str, body: Mapping[str, Any] | None, stop: Event) -> Any:
        """The server's JSON reply, or `None` if the reply is not JSON. Without a body this is a GET."""
        tries = 0
        while not stop.is_set():
            try:
                return self._send(path, body)
            except Refusal as refusal:
                if tries >= refusal.retries:
                    raise
                wait = max(refusal.wait, FIRST_WAIT * 2**tries * random.uniform(0.75, 1))
                if wait >= 5:
                    self._notify(f"{refusal}; trying again in {wait:.0f} s")
                stop.wait(wait)
                tries += 1
        raise Stopped

    def patience(self, since: float) -> float:
        """How many more seconds to wait for requests that began at `since`. Raises an error if none are left.

        Every reply restarts the wait, because a server such as Ollama handles our requests one at a time.
        """
        if (seconds := max(since, self._last_answer) + REPLY_SECONDS - time.monotonic()) <= 0:
            raise self._silence()
        return seconds

    def reveals_key(self, text: str) -> bool:
        return len(self._key) >= _SHORTEST_SECRET and self.redacted(text) != text

    def redacted(self, text: str) -> str:
        if not self._key:
            return text
        forms = f"{re.escape(self._key)}|{re.escape(quote(self._key, safe=''))}"
        return re.sub(forms if len(self._key) >= _SHORTEST_SECRET else rf"(?<!\w)(?:{forms})(?!\w)", "[key]", text)

    def _send(self, path: str, body: Mapping[str, Any] | None) -> Any:
        """Send one request. It may queue behind all our others, so its timeout is long; `patience` sets the limit."""
        timeout = httpx2.Timeout(REPLY_SECONDS * (self._jobs if body else 1), connect=CONNECT_SECONDS)
        try:
            if body is None:
                response = self._client.get(path, timeout=timeout)
            else:
                content, headers = json.dumps(body).encode(), {"Content-Type": "application/json"}
                response = self._client.post(path, content=content, headers=headers, timeout=timeout)
        except httpx2.RequestError as error:
            raise self._failure(error) from None
        self._last_answer = time.monotonic()
        if not response.is_success:
            raise self._refusal(response.status_code, response)
        if "html" in response.headers.get("content-type", ""):
            raise ModelError(f"{self.name} answered with a web page; name its API, whose URL usually ends in /v1")
        match content := _json(response):
            case {"error": {"code": int(status)}} if status >= 400:  # as gateways pass on a provider's error
                raise self._refusal(status, response)
            case {"error": str() | dict()}:
                raise self._refusal(response.status_code, response)
        return content

    def _silence(self) -> ModelError:
        return ModelError(f"{self.name} did not answer in {REPLY_SECONDS} s")

    def _failure(self, cause: BaseException) -> ModelError:
        if isinstance(cause, httpx2.ReadTimeout | httpx2.WriteTimeout):
            return self._silence()
        if isinstance(cause, httpx2.ReadError | httpx2.WriteError | httpx2.RemoteProtocolError):
            return Refusal(f"{self.name} broke off the connection: {self._quoted(cause)}")
        return ModelError(f"cannot reach {self.name}: {self._quoted(cause)}")

    def _refusal(self, status: int, response: httpx2.Response) -> Refusal:
        detail = self._quoted(_complaint(_json(response) or response.text))
        asked = re.fullmatch(r"\d{1,9}(\.\d+)?", response.headers.get("retry-after", ""))
        wait = float(asked[0]) if asked else 0
        said = f"{self.name} answered {status} {httpx2.codes.get_reason_phrase(status)}".rstrip()
        advice = self._advice(status, response, wait)
        return Refusal(said + f": {detail}" * bool(detail) + f" ({advice})" * bool(advice), status, detail, wait)

    def _advice(self, status: int, response: httpx2.Response, wait: float) -> str:
        if response.is_redirect:
            target = self._quoted(response.headers.get("location", "").partition("?")[0])
            return f"it points to {target}, but only the server that you name is contacted"
        if status in (401, 403):
            return f"check the key in {KEY_VARIABLE}" if self._key else f"put the server's key in {KEY_VARIABLE}"
        if status in (404, 405):
            return "check --model, and the URL, which usually ends in /v1"
        return f"it asks for a wait of {wait:,.0f} s" if wait > LONGEST_WAIT else ""

    def _quoted(self, words: object) -> str:
        """Text from a server or a library, made safe to print: short, on one line and without the API key."""
        text = "".join(c if c.isprintable() else " " for c in self.redacted(str(words))[:500])
        return " ".join(text.split())


def _json(response: httpx2.Response) -> Any:
    try:
        return response.json()
    except (ValueError, RecursionError):
        return None


def _complaint(body: object) -> object:
    """The message in an error's body, wherever this kind of server puts it."""
    match body:
        case {"error": inner} | {"message": inner} | {"detail": inner} | [{"error": inner}] if inner:
            return _complaint(inner)
        case str() if body.lstrip().startswith("<"):
            return ""
    return body
