import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.fakes import srt, write

distributed = pytest.importorskip("distributed", reason="needs the extra `cluster`")


def translate(*arguments, language="pl"):
    command = [sys.executable, "-m", "subtrans", "translate", *map(str, arguments), "--tgt", language, "--json"]
    return subprocess.Popen([*command, "--fail-on", "none", "--no-cache"], stdout=subprocess.PIPE, text=True)


def local_cluster(workers, folder):
    settings = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": folder / "workers"}
    return distributed.LocalCluster(n_workers=workers, threads_per_worker=1, **settings)


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).glob("*.srt")}


def test_every_file_arrives_though_a_worker_is_killed(standin, tmp_path):
    for number in range(6):
        texts = [f"I was at home for {n + 10 * number} days." for n in range(10)] * 100
        write(tmp_path / "show" / f"e{number}.srt", srt(*texts, f"We saw the Iron Gate {number + 2} times."))
    write(tmp_path / "show" / "meta.yaml", "formality: formal")
    model = shutil.copytree(standin, tmp_path / "model")
    with translate(tmp_path / "show", "--model", model, "-o", tmp_path / "local") as local:
        assert len(local.stdout.readlines()) == 6

    with local_cluster(2, tmp_path) as cluster:
        address = cluster.scheduler_address
        with translate(tmp_path / "show", "--model", model, "-o", tmp_path / "dask", "--scheduler", address) as run:
            run.stdout.readline()
            cluster.workers[0].process.process.kill()
            assert len(run.stdout.readlines()) == 5
    assert run.returncode == 0
    assert contents(tmp_path / "dask") == contents(tmp_path / "local")


def test_a_firefox_model_runs_on_a_worker(shared, tmp_path):
    film = write(tmp_path / "film.srt", srt("Thank you."))
    with local_cluster(1, tmp_path) as cluster:
        options = "--model", shared / "models" / "firefox-en-pt", "--scheduler", cluster.scheduler_address
        with translate(film, *options, language="pt-BR") as run:
            run.stdout.read()
    assert "Obrigado." in (tmp_path / "film.pt-BR.srt").read_text()
