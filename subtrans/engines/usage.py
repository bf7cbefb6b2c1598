"""What a paid engine has used."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Usage:
    """The number of a server's replies, and the tokens that it counted for them. Cached replies are not counted."""

    requests: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.requests + other.requests,
            self.prompt_tokens + other.prompt_tokens,
            self.completion_tokens + other.completion_tokens,
        )

    def __str__(self) -> str:
        total = self.prompt_tokens + self.completion_tokens
        requests = f"{self.requests:,} request{'s' * (self.requests != 1)}"
        if self.requests and not total:
            return f"{requests}, whose tokens the server did not count"
        return f"{total:,} tokens ({self.prompt_tokens:,} sent, {self.completion_tokens:,} received) in {requests}"


class Meter(Protocol):
    """Counts what an engine uses."""

    def open_account(self) -> None:
        """Reset the counts, for another film."""

    @property
    def usage(self) -> Usage:
        """What was used since the last `open_account`."""

    @property
    def problem(self) -> str:
        """What last went wrong with a translation."""
