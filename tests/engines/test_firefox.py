import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from subtrans import Tags, Translator
from subtrans.engines import Request, inventory, load_engine
from subtrans.engines.firefox import files
from subtrans.engines.firefox.pool import Pool
from subtrans.errors import ModelError, UsageError
from tests.engines import lookalikes
from tests.fakes import srt, write


@pytest.fixture(scope="module")
def folder(shared):
    return shared / "models" / "firefox-en-pt"


@pytest.fixture(scope="module")
def portuguese(folder):
    return Translator("pt-BR", folder, cache=False)


@pytest.fixture
def mozilla(monkeypatch, tmp_path):
    """Stands in for fxtranslate's download, with an empty cache. `mozilla.folder` is what it serves."""

    def add_models(source, target):
        add_models.asked.append((source, target))
        if not add_models.folder:
            raise ValueError("no network")
        shutil.copytree(
            add_models.folder,
            tmp_path / "cache" / f"{source}-{target}",
            dirs_exist_ok=True,
            copy_function=shutil.copyfile,
        )
        (tmp_path / "cache" / f"{source}-{target}").chmod(0o755)

    add_models.asked, add_models.folder = [], None
    monkeypatch.setattr("fxtranslate.discovery.add_models", add_models)
    monkeypatch.setattr(files, "cache_root", lambda: tmp_path / "cache")
    return add_models


def lookalike(folder, pair="enpt"):
    """The files of a Firefox model, with weights that do not load."""
    folder.mkdir(parents=True)
    lookalikes.write_pieces(folder / f"vocab.{pair}.spm", lookalikes.ENGLISH)
    (folder / f"model.{pair}.intgemm.alphas.bin").write_bytes(b"not weights")
    return folder


def test_lines_agree_with_their_speaker(portuguese):
    assert portuguese.translate_text("Thank you.", Tags(speaker_gender="female")).text.strip() == "Obrigada."


def test_names_letters_and_addresses_come_through(portuguese):
    text = portuguese.translate_text(
        "Then Aaron spoke to Moses.\nI told Robert about Zoë.\nRead it on Home.org today."
    ).text
    assert all(word in text for word in ("Aaron", "Robert ", "Zoë", "Home.org"))


def test_the_glossary_holds(portuguese, tmp_path):
    meta = write(tmp_path / "meta.yaml", "glossary: {warp drive: motor de dobra}")
    assert "motor de dobra" in portuguese.translate_subtitles(srt("The warp drive is broken."), speaker_meta=meta).text


def test_a_long_sentence_is_not_cut_off(portuguese):
    source = ", ".join(f"the {n} cats sleep" for n in range(101, 181)) + "."
    [[hypothesis]] = portuguese.engine.translate([Request(source)])
    assert "101" in hypothesis.text and "180" in hypothesis.text


def test_any_thread_may_translate_and_a_dead_process_is_replaced(folder):
    found = files.Files.of(folder)
    pool = Pool([found.weights, found.source_vocabulary, found.target_vocabulary])
    first = pool.translate(["The house is big."])
    worker = pool._idle.get()
    worker._process.kill()
    pool._idle.put(worker)
    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(pool.translate, [["The house is big."]] * 2)) == [first] * 2


def test_a_script_needs_no_main_guard_and_loads_no_ctranslate2(folder, tmp_path):
    script = f"""import sys, subtrans
result = subtrans.Translator("pt-BR", {str(folder)!r}).translate_text("Yes.")
print(result.text.strip(), "ctranslate2" in sys.modules)"""
    run = subprocess.run([sys.executable, write(tmp_path / "user.py", script)], capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("Sim. False\n", "")


def test_the_model_is_downloaded_once_and_again_when_damaged(mozilla, folder, tmp_path):
    mozilla.folder, said = folder, []
    for _ in range(2):
        assert load_engine("firefox", "pt-BR", notify=said.append).translate([Request("Yes.")])[0][0].text == "Sim."
    assert (mozilla.asked, said) == ([("en", "pt")], ["Downloading Firefox's model for pt-BR"])
    files.Files.of(tmp_path / "cache" / "en-pt").shortlist.write_bytes(b"")
    assert load_engine("firefox", "pt-BR", notify=said.append).translate([Request("Yes.")])[0][0].text == "Sim."
    assert "damaged" in said[-1]


def test_a_filled_cache_needs_no_network_and_is_listed_and_removed(mozilla, tmp_path):
    lookalike(tmp_path / "cache" / "en-zh-Hans", "enzh")
    assert load_engine("firefox", "zh").name == "firefox"
    assert "firefox/zh-Hans" in [listing.name for listing in inventory.inventory()]
    assert inventory.remove("firefox/zh-Hans") > 0
    assert (mozilla.asked, files.cached()) == ([], {})


def test_a_failed_download_gives_its_cause(mozilla):
    with pytest.raises(ModelError, match="cannot download Firefox's model for nl: no network"):
        inventory.fetch("firefox/Dutch", print)


def test_what_it_cannot_do_is_refused(tmp_path):
    model = str(lookalike(tmp_path / "model"))
    with pytest.raises(ModelError, match="does not translate English into pl"):
        load_engine(model, "pl")
    with pytest.raises(UsageError, match="no beam"):
        load_engine(model, "pt", beam=4)
    with pytest.raises(UsageError, match="only on the CPU"):
        load_engine(model, "pt", device="cuda")


def test_damaged_or_packed_files_are_an_error_in_words(tmp_path, capfd):
    model = lookalike(tmp_path / "model")
    with pytest.raises(ModelError, match="cannot run the model"):
        load_engine(str(model), "pt").translate([Request("Yes.")])
    assert capfd.readouterr().err == ""
    for file in list(model.iterdir()):
        file.rename(f"{file}.gz")
    with pytest.raises(ModelError, match="unpack"):
        load_engine(str(model), "pt")
