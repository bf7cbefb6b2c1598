"""Serving the page on this machine's loopback address."""

import socket
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

import uvicorn

from subtrans.errors import SubtransError
from subtrans.web.app import application
from subtrans.web.desk import Desk
from subtrans.web.guard import Guard
from subtrans.web.view import View

if TYPE_CHECKING:
    from subtrans.media.playback import Playable

USUAL_PORT = 8642
"""A browser keeps unsaved text by port, so the next run finds it if it has the same one."""


def listen(port: int | None) -> socket.socket:
    """A socket on this port. Without one it is the usual port, or any if that is taken."""
    if port is None:
        with suppress(SubtransError):
            return listen(USUAL_PORT)
    try:
        return socket.create_server(("127.0.0.1", port or 0))
    except OSError as error:
        raise SubtransError(f"cannot listen on port {port}: {error.strerror}; choose another with --port") from error


class Site:
    """`address` is the page's, and `ticket` an address that leads there once."""

    def __init__(self, desk: Desk, media: "Playable | None", meanings: Mapping[str, str], at: socket.socket) -> None:
        port = at.getsockname()[1]
        guard = Guard(application(desk, View(desk, media, meanings), media), port)
        self.address, self.ticket = (f"http://127.0.0.1:{port}{path}" for path in (f"{guard.root}/", guard.ticket))
        config = uvicorn.Config(
            guard, ws="none", lifespan="off", proxy_headers=False, timeout_graceful_shutdown=3, log_level="error"
        )
        self._server, self._desk, self._socket = uvicorn.Server(config), desk, at

    def run(self) -> None:
        """Serve until `stop`, Ctrl-C or a request to end."""
        with self._desk.keeper.running():
            self._server.run([self._socket])

    def stop(self) -> None:
        self._server.should_exit = True
