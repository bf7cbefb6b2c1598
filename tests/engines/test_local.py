from dataclasses import replace

import pytest

from subtrans.engines import Hypothesis, Request, Search, Trial, load_engine
from subtrans.engines.conversion import convert
from subtrans.engines.guards import translate_guarded
from subtrans.engines.manifest import Manifest
from subtrans.flags import Flag
from subtrans.tags import Tags
from tests.engines import lookalikes

HOME = Request("I was at home.")
LINES = [
    "Hm.",
    "I was at home.",
    "Where were you?",
    "quixotic zeugma",
    "and and and and and",
    "Nobody in this village has ever seen the sea, and nobody wants to.",
]


def best(engine, text, names=()):
    [draft] = translate_guarded(engine, [Request(text, names=names)])
    assert draft.flags == ()
    return draft.hypotheses[0].text


def test_known_sentences(polish):
    """Other instruction sets round otherwise, so only what every good wording has is asked for."""
    assert best(polish, HOME.text).endswith(" w domu.")


def test_known_sentences_in_french(french):
    assert best(french, HOME.text).endswith((" à la maison.", " chez moi."))


@pytest.mark.parametrize("search", Search)
def test_results_do_not_depend_on_the_batch(polish, search):
    requests = list(map(Request, LINES))
    together = polish.translate(requests, search)
    alone = [polish.translate([request], search)[0] for request in requests]
    assert [[h.text for h in each] for each in together] == [[h.text for h in each] for each in alone]


def test_a_wide_search_gives_several(polish):
    assert len(polish.translate([HOME], Search.WIDE)[0]) > 1


def test_the_default_beam_is_2_and_each_width_keeps_its_own_drafts(polish, standin):
    engines = [load_engine(str(standin), "pl", beam=1), polish, load_engine(str(standin), "pl", beam=3)]
    assert [len(engine.translate([HOME])[0]) for engine in engines] == [1, 2, 3]
    assert len({engine.fingerprint for engine in engines}) == 3


def test_a_word_is_translated_even_if_the_target_vocabulary_lacks_one_of_its_letters(tmp_path, monkeypatch):
    engine = load_engine(str(lookalikes.quickmt(tmp_path / "model")), "pl")
    assert not engine._knows("q")
    table = {"Quiet, I have a question.": "Cicho, mam pytanie.", "Ask Tom.": "Spytaj Toma."}
    monkeypatch.setattr(engine, "_decode", lambda jobs, _: [(job, [Hypothesis(table[job.text])]) for job in jobs])
    assert best(engine, "Quiet, I have a question.") == "Cicho, mam pytanie."
    assert best(engine, "Ask Quinn.", ("Quinn",)) == "Spytaj Quinn."


def test_a_dropped_clause_or_a_copied_quotation_is_tried_in_parts(tmp_path, monkeypatch):
    engine = load_engine(str(lookalikes.quickmt(tmp_path / "model")), "pl")
    table = {
        "The tea was cold,": "Herbata była zimna,",
        "the bread was old": "chleb był stary",
        "and we left.": "i wyszliśmy.",
    }
    table |= {" ".join(table): "Herbata stygła.", "Free tea for all": "Herbata dla wszystkich"}
    monkeypatch.setattr(engine, "_can_copy", str.isascii)
    monkeypatch.setattr(engine, "_count", lambda text: len(text.split()))
    monkeypatch.setattr(
        engine, "_decode", lambda jobs, _: [(job, [Hypothesis(table.get(job.text, job.text))]) for job in jobs]
    )
    assert (
        best(engine, "The tea was cold, the bread was old and we left.")
        == "Herbata była zimna, chleb był stary i wyszliśmy."
    )
    assert best(engine, '"Free tea for all"') == '"Herbata dla wszystkich"'


def test_each_translation_is_told_as_it_comes(polish):
    requests, told = list(map(Request, LINES[1:3])), []
    found = polish.translate(requests, advance=lambda _, early=None: told.append(early))
    assert dict(told) == {request: hypotheses[0].text for request, hypotheses in zip(requests, found, strict=True)}


