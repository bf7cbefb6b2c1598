"""`subtrans review --web`."""

import gc
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from subtrans.batch.jobs import Job
from subtrans.cli.summary import MEANINGS
from subtrans.cli.terminal import ProgressBar, count, emit, progress_bar, say
from subtrans.errors import FileError, SubtransError, UsageError
from subtrans.pipeline.options import Options
from subtrans.support.extras import require_extra
from subtrans.support.files import is_stream

if TYPE_CHECKING:
    from subtrans.media.playback import Playable


def serve(plan: Callable[[ProgressBar], tuple[Job, Options]], port: int | None, *, browser: bool) -> None:
    """Draft the film, write or update its output, and serve the page until Ctrl-C."""
    require_extra("web", "--web", "starlette", "uvicorn")
    from subtrans.web.desk import Desk
    from subtrans.web.keeper import Keeper
    from subtrans.web.server import Site, listen
    from subtrans.web.work import Work

    with listen(port) as socket:
        with progress_bar() as bar:
            job, options = plan(bar)
            if any(path and is_stream(path) for path in (job.source.path, job.output)):
                raise UsageError("--web reads the subtitles and the output again, so neither can be a pipe")
            media = _playable(job)
            keeper = Keeper(Work(job, options, say), bar.stage("Drafting"))
        desk = Desk(keeper)
        site = Site(desk, media, {flag.value: meaning for flag, meaning in MEANINGS.items()}, socket)
        gc.freeze()  # so that no answer has to wait while the collector scans the grammar's tables
        gc.set_threshold(50_000, 10, 10)  # a full collection takes 60 ms
        sys.setswitchinterval(0.0005)  # or each read and write of an answer waits 5 ms for the translating thread
        say(f"Facts go to {keeper.meta.path}, and wording to {job.output}. Ctrl-C ends the review. Its address:")
        emit(f"{site.address}\n")
        if browser:
            threading.Thread(target=webbrowser.open, args=[site.ticket], daemon=True).start()
        with suppress(KeyboardInterrupt):
            site.run()
    if keeper.problem:
        raise FileError(f"{job.output} is not up to date: {keeper.problem}")
    say(f"Saved {count(len(desk.done), 'change')}; {job.output} is up to date.")


def _playable(job: Job) -> "Playable | None":
    """The film. One that was only found beside the subtitles is done without if it cannot be played."""
    if not (path := job.source.sound):
        return None
    try:
        require_extra("media", f"playing {path}", "av")
        from subtrans.media.playback import Playable

        return Playable.of(path)
    except SubtransError as error:
        if job.source.media:
            raise
        say(f"note: {error}")
        return None
