from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans.dialogue import split_sentences
from subtrans.formats import Cue, Styled
from tests.dialogue.script import script, texts


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("I'm off. Lock up. Feed the cat.", ["I'm off.", "Lock up.", "Feed the cat."]),
        ("Ask Dr. Lee. It costs $3.50.", ["Ask Dr. Lee.", "It costs $3.50."]),
        ("J. R. Hale joined the U.S. Navy.", ["J. R. Hale joined the U.S. Navy."]),
        ("We left at 5 a.m. It was dark.", ["We left at 5 a.m.", "It was dark."]),
        ("So do I. Tom doesn't.", ["So do I.", "Tom doesn't."]),
        ("Try plan B. Go now.", ["Try plan B.", "Go now."]),
        ("Take No. 9. No. Walk.", ["Take No. 9.", "No.", "Walk."]),
        ('"Why?" she asked. "Why not?"', ['"Why?" she asked.', '"Why not?"']),
        ('You said "dad. " / And I left.', ['You said "dad."', "And I left."]),
        ('He said, "Go. " Then he left.', ['He said, "Go."', "Then he left."]),
        ("Well... maybe. Or... I don't know.", ["Well... maybe.", "Or... I don't know."]),
        ("If only... Never mind.", ["If only...", "Never mind."]),
        ("We waited / all night.", ["We waited all night."]),
        ("We waited for / Anna all night.", ["We waited for Anna all night."]),
        ("I went home / Then I slept", ["I went home", "Then I slept"]),
        ('"Ten years later" / Fine, go.', ['"Ten years later"', "Fine, go."]),
        ("I said <i>now</i>.", ["I said now."]),
        ("{\\an8}<b>Come home.</b>", ["Come home."]),
        ("I left (it was late) at once.", ["I left (it was late) at once."]),
        ("Answer the... / ...phone.", ["Answer the phone."]),
        ("She said 'don't run'.", ['She said "don\'t run".']),
        ("Tell 'em we're goin' to the boys' room.", ["Tell 'em we're goin' to the boys' room."]),
        ("Nice one 😀", ["Nice one"]),
        ("Find us at / www.example.com", ["Find us at"]),
        ("-5 degrees is cold.", ["-5 degrees is cold."]),
    ],
)
def test_sentences_in_one_cue(source, expected):
    assert texts(source) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("The man I met ¦ was your father.", ["The man I met was your father."]),
        ("The man ¦ I met was your father.", ["The man I met was your father."]),
        ("Stop. The man I met ¦ was tall. Go.", ["Stop.", "The man I met was tall.", "Go."]),
        ("I was followed... ¦ ...by a dog.", ["I was followed by a dog."]),
        ("I was followed… ¦ by a dog.", ["I was followed by a dog."]),
        ("I wonder... ¦ Let's eat.", ["I wonder...", "Let's eat."]),
        ("...and then we left.", ["and then we left."]),
        ("Go and ask Dr. ¦ Lee.", ["Go and ask Dr. Lee."]),
        ("It began in ¦ 1984.", ["It began in 1984."]),
        ("That was all ¦ 1984", ["That was all"]),
        ("I was going to-- ¦ Quiet!", ["I was going to--", "Quiet!"]),
        ("I was [coughs] going ¦ [thunder] ¦ home.", ["I was going home.", "coughs", "thunder"]),
        ("- Hi. / - I was going ¦ - to call. / - Sure.", ["Hi.", "I was going to call.", "Sure."]),
        ("I was going ¦ - No, you weren't.", ["I was going", "No, you weren't."]),
        ("ANNA: I was going ¦ TOM: no", ["I was going", "no"]),
        ("LONDON ¦ It rained. ¦ We hid.", ["London", "It rained.", "We hid."]),
        ("♪ Rain on my window ¦ all night long ♪", ["Rain on my window all night long"]),
        ("♪ Rain on my window ♪ ¦ ♪ all night long ♪", ["Rain on my window", "all night long"]),
    ],
)
def test_sentences_across_cues(source, expected):
    assert texts(source) == expected


