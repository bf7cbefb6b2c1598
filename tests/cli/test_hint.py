from pathlib import Path

import pytest

from tests.fakes import srt, write


@pytest.fixture
def hint(cli):
    write(Path("film.srt"), srt("I was at home."))
    return write(Path("film.fr.srt"), srt("Je suis restée à la maison."))


def test_translate_reads_a_hint(cli, loaded, hint):
    assert "Byłam w domu." in cli("translate", "film.srt", "--tgt", "pl", "--hint", hint, "-o", "-").out


def test_a_hint_is_for_one_film_and_is_never_overwritten(cli, loaded, hint):
    assert cli("translate", ".", "--tgt", "pl", "--hint", hint).status == 2
    assert "it is a hint" in cli("translate", "film.srt", "--tgt", "fr", "--hint", hint, "--overwrite").err
    assert "restée" in hint.read_text(encoding="utf-8")


@pytest.mark.parametrize("source", [(), ("--source", "film.srt")])
def test_repair_acts_on_a_hint_when_told_to_infer(cli, hint, source):
    write(Path("film.pl.srt"), srt("Byłem w domu."))
    arguments = "film.pl.srt", "--tgt", "pl", "--hint", hint, *source
    assert "inferred-disagreement" in cli("check", *arguments).out
    assert "Byłem" in cli("repair", *arguments, "-o", "-").out
    assert "Byłam" in cli("repair", *arguments, "-o", "-", "--infer").out
