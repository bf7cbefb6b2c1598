"""A review that is served from a thread, with a scripted engine, and a page that shows it in headless Chromium."""

import shutil
import threading
import time
from contextlib import contextmanager

import httpx2
import pytest

from subtrans.batch.jobs import Destination
from subtrans.batch.plan import plan
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.web.desk import Desk
from subtrans.web.keeper import Keeper
from subtrans.web.work import Work
from tests.fakes import PHRASES, ScriptedEngine, srt, write

POLISH = PHRASES | {
    "I bought the bread.": "Kupiłem chleb.",
    "Where are you?": "Gdzie jesteś?",
    "I was at home all day.": "Byłem w domu cały dzień.",
    "The drive is broken.": "Drive jest zepsuty.",
}
FILM = ("I was at home.", "Where were you?", "It is raining.", "I bought the bread.", "Where are you?")
CAST = "characters:\n  Anna: female  # the lead\n  Tom: male\nformality: informal\n"


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


class Studio:
    """A film in a folder, and a client of its review."""

    def __init__(self, folder):
        self.source, self.meta, self.output = (folder / f"film.{end}" for end in ("srt", "meta.yaml", "pl.srt"))
        self.engine, self.site = ScriptedEngine(POLISH), None
        self.hurried = False
        """Whether a step is taken before the last one has reached the output."""

    def start(self, *cues, meta=CAST, media=None, options=None, port=0):
        pytest.importorskip("starlette", reason="needs the extra `web`")
        from subtrans.web.server import listen

        if cues or not self.source.exists():
            write(self.source, srt(*cues or FILM))
        if meta and not self.meta.exists():
            write(self.meta, meta)
        [job] = plan([Input(self.source, media=media)], ["pl"], Destination(str(self.output), existing="update"))
        self.desk = Desk(Keeper(Work(job, options or Options(voices=False), print)))
        self._serve(media, listen(port))
        return self

    def _serve(self, media, socket):
        from subtrans.web.server import Site

        if media:
            from subtrans.media.playback import Playable

            media = Playable.of(media)
        self.port = socket.getsockname()[1]
        self.site = Site(self.desk, media, {}, socket)
        self.client = httpx2.Client(base_url=self.site.address, trust_env=False, timeout=30)
        self._thread = threading.Thread(target=self.site.run, daemon=True)
        self._thread.start()

    def stop(self):
        if self.site:
            self.client.close()
            self.site.stop()
            self._thread.join()
            self.site = None

    def state(self, since=0):
        return self.client.get("state", params={"since": since}).json()

    def settled(self):
        return eventually(lambda: (state := self.state())["updating"] is False and state)

    def row(self, cue):
        return next(row for row in self.state()["rows"] if row["cue"] == cue - 1)

    def texts(self):
        return [text["text"] for row in self.state()["rows"] for text in row["texts"]]

    def written(self):
        from subtrans import formats

        self.settled()
        return [cue.text.plain for cue in formats.read(self.output).cues]

    def do(self, do, cue=None, **values):
        """The reply, with only the rows that have changed."""
        place = {"cue": cue - 1, "key": self.row(cue)["key"]} if cue else {}
        since = (self.state() if self.hurried else self.settled())["version"]
        return self.client.post("act", params={"since": since}, json={"do": do, **place, **values}).json()

    def say(self, cue, part=0, **facts):
        return self.do("line", cue, part=part, facts=facts)

    def type(self, cue, text):
        return self.do("text", cue, before=self.row(cue)["texts"][0]["text"], text=text, label="typed")

    @contextmanager
    def held(self):
        """Keeps the output from catching up meanwhile."""
        with self.desk.keeper.writing:
            yield


@pytest.fixture
def studio(tmp_path, monkeypatch):
    studio = Studio(tmp_path / "films")
    monkeypatch.setattr("subtrans.engines.settings.EngineSettings.open", lambda *_, **__: studio.engine)
    for pause in ("_WATCH_SECONDS", "_REPLY_SECONDS"):
        monkeypatch.setattr(f"subtrans.web.keeper.{pause}", 0.01)
    yield studio
    studio.stop()


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="needs Playwright")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium")
    playwright.expect.set_options(timeout=30_000)
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, studio):
    """Opens the review in a new tab. A script's error, a breach of the policy or a request elsewhere fails the test."""
    context, faults = browser.new_context(viewport={"width": 1400, "height": 800}), []
    context.on("weberror", lambda error: faults.append(error.error.stack))
    context.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
    context.on("request", lambda request: "//127.0.0.1:" in request.url or faults.append(request.url))

    def open_page():
        page = context.new_page()
        page.goto(studio.site.address)
        page.locator(".row.selected").wait_for()
        return page

    yield open_page
    context.close()
    assert not faults
