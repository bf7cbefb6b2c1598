"""Letting in only the page itself. Other sites in the same browser, and other users of the machine, get nothing."""

from secrets import compare_digest, token_urlsafe

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "media-src blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_NAMES = ("127.0.0.1", "localhost")


class Guard:
    """Serves an application under a secret path. A cookie would not do, since other ports would be sent it too."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        self._hosts = {f"{name}:{port}".removesuffix(":80") for name in _NAMES}
        self.root = f"/{token_urlsafe(18)}"
        self.ticket = f"/{token_urlsafe(18)}"
        """A path that leads to the page once. It is given to the browser, whose command line other users can read."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await (self._refusal(scope) or self._app)(scope | {"root_path": self.root}, receive, with_headers)  # type: ignore[operator]

    def _refusal(self, scope: Scope) -> Response | None:
        headers, first = Headers(scope=scope), "/".join(scope["path"].split("/")[:2]).encode(errors="replace")
        host = headers.get("host")
        if host not in self._hosts or headers.get("origin", f"http://{host}") != f"http://{host}":
            return PlainTextResponse("This page answers only at the address that subtrans printed.", 403)
        if self.ticket and compare_digest(first, self.ticket.encode()):
            self.ticket = ""
            return RedirectResponse(f"{self.root}/", 303)
        if not compare_digest(first, self.root.encode()):
            return PlainTextResponse("Open the whole address that subtrans printed. It is new for each run.", 403)
        return None
