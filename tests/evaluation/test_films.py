import pytest
import sacrebleu

from subtrans import Options
from subtrans.evaluation.films import evaluate_films
from subtrans.evaluation.forms import Tally
from subtrans.flags import Flag
from tests.evaluation.test_alignment import babble
from tests.fakes import srt, write


@pytest.fixture
def measure(tmp_path):
    def run(*systems, language="pl", meta=None, alignment=None, **others):
        files = {name: write(tmp_path / f"{name}.srt", srt(*texts)) for name, texts in others.items()}
        paths = [write(tmp_path / f"{number}.srt", srt(*texts)) for number, texts in enumerate(systems)]
        speaker_meta = write(tmp_path / "cast.yaml", meta) if meta else None
        return evaluate_films(paths, language, Options(), speaker_meta=speaker_meta, alignment=alignment, **files)

    return run


def spoiled(lines):
    return [" ".join([*line.split()[:-1], "qqq"]) for line in lines]


def test_scores_and_signatures_are_sacrebleus(measure):
    lines = babble(20)
    (system,) = measure(spoiled(lines), reference=lines).systems
    for name, metric in (("bleu", sacrebleu.BLEU()), ("chrf", sacrebleu.CHRF(word_order=2))):
        assert system.scores[name].score == pytest.approx(metric.corpus_score(spoiled(lines), [lines]).score)
        assert system.scores[name].signature == str(metric.get_signature())


def test_missing_and_extra_cues_both_cost(measure):
    lines = babble(20)
    whole, short, long = measure(lines, lines[:15], lines + babble(5, seed=1), reference=lines).systems
    assert (short.missing_cues, short.extra_cues, long.missing_cues, long.extra_cues) == (5, 0, 0, 5)
    for metric in ("bleu", "chrf"):
        assert whole.scores[metric].score == pytest.approx(100)
        assert max(short.scores[metric].score, long.scores[metric].score) < 97


def test_the_bootstrap_tells_a_better_system_from_an_identical_one(measure):
    lines = babble(40)
    first, same, better = measure(spoiled(lines), spoiled(lines), lines, reference=lines).systems
    assert (first.scores["chrf"].p, same.scores["chrf"].p) == (None, 1)
    assert better.scores["chrf"].p < 0.01 < first.scores["chrf"].interval
    assert "bs:1000" in better.scores["bleu"].signature


def test_a_drifting_reference_is_noticed_and_paired_by_content(measure):
    lines = babble(60)
    drifting = lines[:10] + lines[14:]
    found = measure(lines, reference=drifting)
    assert (found.alignment, found.systems[0].extra_cues) == ("content", 4)
    forced = measure(lines, reference=drifting, alignment="time")
    assert forced.systems[0].scores["chrf"].score < 40 < 90 < found.systems[0].scores["chrf"].score
    assert "at the same times" in found.notes[0] and forced.notes == found.notes


def test_another_film_is_noticed(measure):
    found = measure(babble(60), reference=babble(60, seed=1))
    assert found.alignment == "time" and "than chance" in found.notes[0]


def test_avoiding_a_form_is_no_success(measure):
    reference = ["Byłam w domu.", "Kupiłam chleb.", "Zgubiłam klucz.", "Spałam długo.", "Pada deszcz."]
    output = ["Byłam w domu.", "Kupiłem chleb.", "Klucz zginął.", "To był długi sen.", "Pada deszcz."]
    assert measure(output, reference=reference).systems[0].tags == {"speaker_gender": Tally(4, 50, 50, 25)}


def test_two_speakers_in_a_cue_are_two_cases(measure):
    found = measure(["- Byłem tam.\n- Też tam byłem."], reference=["- Byłem tam.\n- Też tam byłam."])
    assert found.systems[0].tags["speaker_gender"] == Tally(2, 100, 50, 50)


def test_tags_are_measured_against_the_cast_without_a_reference(measure):
    meta = "characters: {Ola: female}\nlines: [{cues: 1-4, speaker: Ola}]"
    found = measure(["Byłam w domu.", "Kupiłem chleb.", "Pada.", "Zimno.", "Spałem."], meta=meta)
    assert found.systems[0].cast["speaker_gender"] == Tally(4, 50, 50, 25)


def test_pronouns(measure):
    source = ["I found it.", "I sold it.", "I washed it.", "Good night."]
    reference = ["Ich habe ihn gefunden.", "Ich habe ihn verkauft.", "Ich habe ihn gewaschen.", "Gute Nacht."]
    output = ["Ich habe ihn gefunden.", "Ich habe es verkauft.", "Ich habe gewaschen.", "Gute Nacht."]
    pronouns = measure(output, language="de", reference=reference, source=source).systems[0].pronouns
    assert (pronouns.cases, round(pronouns.coverage), pronouns.accuracy) == (3, 67, 50)


def test_terms_may_be_inflected_but_not_changed(measure):
    source = ["I saw Marta.", "Go with Marta.", "Where is Marta?", "Ask Marta.", "The airlock!", "Open the airlock."]
    output = ["Widzę Martę.", "Idź z Martą.", "Gdzie jest Marta?", "Spytaj Zosi.", "Właz!", "Otwórz śluzę."]
    terms = measure(output, source=source, meta="glossary: {airlock: {pl: śluza}}").systems[0].terms
    assert (terms.terms, terms.uses, terms.varying) == (2, 6, {"Marta": (3, 4), "śluza": (1, 2)})


def test_cues_over_the_limits(measure):
    found = measure(["a" * 43, "a\nb\nc", f"{'a' * 30}\n{'b' * 30}", f"<i>{'a' * 42}</i>"])
    assert found.systems[0].over_limits == {Flag.LINE_LENGTH: 1, Flag.LINE_COUNT: 1, Flag.READING_SPEED: 1}


def test_a_language_without_rules_still_gets_scores(measure):
    found = measure(["Hola a todos."], language="es", reference=["Hola a todos."])
    assert found.systems[0].scores["chrf"].score == 100 and "only in pl" in found.notes[0]
