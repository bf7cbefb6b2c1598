from pathlib import Path
from unicodedata import normalize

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


def test_check_shows_the_mended_line_and_names_the_cue_that_is_too_wide(cli):
    wide = "w którym mieszka cała moja rodzina od wielu lat. Tak."
    write(Path("film.pl.srt"), srt("Byłem w domu,", wide))
    write(Path("film.meta.yaml"), META.replace("cues: 1", "cues: 1-2"))
    run = cli("check", "film.pl.srt", "--tgt", "pl", "--max-cps", "30")
    mended, change, too_wide, _ = run.out.splitlines()[1:]
    assert mended.startswith("    mended: Byłam w domu, w którym")
    assert (change, too_wide) == ("    change: 'Byłem' -> 'Byłam'", f"film.pl.srt: cue 2: line-length: {wide}")
    assert "1 cue too wide for the screen (line-length): cue 2\n" in run.err


def test_a_file_that_is_named_as_another_language_is_refused(cli):
    write(Path("film.pl.srt"), srt("Byłem w domu."))
    run = cli("check", "film.pl.srt", "--tgt", "de")
    assert (run.status, "it is in pl, but --tgt is de" in run.err) == (2, True)


def test_accents_that_are_stored_apart_hide_no_fault(cli):
    def apart(text):
        return normalize("NFD", text)

    write(Path("film.pl.srt"), srt(apart("Śpię, gdzie <i>byłeś</i> późno?"), apart("Żółć.")))
    write(Path("film.meta.yaml"), "lines: [{cues: 1, addressee_gender: female}]")
    mended = cli("repair", "film.pl.srt", "--tgt", "pl", "-o", "-").out
    assert apart(mended) == srt(apart("Śpię, gdzie <i>byłaś</i> późno?"), apart("Żółć."))
    assert apart("Żółć.") in mended


def test_a_label_that_only_the_translation_has_counts_with_a_source_too(cli):
    write(Path("film.srt"), srt("I was at home."))
    write(Path("film.pl.srt"), srt("ANNA: Byłem w domu."))
    write(Path("meta.yaml"), "characters: {Anna: female}")
    assert "ANNA: Byłam" in cli("repair", "film.pl.srt", "--tgt", "pl", "--source", "film.srt", "-o", "-").out