@pytest.mark.parametrize(
    "source",
    ["♪♪", "...", "1984", "www.example.com", "😀", "Wh-wh... nnh?!", "Hm.", "J", "- Uh... / - Mm-hmm.", "3:15"],
)
def test_what_is_not_language_is_in_no_sentence(source):
    assert texts(source) == []


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Wh-wh-what?", "What?"),
        ("I-I-I can't.", "I can't."),
        ("I d-don't know.", "I don't know."),
        ("Re-read it, bye-bye.", "Re-read it, bye-bye."),
        ("Go one-on-one.", "Go one-on-one."),
        ("fired", "fired"),
    ],
)
def test_a_stammer_is_left_out(source, expected):
    assert texts(source) == [expected]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("GET OUT!", ["Get out!"]),
        ("I TOLD ANNA I'M WITH THE FBI.", ["I told Anna I'm with the FBI."]),
        ("ASK MR. McCOY ABOUT IT.", ["Ask Mr. Mccoy about it."]),
        ("THE MAN I MET ¦ WAS TALL. ¦ GO AWAY.", ["The man I met was tall.", "Go away."]),
        ("We saw Boston. ¦ I HATE BOSTON!", ["We saw Boston.", "I hate Boston!"]),
        ("I WILL ASK WILL. WILL BAKER? I WILL.", ["I will ask Will.", "Will Baker?", "I will."]),
        ("OK.", ["OK."]),
    ],
)
def test_capitals_become_ordinary_case(source, expected):
    assert texts(source, names=["Anna", "Will Baker"]) == expected


@pytest.mark.parametrize("source", ["- Ready? / - No.", "Ready? / - No.", "-Ready? -No.", ">> Ready? / >> No."])
def test_two_turns(source):
    first, second = split_sentences(script(source))
    assert (first.text, first.pieces[0].turn) == ("Ready?", 0)
    assert (second.text, second.pieces[0].turn, second.new_turn) == ("No.", 1, True)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("ANNA: Wait.", [("speech", "ANNA", "Wait.")]),
        ("Anna: Wait.", [("speech", "Anna", "Wait.")]),
        ("Anna: wait.", [("speech", "Anna", "wait.")]),
        ("Honestly: no.", [("speech", None, "Honestly: no.")]),
        ("[Anna] Wait.", [("speech", "Anna", "Wait.")]),
        ("- DR. LEE: / Wait.", [("speech", "DR. LEE", "Wait.")]),
        ("ANNA (softly): Wait.", [("sound", "ANNA", "softly"), ("speech", "ANNA", "Wait.")]),
        ("ANNA (V.O.): Wait.", [("speech", "ANNA", "Wait.")]),
        ("Interviewer: Why?", [("role", "Interviewer", "Interviewer"), ("speech", "Interviewer", "Why?")]),
        ("MAN 2: Why?", [("role", "MAN 2", "Man"), ("speech", "MAN 2", "Why?")]),
        ("[door slams] Who's there?", [("sound", None, "door slams"), ("speech", None, "Who's there?")]),
        ("[Sighs] Fine.", [("sound", None, "Sighs"), ("speech", None, "Fine.")]),
        ("(DOG BARKING)", [("sound", None, "dog barking")]),
        ("He said: no.", [("speech", None, "He said: no.")]),
        ("HE SAID: NO.", [("speech", None, "He said: no.")]),
        ("Remember: Nobody knows.", [("speech", None, "Remember: Nobody knows.")]),
        ("At 10:30 sharp.", [("speech", None, "At 10:30 sharp.")]),
        ("♪ Rain on my window ♪", [("lyric", None, "Rain on my window")]),
        ("# Rain on my window #", [("lyric", None, "Rain on my window")]),
    ],
)
def test_labels_and_kinds(source, expected):
    assert [(s.kind, s.label, s.text) for s in split_sentences(script(source))] == expected


@pytest.mark.parametrize("label", ["[James]", "dr lee:", "(James)", "Captain:"])
def test_the_cast_are_labels_however_they_are_written(label):
    assert texts(f"{label} Wait.", names=["James", "Dr. Lee", "Captain"]) == ["Wait."]


def test_a_label_holds_for_its_turn_only():
    sentences = split_sentences(script("ANNA: Wait. I have ¦ an idea. ¦ What is it? ¦ TOM: Tell. / - No."))
    assert [s.label for s in sentences] == ["ANNA", "ANNA", None, "TOM", None]
    assert [s.new_turn for s in sentences] == [True, False, False, True, True]


def test_voices_label_and_part_turns():
    cues = script("I was going ¦ to call ¦ but why / because")
    voices = [((0, "Anna"),), ((0, "Anna"),), ((0, "Tom"), (8, "Anna"))]
    sentences = split_sentences([replace(cue, voices=v) for cue, v in zip(cues, voices, strict=True)])
    assert [(s.label, s.text) for s in sentences] == [
        ("Anna", "I was going to call"),
        ("Tom", "but why"),
        ("Anna", "because"),
    ]


def test_a_stated_break_ends_a_sentence():
    assert texts("The man I met ¦ was tall.", breaks=[1]) == ["The man I met", "was tall."]


def test_a_quotation_over_several_sentences_is_marked():
    sentences = split_sentences(script('He said, "Stop. You did it. ¦ Go home." I went.'))
    assert [s.quoted for s in sentences] == [True, True, True, False]


