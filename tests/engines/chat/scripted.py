"""An OpenAI-compatible server on loopback that does as a test tells it."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.fakes import PHRASES, clock

HANG_UP = object()


@dataclass
class Asked:
    path: str
    headers: dict
    body: dict | None

    @property
    def data(self):
        return json.loads(self.body["messages"][-1]["content"].rpartition("\n\n")[2])

    @property
    def sentences(self):
        return self.data["sentences"]

    @property
    def texts(self):
        return [sentence["text"] for sentence in self.sentences]

    @property
    def answer(self):
        return {each["id"]: PHRASES.get(each["text"], f"Oto {each['text']}") for each in self.sentences}


@dataclass
class Raw:
    status: int
    body: object = ""
    headers: dict = field(default_factory=dict)


def completion(content, finish="stop", **message):
    choice = {"message": {"role": "assistant", "content": content, **message}, "finish_reason": finish}
    return Raw(200, {"choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": 20}})


def error(status, message="", **headers):
    return Raw(status, {"error": {"message": message}}, {key.replace("_", "-"): headers[key] for key in headers})


class ScriptedServer(ThreadingHTTPServer):
    """`script` turns an `Asked` into an answer, the text of one, a `Raw` response, or `None` for the right answer."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.asked = []
        self.script = lambda asked: None
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def first(self, *replies):
        """Give these replies, and then right answers."""
        remaining = iter(replies)
        self.script = lambda asked: next(remaining, None)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        asked = Asked(self.path, dict(self.headers), json.loads(body) if body else None)
        self.server.asked.append(asked)
        reply = self.server.script(asked)
        if reply is HANG_UP:
            return
        reply = asked.answer if reply is None else reply
        if not isinstance(reply, Raw):
            reply = completion(reply if isinstance(reply, str) else json.dumps(reply))
        content = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        with suppress(OSError):
            self.send_response(reply.status)
            for name, value in {"Content-Length": len(content), **reply.headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    do_GET = do_CONNECT = do_POST

    def log_message(self, *_):
        pass


def scenes(*groups):
    """Subtitles with a long pause after each group of texts."""
    timed = [(60 * scene, text) for scene, texts in enumerate(groups) for text in texts]
    return "".join(
        f"{n}\n{clock(pause + 4 * n)},000 --> {clock(pause + 4 * n + 3)},900\n{text}\n\n"
        for n, (pause, text) in enumerate(timed, 1)
    )


def numbered(count, start=0):
    return [f"The train leaves at {n} today." for n in range(start, start + count)]
