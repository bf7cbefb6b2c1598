import os
import signal
import subprocess
import sys
from pathlib import Path
from threading import Event

import pytest

from tests.engines.chat.scripted import numbered, scenes
from tests.fakes import write


def start(server, *options, **variables):
    command = [sys.executable, "-m", "subtrans", "translate", "film.srt", "--tgt", "es", "--server", server.url]
    return subprocess.Popen(
        [*command, "--model", "m", *options],
        env=os.environ | variables,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job would ignore it
    )


def test_an_interrupt_waits_for_no_reply_and_keeps_the_finished_windows(translate, server):
    write(Path("film.srt"), scenes(texts := numbered(120)))
    stuck, over = Event(), Event()

    def script(asked):
        if len(server.asked) == 2:
            stuck.set()
            over.wait()

    server.script = script
    with start(server) as run:
        try:
            assert stuck.wait(120)
            run.send_signal(signal.SIGINT)
            assert "Traceback" not in run.communicate(timeout=60)[1]
        finally:
            over.set()
    assert run.returncode == 130 and not Path("film.es.srt").exists()
    assert translate(texts, tgt="es").status == 0
    assert server.asked[2].texts == server.asked[1].texts


def test_a_worker_uses_its_own_key(cli, server, monkeypatch, tmp_path):
    distributed = pytest.importorskip("distributed", reason="needs the extra `cluster`")
    write(Path("film.srt"), scenes(["Good night."]))
    monkeypatch.setenv("SUBTRANS_API_KEY", "the-workers-key")
    settings = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0", "local_directory": tmp_path}
    with (
        distributed.LocalCluster(n_workers=1, processes=False, **settings) as cluster,
        start(server, "--scheduler", cluster.scheduler_address, SUBTRANS_API_KEY="the-clients-key") as run,
    ):
        assert "used 120 tokens" in run.communicate()[1]
    assert [asked.headers["Authorization"] for asked in server.asked] == ["Bearer the-workers-key"]
