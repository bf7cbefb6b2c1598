import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.fakes import srt, write

FILM = srt("I was at home.", "It is raining.", "Good night.", "Where were you?")
SCRIPTED = """
import subtrans.engines.settings as settings
from subtrans.cli import main
from tests.fakes import ScriptedEngine
settings.load_engine = lambda *_, **__: ScriptedEngine()
main()
"""


@pytest.fixture
def typing(cli, loaded, monkeypatch):
    """Runs a review as if in a terminal, in which each key is pressed or each exception raised."""

    def run(keys, *arguments):
        def getchar():
            if isinstance(key := next(keys), str):
                return key
            raise key

        keys = iter(keys)
        monkeypatch.setattr("typer.getchar", getchar)
        monkeypatch.setattr(sys.modules["subtrans.cli.review"], "_has_terminal", lambda _: True)
        monkeypatch.setenv("TTY_COMPATIBLE", "1")
        return cli("review", *arguments, "--tgt", "pl")

    return run


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("film.srt", "--tgt", "pl"), "needs a terminal"),
        (("film.srt", "--tgt", "es"), "but not for es"),
        (("-", "--tgt", "pl"), "name their file"),
    ],
)
def test_wrong_usage(cli, arguments, message):
    result = cli("review", *arguments)
    assert result.status == 2 and message in result.err


def test_nothing_to_ask(typing):
    write(Path("my film.srt"), srt("It is raining."))
    result = typing("", "my film.srt", "--formality", "formal")
    assert result.status == 0 and "Nothing to ask" in result.err
    assert result.err.endswith("subtrans translate 'my film.srt' --tgt pl --formality formal\n")


@pytest.mark.parametrize("leaving", ["q", "", KeyboardInterrupt, EOFError])
def test_leaving_keeps_the_answers(typing, leaving):
    write(Path("film.srt"), FILM)
    result = typing(["x", "\x1b[B", "\x1b[C", "m", "u", "W", leaving], "film.srt")
    assert result.status == 0 and "Saved 1 answer to film.meta.yaml.\nStill in doubt: 1 line." in result.err
    assert "speaker_gender: female" in Path("film.meta.yaml").read_text()


@pytest.mark.parametrize("option", ["--no-sdh", "--keep-lyrics"])
def test_lines_that_are_not_translated_do_not_stop_a_review(typing, option):
    write(Path("film.srt"), srt("[door slams]", "♪ Rain on my window ♪", "I was at home."))
    assert "Saved 1 answer" in typing("wq", "film.srt", option).err


def test_the_cast_of_an_existing_output_is_remembered(typing, cli):
    write(Path("film.srt"), srt("I was at home."))
    cast = write(Path("cast.yaml"), "lines: [{cues: 1, speaker_gender: female}]")
    cli("translate", "film.srt", "--tgt", "pl", "--speaker-meta", cast)
    assert "Nothing to ask" in typing("", "film.srt").err
    assert "Still in doubt" in typing("q", "film.srt", "--forget", "speaker-meta").err


def test_an_answer_about_one_track_holds_for_the_other(typing, cli):
    write(Path("film.en.srt"), srt("I was at home.", "Good night."))
    write(Path("film.en.sdh.srt"), srt("[rain]", "I was at home.", "Good night."))
    typing("w\r", "film.en.sdh.srt")
    assert "Byłam w domu." in cli("translate", "film.en.srt", "--tgt", "pl", "-o", "-").out


def test_the_command_that_it_gives_updates_a_translation(typing, cli):
    write(Path("film.srt"), FILM)
    cli("translate", "film.srt", "--tgt", "pl")
    command = shlex.split(typing("wgi\r", "film.srt").err.splitlines()[-1])
    assert command[-1] == "--update" and cli(*command[1:]).status == 0
    assert all(form in Path("film.pl.srt").read_text(encoding="utf-8") for form in ("Byłam", "byliście"))


def test_a_scenes_cast_is_picked_by_number(typing):
    write(Path("film.srt"), srt(*["I was at home."] * 3))
    write(Path("meta.yaml"), "characters: {Anna: female, Tom: male, Eve: female}")
    result = typing("1\r223\r\r", "film.srt")
    assert "needs two names" in result.out and "That settled 3 lines." in result.out
    assert "cast: [Anna, Eve]" in Path("film.meta.yaml").read_text()


class Terminal:
    def __init__(self, socket):
        self.socket = socket

    def tmux(self, *words):
        command = ["tmux", "-u", "-S", self.socket, "-f", "/dev/null", *words]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False).stdout

    def wait_for(self, text):
        for _ in range(600):
            time.sleep(0.1)
            if text in (screen := self.tmux("capture-pane", "-p")):
                time.sleep(0.3)  # a key that comes before the program listens is dropped
                return screen
        pytest.fail(f"{text!r} never appeared on:\n{screen}")

    def press(self, *keys, then):
        self.tmux("send-keys", *keys)
        return self.wait_for(then)


@pytest.fixture
def terminal(tmp_path_factory):
    if not shutil.which("tmux"):
        pytest.skip("needs tmux")
    terminal = Terminal(tmp_path_factory.mktemp("tmux") / "socket")
    yield terminal
    terminal.tmux("kill-server")


def test_in_a_real_terminal(terminal, cli, loaded, pytestconfig):
    film = write(Path("film.srt").resolve(), FILM)
    meta = write(Path("film.meta.yaml"), "# mine\nformality: informal\n")
    review = shlex.join([sys.executable, "-X", "utf8", "-c", SCRIPTED, "review", str(film), "--tgt", "pl"])
    script = f"unset COLUMNS LINES; trap : INT; {review}; read again; {review}; read end"
    terminal.tmux("new-session", "-d", "-x80", "-y24", "-c", pytestconfig.rootpath, "sh", "-c", script)

    screen = terminal.wait_for("Who says this?")
    assert all(text in screen for text in ("2 lines left", "> 1 0:00:03  I was at home.", "Byłam w", "Byłem w"))
    terminal.press("n", then="Name:")
    terminal.press("Zéph", "Enter", then="Who is Zéph?")
    assert "1 line left" in terminal.press("w", then="That settled 1 line.")
    terminal.press("C-c", then="Saved 2 answers")

    terminal.press("Enter", then="To whom is this said?")
    terminal.tmux("resize-window", "-x", "44", "-y", "20")
    terminal.wait_for("> 0:00:12  Where were you?")
    terminal.press("l", then="That was the last question.")
    terminal.press("Enter", then="No line is in doubt now.")

    assert meta.read_text(encoding="utf-8").startswith("# mine\n")
    translation = cli("translate", film, "--tgt", "pl", "-o", "-").out
    assert "Byłam w domu." in translation and "Gdzie byłyście?" in translation
