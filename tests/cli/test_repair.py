from pathlib import Path

from tests.fakes import srt, write

META = "characters: {Anna: female}\nlines: [{cues: 1, speaker: Anna}]\n"


def test_check_lists_what_repair_mends(cli):
    write(Path("film.pl.srt"), srt("Byłem w [red]domu\x1b[2J.", "Dobranoc."))
    write(Path("film.meta.yaml"), META)
    checked = cli("check", "film.pl.srt", "--tgt", "pl")
    assert checked.status == 3
    assert "cue 1: disagreement: Byłem w" in checked.out
    assert "\x1b" not in checked.out

    assert cli("repair", "film.pl.srt", "--tgt", "pl", "-o", "new.srt").status == 0
    assert "Byłam w" in Path("new.srt").read_text(encoding="utf-8")
    assert cli("check", "new.srt", "--tgt", "pl", "--speaker-meta", "film.meta.yaml").status == 0
    assert "--overwrite" in cli("repair", "film.pl.srt", "--tgt", "pl", "-o", "new.srt").err


def test_a_language_without_rules_is_refused(cli):
    run = cli("check", "-", "--tgt", "es", stdin=srt("Hola."))
    assert (run.status, "no rules for es" in run.err) == (2, True)
