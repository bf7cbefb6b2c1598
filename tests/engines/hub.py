"""A stand-in for the Hugging Face hub, on loopback. Import the fixture `hub` into a conftest.py to use it."""

import hashlib
import importlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

LATEST = "0" * 40


class Hub(ThreadingHTTPServer):
    """Serves the folders given to `publish`, and refuses every other model with a 403."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repos = {}
        self.requests = []
        self.withheld = set()
        """Files that are listed and then refused, as when a download breaks off."""

    def publish(self, repo, folder, revision=None, extra=None):
        files = {file.name: file.read_bytes() for file in folder.iterdir()}
        self.repos[repo] = revision or LATEST, files | (extra or {})

    def downloads(self):
        return [path.split("/", 5)[5] for method, path in self.requests if method == "GET" and "/resolve/" in path]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        path = self.path.partition("?")[0]
        self.server.requests.append((self.command, path))
        listing = re.fullmatch(r"/api/models/([^/]+/[^/]+)(?:/revision/(\w+))?()", path)
        match = listing or re.fullmatch(r"/([^/]+/[^/]+)/resolve/(\w+)/(.+)", path)
        if not match or match[1] not in self.server.repos or match[3] in self.server.withheld:
            return self.answer(403)
        revision, files = self.server.repos[match[1]]
        if (match[2] or LATEST) != revision:
            return self.answer(404)
        siblings = [{"rfilename": name, "size": len(data)} for name, data in files.items()]
        info = json.dumps({"id": match[1], "sha": revision, "siblings": siblings}).encode()
        return self.answer(200, info if listing else files[match[3]], revision)

    def do_HEAD(self):
        self.do_GET()

    def answer(self, status, body=b"", revision=LATEST):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", f'"{hashlib.sha256(body).hexdigest()}"')
        self.send_header("X-Repo-Commit", revision)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path):
    """The only hub that subtrans sees, here and in child processes, with an empty cache."""
    importlib.import_module("huggingface_hub.constants")  # now, or it would keep this address for later tests
    with Hub() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("SUBTRANS_CACHE", str(tmp_path / "hub-cache"))
        yield server
        server.shutdown()