def test_progress_counts_every_request(polish):
    counts = []
    polish.translate(
        [*map(Request, LINES), HOME, Request("1984"), Request(""), Request("Oh \ud800")],
        advance=lambda count, *_: counts.append(count),
    )
    assert sum(counts) == len(LINES) + 4


@pytest.mark.parametrize("engine", ["polish", "french"])
@pytest.mark.parametrize(
    ("text", "names", "kept"),
    [
        ("Zoë and Çelik left.", (), ["Zoë", "Çelik"]),
        ("I like Björk.", (), ["Björk"]),
        ("Ask Hope Baker.", ("Hope Baker",), ["Hope Baker"]),
        ("Write to me at zoe_9@example.org today 😀", (), ["zoe_9@example.org", "😀"]),
        ("Read more at: https://example.com/a~b?c=1", (), ["https://example.com/a~b?c=1"]),
        ("He lives in 東京.", (), ["東京"]),
        ("😀", (), ["😀"]),
    ],
)
def test_what_the_model_cannot_spell_comes_through(request, engine, text, names, kept):
    translation = best(request.getfixturevalue(engine), text, names)
    assert all(word in translation for word in kept)


@pytest.mark.parametrize("text", ["At first, I was afraid.", "My sister is naive.", "Be or not to be.", "It works."])
def test_letters_that_t5_lacks_leave_no_mark(french, text):
    assert "⁇" not in best(french, text)


@pytest.mark.parametrize("text", ["Tom is at home, the children are not. " * 60, "the end " * 300, "xq" * 900], ids=len)
def test_all_of_a_long_input_reaches_the_model(polish, monkeypatch, text):
    def copy(jobs, search):
        assert max(job.tokens for job in jobs) <= 100
        return [(job, [Hypothesis(job.text)]) for job in jobs]

    monkeypatch.setattr(polish._decoder, "decode", copy)
    [[hypothesis]] = polish.translate([Request(text)])
    assert hypothesis.text.replace(" ", "") == text.replace(" ", "")


def test_input_past_the_limit_is_flagged(polish):
    assert translate_guarded(polish, [Request("word " * 20_000)])[0].flags == (Flag.UNTRANSLATED,)


def test_a_score_is_that_of_the_search(polish):
    [[hypothesis, _]] = polish.translate([HOME])
    right, wrong = polish.score([Trial(HOME, hypothesis.text), Trial(HOME, "Lubię koty.")])
    assert right.mean == pytest.approx(hypothesis.score, abs=0.02)
    assert right.mean > wrong.mean


def test_context_changes_a_score_and_is_not_counted(polish):
    plain = Trial(HOME, "Byłam w domu.")
    after = replace(plain, before=(("I was tired.", "Byłam zmęczona."),))
    scores = polish.score([plain, after])
    assert len({score.tokens for score in scores}) == 1
    assert len({score.total for score in scores}) == 2


def test_any_length_can_be_scored(polish):
    plain = Trial(HOME, "Byłam w domu.")
    crowded = replace(plain, before=(("Yes. " * 600, "Tak. " * 600),))
    scores = polish.score([plain, crowded, Trial(Request("Yes. " * 600), "Tak. " * 600), Trial(HOME, "")])
    assert scores[0] == scores[1]
    assert scores[2].tokens > 1200
    assert scores[3].tokens == 1


def test_only_a_trained_model_reads_tags_and_context(tmp_path):
    convert(lookalikes.marian(tmp_path / "checkpoint"), tmp_path / "model")
    stock = load_engine(str(tmp_path / "model"), "pl")
    fingerprint = stock.fingerprint
    Manifest("marian", ("pl",), {"speaker_gender": ["female"]}, context=1).write(tmp_path / "model")
    trained = load_engine(str(tmp_path / "model"), "pl")
    requests = [HOME, replace(HOME, tags=Tags("female")), replace(HOME, context=("Where were you?",))]
    for engine, distinct in (stock, 1), (trained, 3):
        assert len(set(map(engine.key, requests))) == distinct
        assert len(set(engine.score([Trial(request, "Byłam w domu.") for request in requests]))) == distinct
    assert trained.fingerprint != fingerprint
