"""`check` as a quality check, and both commands on folders."""

import json
from pathlib import Path

import pytest

from tests.batch.project import timed
from tests.batch.videos import video
from tests.fakes import srt, write
from tests.formats.samples import ttml

META = "characters: {Oscar: male, Nina: female}\nglossary: {night ferry: {pl: nocny prom}}\n"


def found(cli, english, polish, *options, language="pl"):
    """The exit status and the findings, for two files' contents."""
    write(Path("meta.yaml"), META)
    source = ["--source", write(Path("film.srt"), english)] if english else []
    run = cli("check", write(Path("new.srt"), polish), "--tgt", language, "--json", *source, *options)
    return run.status, json.loads(run.out)["findings"]


@pytest.mark.parametrize(
    ("english", "polish", "flag"),
    [
        ("It weighs 120 kilos.", "Waży 12 kilo.", "lost-number"),
        ("We called Oscar twice.", "Dzwoniliśmy dwa razy.", "lost-name"),
        ("Sit down, Oscar.", "Siadaj, Oskar.", "lost-name"),
        ("Sit down, Oscar.", "Siadaj, Nina.", "lost-name"),
        ("The night ferry is late.", "Wieczorny statek się spóźnia.", "glossary"),
        ("Bring two clean towels.", "Bring two clean towels.", "untranslated"),
        ("Let's go!", "Let's go!", "untranslated"),
        ("Nobody came.", "Where are the others?", "untranslated"),
        ("Lock the door, feed the cat and water the plants.", "Zamknij drzwi.", "lost-clause"),
        ("Nobody came.", "Nikt ⁇ nie przyszedł.", "garbled"),
    ],
)
def test_lost_content_is_a_fault(cli, english, polish, flag):
    status, findings = found(cli, srt("Nina is asleep.", english), srt("Nina śpi.", polish))
    assert (status, [(each["flag"], each["cue"]) for each in findings if each["fault"]]) == (3, [(flag, 2)])


@pytest.mark.parametrize(
    ("english", "polish"),
    [
        (["It weighs 2 kilos."], ["Waży dwa kilo."]),
        (["Sit down, Oscar."], ["Siadaj."]),
        (["We called Oscar.", "Nobody answered."], ["Dzwoniliśmy.", "Oscar nie odebrał."]),
        (["We took the night ferry."], ["Płynęliśmy nocnym promem."]),
        (["Nobody came.", "Oh, yeah. Okay."], ["Nikt nie przyszedł."]),
        (["♪ Where are you now ♪", "OK."], ["♪ Where are you now ♪", "OK."]),
    ],
)
def test_what_subtitlers_do_is_no_fault(cli, english, polish):
    assert found(cli, srt(*english), srt(*polish)) == (0, [])


def test_a_neighbour_s_own_number_excuses_nothing(cli):
    _, findings = found(cli, srt("I paid 300.", "She paid 300."), srt("Dałem 30.", "Ona dała 300."))
    assert [(each["flag"], each["cue"], each["detail"]) for each in findings] == [("lost-number", 1, "lacks 300")]


@pytest.mark.parametrize("late", [0, 2])
def test_a_missing_cue_even_inside_a_sentence(cli, late):
    rows = [
        (1, 2.2, "Nobody came.", "Nikt nie przyszedł."),
        (3, 5.7, "The man who sold us the boat", "Człowiek, który sprzedał łódź,"),
        (6, 8, "has left the country.", ""),
        (11, 12.5, "Close the window.", ""),
        *((14 + n * n / 2 + 2 * n, 15.5 + n * n / 2 + 2 * n, "It is raining.", "Pada deszcz.") for n in range(1, 8)),
    ]
    polish = timed(*((start + late, end + late, text) for start, end, _, text in rows if text))
    status, findings = found(cli, timed(*(row[:3] for row in rows)), polish)
    missing = [(each["cue"], each["source"]) for each in findings if each["flag"] == "missing"]
    assert (status, missing) == (3, [(3, "has left the country."), (4, "Close the window.")])


def test_times_are_reported_but_are_no_fault(cli):
    cues = (1, 1.5, "Tak."), (2, 10, "Nie."), (9, 11, "Może."), (9, 11, "{\\an8}Wyżej."), (12, 13, "")
    status, findings = found(cli, "", timed(*cues, (14, 15, "To zdanie jest za długie.")))
    assert status == 0
    assert [(each["cue"], each["flag"], each["detail"]) for each in findings] == [
        (1, "too-short", "lasts 0.5 s; the least is 0.83 s"),
        (2, "too-long", "lasts 8 s; the most is 7 s"),
        (3, "overlap", "starts 1 s before cue 2 ends"),
        (5, "empty", ""),
        (6, "reading-speed", "25.0 characters a second; cut 8 to reach 17"),
    ]
    assert found(cli, "", timed(*cues), "--fail-on", "empty")[0] == 3


