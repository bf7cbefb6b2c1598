"""A server's address and capacity. The API key is kept out of this, because it may be sent to cluster workers."""

import re
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from subtrans.errors import UsageError

KEY_VARIABLE = "SUBTRANS_API_KEY"
MAX_JOBS = 64
MIN_CONTEXT = 2048


@dataclass(frozen=True, slots=True)
class Endpoint:
    """`jobs` requests may be under way at once, and each with its reply must fit `context` tokens."""

    url: str
    jobs: int = 4
    context: int = 4096

    def __post_init__(self) -> None:
        if not 1 <= self.jobs <= MAX_JOBS:
            raise UsageError(f"--jobs must be from 1 to {MAX_JOBS}")
        if self.context < MIN_CONTEXT:
            raise UsageError(f"--server-context must be at least {MIN_CONTEXT} tokens")

    @classmethod
    def of(cls, url: str | None, jobs: int | None = None, context: int | None = None) -> "Endpoint | None":
        """From the user's options, or `None` if they name no server."""
        given = {name: value for name, value in (("jobs", jobs), ("context", context)) if value is not None}
        if url is None and given:
            raise UsageError("--jobs and --server-context are for a language model, so they need --server")
        return None if url is None else cls(_base_url(url.strip()), **given)

    @property
    def may_use_proxy(self) -> bool:
        """True only for HTTPS to another machine, where the encrypted tunnel hides the API key from the proxy."""
        parts = urlsplit(self.url)
        return parts.scheme == "https" and not _is_this_machine(parts.hostname or "")


def _base_url(url: str) -> str:
    """`localhost:8080` becomes `http://localhost:8080/v1`. No error repeats the URL, which may hold a secret."""
    if re.search("[@?#]", url):
        raise UsageError(f"the URL of --server must hold no user, password or query; put a key in {KEY_VARIABLE}")
    wrong = UsageError("--server needs a URL that begins with http:// or https://, such as http://localhost:11434/v1")
    try:
        parts = urlsplit(url if "://" in url else f"//{url}")
        host, port = parts.hostname or "", parts.port
        host.encode("idna")
    except ValueError:
        raise wrong from None
    scheme = parts.scheme or ("http" if _is_this_machine(host) else "")
    if scheme not in ("http", "https") or not host or port == 0 or " " in url or not url.isprintable():
        raise wrong
    path = parts.path.rstrip("/").removesuffix("/chat/completions")
    return f"{scheme}://{parts.netloc.lower()}{path or '/v1'}"


def _is_this_machine(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