def test_half_punctuated_file():
    source = "We drove all day ¦ Nobody spoke ¦ I slept like that ¦ Now we stop at ¦ Denver ¦ It was cold ¦ at night"
    assert texts(source) == [
        "We drove all day",
        "Nobody spoke",
        "I slept like that",
        "Now we stop at Denver",
        "It was cold at night",
    ]


def test_no_sentence_spans_more_than_four_cues():
    sentences = split_sentences(script("We saw ¦ " + " ¦ ".join(["one more hill,"] * 10)))
    assert max(len(s.cues) for s in sentences) <= 4
    assert [cue for s in sentences for cue in s.cues] == list(range(11))


def test_speech_recognition_output_is_cut_at_pauses():
    times = [(0, 2), (2, 4), (5, 7), (7, 9)]
    source = "so we took the ¦ early train ¦ nobody else ¦ got on"
    assert texts(source, times) == ["so we took the early train", "nobody else got on"]


def test_cues_are_taken_in_the_order_spoken():
    assert texts("was tall. ¦ The man", [(2, 4), (0, 2)]) == ["The man was tall."]


def test_simultaneous_cues_are_never_merged():
    assert texts("The man ¦ over here!", [(0, 3), (1, 4)]) == ["The man", "over here!"]
    assert texts("The man ¦ was tall.", [(0, 2.1), (2, 4)]) == ["The man was tall."]


def test_tracks_are_apart_and_frozen_cues_are_skipped():
    first, sign, shadow, drawing, last = script("The man ¦ no entry ¦ no entry ¦ m 0 0 line ¦ was tall.")
    cues = [first, replace(sign, track="1"), replace(shadow, track="2"), replace(drawing, frozen=True), last]
    cues[-1] = replace(last, start=2100)
    assert [s.text for s in split_sentences(cues)] == ["The man was tall.", "no entry", "no entry"]


@pytest.mark.parametrize(
    ("language", "source", "expected"),
    [
        ("pl", "Byłem np. u prof. Nowaka. ¦ Powiedziałam: Nie.", ["Byłem np. u prof. Nowaka.", "Powiedziałam: Nie."]),
        ("de", "Kommen Sie am 3. Mai mit dem ¦ Zug? / -Ja.", ["Kommen Sie am 3. Mai mit dem Zug?", "Ja."]),
        ("fr", "« Pars ! » Tu viens, M. Roy\u00a0? Non.", ["« Pars ! »", "Tu viens, M. Roy ?", "Non."]),
        ("pt-BR", "A Sra. Lima ¦ chegou. Vamos.", ["A Sra. Lima chegou.", "Vamos."]),
    ],
)
def test_other_languages(language, source, expected):
    assert texts(source, language=language) == expected


@pytest.mark.parametrize("unit", ["and then we ran, ", "word ", "xa", "Go. ", "Al: go\n", "[oh] no ", "w-w-we "])
def test_a_huge_cue_is_cut_and_loses_nothing(unit):
    plain = unit * (20_000 // len(unit))
    sentences = split_sentences([Cue(0, 1000, Styled(plain))])
    assert max(len(s.text) for s in sentences) <= 400
    assert sum(s.text.count(unit.strip()[-1]) for s in sentences) >= plain.count(unit.strip()[-1]) - 1


TOKENS = [*'\n\n   -.,?!"[]()♪:…İß', "...", "- ", "ANNA: ", "Man: ", "w-", "we", "The", "GO", "Dr.", "1984", "\u00a0"]
TOKENS += ["[...]", "[SPEAKER_01]:", "¶"]
any_cues = st.lists(st.lists(st.sampled_from(TOKENS), max_size=14).map("".join), max_size=5).map(
    lambda plains: [Cue(2000 * n, 2000 * n + 1900, Styled(plain)) for n, plain in enumerate(plains)]
)


@given(any_cues)
def test_a_sentence_is_its_pieces_and_pieces_never_overlap(cues):
    covered = []
    for sentence in split_sentences(cues):
        parts = [cues[piece.cue].text.plain[piece.start : piece.end] for piece in sentence.pieces]
        assert all(part and part == part.strip() for part in parts)
        assert sentence.text.lower() == " ".join(" ".join(parts).split()).lower()
        covered += [(piece.cue, place) for piece in sentence.pieces for place in range(piece.start, piece.end)]
    assert len(covered) == len(set(covered))


def test_a_label_matches_the_cast_whatever_its_punctuation():
    (sentence,) = split_sentences([Cue(0, 2000, Styled("[mary-jane] Wait."))], names=["Mary Jane"])
    assert (sentence.label, sentence.text) == ("mary-jane", "Wait.")


@pytest.mark.parametrize("address", ["www.example.com", "www.example.com!", "example.com.", "al@example.com."])
def test_a_line_that_is_only_an_address_is_not_translated(address):
    assert [each.text for each in split_sentences([Cue(0, 2000, Styled(f"Thanks\n{address}"))])] == ["Thanks"]
