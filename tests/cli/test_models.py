import pytest
from typer.testing import CliRunner

from subtrans.cli.models import app
from subtrans.engines import catalogue, store
from subtrans.errors import ModelError
from tests.engines import lookalikes
from tests.engines.hub import hub

__all__ = ["hub"]

DEFAULT = catalogue.recommended("pl")[0]


def models(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False, env={"COLUMNS": "200"}).output


def row(name):
    return next(line for line in models().splitlines() if name in line)


def test_list_fetch_and_remove(hub, tmp_path):
    hub.publish(DEFAULT.repo, lookalikes.quickmt(tmp_path / "model"), DEFAULT.revision)
    assert row(DEFAULT.repo).split() == [DEFAULT.repo, "pl", "default"]
    assert hub.requests == []
    assert f"{DEFAULT.repo} is ready" in models("fetch", "pl")
    assert "MB" in row(DEFAULT.repo)
    assert "Removed" in models("remove", DEFAULT.name)
    assert "MB" not in row(DEFAULT.repo)


def test_removing_a_conversion_leaves_the_folder(hub, tmp_path):
    folder = lookalikes.marian(tmp_path / "[bold]mine")
    models("fetch", str(folder))
    assert "MB" in row("local/[bold]mine")
    with pytest.raises(ModelError, match="not in the cache"):
        models("remove", str(folder))
    models("remove", "local/[bold]mine")
    assert store.stored() == []
    assert (folder / "model.safetensors").is_file()


def test_a_broken_download_can_be_removed(hub, tmp_path):
    hub.publish("someone/model", lookalikes.quickmt(tmp_path / "model"))
    hub.withheld.add("model.bin")
    with pytest.raises(ModelError, match="403"):
        models("fetch", "someone/model")
    assert store.unfinished()
    models("remove", "someone/model")
    assert store.unfinished() == []