@pytest.mark.parametrize(
    ("language", "wrong", "right", "advice"),
    [
        ("pl", ["Nie wiem..."], ["Nie wiem…"], "write … for ..."),
        ("pl", ["Ale ja--"], ["Ale ja…"], "write … for --"),
        ("pl", ["Wiem…", "…że kłamie."], ["Wiem,", "że kłamie."], "just continues"),
        ("pl", ['To "dom".'], ["To „dom”."], "quote with"),
        ("pl", ["Kto  tam ?"], ["Kto tam?"], "remove the space before '?'; remove a doubled"),
        ("de", ["- Ja.\n- Nein."], ["-Ja.\n-Nein."], "with '-'"),
        ("fr", ["Qui est là?"], ["Qui est là\xa0?", "Il est 10:30."], "put a space before '?'"),
        ("pt-BR", ["Sim.\n- Não."], ["- Sim.\n- Não."], "with '- '"),
    ],
)
def test_typography(cli, language, wrong, right, advice):
    assert advice in found(cli, "", srt(*wrong), language=language)[1][0]["detail"]
    assert found(cli, "", srt(*right), language=language) == (0, [])


def library():
    write(Path("films/a/one.en.srt"), srt("I was at home.", "It costs 40 euros."))
    write(Path("films/a/one.en.forced.srt"), srt("Danger."))
    write(Path("films/a/one.pl.srt"), srt("Byłem w domu.", "Kosztuje 14 euro."))
    write(Path("films/a/one.de.srt"), srt("Ich war da."))
    write(Path("films/a/one.meta.yaml"), "lines: [{time: 0:00-0:06, speaker_gender: female}]")
    write(Path("films/two.pl.ttml"), ttml('<div><p begin="1s" end="3s">Dobranoc.</p></div>'))


def test_a_folder_is_paired_by_name(cli):
    library()
    write(Path("films/bad.pl.srt"), "nothing")
    run = cli("check", "films", "--tgt", "pl", "--json", "--report", "logs/qc.html")
    bad, two, one = map(json.loads, run.out.splitlines())
    assert (run.status, [each["status"] for each in (bad, two, one)]) == (1, ["failed", "passed", "faulty"])
    assert (one["source"], {"disagreement", "lost-number"} <= set(one["flags"])) == ("films/a/one.en.srt", True)
    assert two["notes"] == [
        "the file's xml:lang says en, not pl",
        "no English file has its name, so nothing was compared",
    ]
    assert 'title="lacks 40"' in Path("logs/a/one.pl.srt.qc.html").read_text(encoding="utf-8")


def test_the_english_may_be_in_a_video(cli):
    video("films/one.mkv", ("eng", srt("It costs 40 euros.")))
    video("films/two.mkv")
    for name in ("one", "two"):
        write(Path(f"films/{name}.pl.srt"), srt("Kosztuje 14 euro."))
    one, two = map(json.loads, cli("check", "films", "--tgt", "pl", "--json").out.splitlines())
    assert (one["source"], "lost-number" in one["flags"], two["status"]) == ("films/one.mkv", True, "passed")


def test_the_english_may_be_in_another_folder(cli):
    write(Path("english/deep/one.srt"), srt("It costs 40 euros."))
    write(Path("polish/one.pl.srt"), srt("Kosztuje 14 euro."))
    for path in ("polish", "polish/one.pl.srt"):
        assert (
            "lost-number: Kosztuje 14 euro.\n    lacks 40"
            in cli("check", path, "--tgt", "pl", "--source", "english").out
        )
    write(Path("polish/two.pl.srt"), srt("Tak."))
    assert "has no English subtitles" in cli("check", "polish", "--tgt", "pl", "--source", "english").err


def test_a_folder_is_repaired_into_another(cli):
    library()
    for _ in range(2):
        assert cli("repair", "films", "--tgt", "pl", "-o", "films/fixed", "--overwrite").status == 0
    assert "Byłam" in Path("films/fixed/a/one.pl.srt").read_text(encoding="utf-8")
    assert Path("films/fixed/two.pl.ttml").read_bytes() == Path("films/two.pl.ttml").read_bytes()
    assert not Path("films/fixed/fixed").exists()
    assert "it is an input" in cli("repair", "films", "--tgt", "pl", "-o", "films", "--overwrite").err


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (["--tgt", "pl", "-o", "one.srt"], 2, "-o must be a folder"),
        (["--tgt", "pl", "-o", "-", "--json"], 2, "cannot share"),
        (["--tgt", "pl", "-o", "out", "--source", "films/a/one.en.srt"], 2, "--source must be a folder"),
        (["--tgt", "fr", "-o", "out"], 1, "named as fr"),
    ],
)
def test_wrong_uses_of_a_folder(cli, options, status, message):
    library()
    run = cli("repair", "films", *options)
    assert (run.status, message in run.err) == (status, True)


def test_repair_changes_one_word_of_ttml(cli):
    content = ttml('<div><p begin="1s" end="3s"><span xml:id="a">Byłem</span><br/>w domu &amp; spał.</p></div>')
    write(Path("film.pl.dfxp"), content)
    write(Path("film.meta.yaml"), "lines: [{cues: 1, speaker_gender: female}]")
    assert cli("repair", "film.pl.dfxp", "--tgt", "pl", "-o", "-").out == content.replace("Byłem", "Byłam")
