"""The page's addresses. None of them takes the name of a file."""

import json
from collections.abc import AsyncIterator, Generator
from functools import lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.concurrency import iterate_in_threadpool, run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from subtrans.errors import SubtransError
from subtrans.web.actions import ACTIONS, Text, carry_out
from subtrans.web.desk import Desk
from subtrans.web.view import View

if TYPE_CHECKING:
    from subtrans.media.playback import Playable

_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_MAX_BODY = 100_000
_LONGEST_CLIP = 60
_LONGEST_FILM = 24 * 3600


def application(desk: Desk, view: View, media: "Playable | None") -> Starlette:
    def state(request: Request) -> Response:
        return _json(view.since(_number(request, "since", 2**53)))

    async def act(request: Request) -> Response:
        await run_in_threadpool(carry_out, ACTIONS.validate_json(await request.body()), desk)
        return await run_in_threadpool(state, request)

    async def measure(request: Request) -> Response:
        return _json(Text.model_validate_json(await request.body()).measure(desk.keeper))

    routes = [
        Route("/state", state),
        Route("/act", act, methods=["POST"]),
        Route("/measure", measure, methods=["POST"]),
        *(_media_routes(media) if media else ()),
        *(_static(file.name, file.read_bytes()) for file in (files(__package__) / "static").iterdir()),
    ]
    handlers = {SubtransError: _refused, ValidationError: _refused}
    return Starlette(routes=routes, exception_handlers=handlers, max_body_size=_MAX_BODY)


def _static(name: str, content: bytes) -> Route:
    kind = _TYPES.get(name.rpartition(".")[2])
    return Route("/" + name.removeprefix("index.html"), lambda _: Response(content, media_type=kind))


def _media_routes(media: "Playable") -> list[Route]:
    stills = lru_cache(maxsize=200)(media.still)

    def clip(request: Request) -> Response:
        parts = media.clip(_number(request, "from", _LONGEST_FILM), _number(request, "seconds", _LONGEST_CLIP))
        return StreamingResponse(_closing(next(parts, b""), parts), media_type="video/webm")

    def still(request: Request) -> Response:
        return Response(stills(_number(request, "at", 1000 * _LONGEST_FILM) / 1000), media_type="image/jpeg")

    return [Route("/clip", clip), Route("/still", still)]


async def _closing(first: bytes, parts: Generator[bytes, None, None]) -> AsyncIterator[bytes]:
    """The parts, whose files are closed as soon as the page stops listening."""
    try:
        yield first
        async for part in iterate_in_threadpool(parts):
            yield part
    finally:
        parts.close()


def _number(request: Request, name: str, most: int) -> int:
    text = request.query_params.get(name, "0")
    if not (text.isascii() and text.isdigit() and len(text) < 20 and int(text) <= most):
        raise HTTPException(400, f"{name} must be a whole number up to {most}")
    return int(text)


def _json(value: object, status: int = 200) -> Response:
    """Written in ASCII, since a file's name may not be Unicode."""
    return Response(json.dumps(value, separators=(",", ":")), status, media_type="application/json")


def _refused(_: Request, error: Exception) -> Response:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return _json({"error": f"{'.'.join(map(str, first['loc']))}: {first['msg']}"}, 400)
    return _json({"error": str(error)}, 409)
