import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans import formats
from subtrans.dialogue import split_sentences
from subtrans.formats import Cue, Span, Styled
from subtrans.layout import Limits, place
from tests.dialogue.script import script
from tests.dialogue.test_splitting import any_cues
from tests.layout.shown import shown


def placed(source, translations, language="pl", times=None):
    cues = script(source, times)
    translations = [translations] if isinstance(translations, str) else translations
    return shown(source, place(cues, split_sentences(cues), translations, language, Limits()))


@pytest.mark.parametrize(
    ("source", "translations", "expected"),
    [
        ("I'm off. Lock up.", ["Idę.", "Zamknij."], "Idę. Zamknij."),
        ("I'm off. Lock up.", [None, "Zamknij."], "I'm off. Zamknij."),
        ("We waited / all night.", "Czekaliśmy całą noc.", "Czekaliśmy całą noc."),
        ("We waited all night", "Czekaliśmy całą noc.", "Czekaliśmy całą noc"),
        ("We waited all night,", "Czekaliśmy całą noc.", "Czekaliśmy całą noc,"),
        ("We waited", "Czekaliśmy…", "Czekaliśmy"),
        ("We waited...", "Czekaliśmy.", "Czekaliśmy…"),
        ("We waited.", "- Czekaliśmy", "Czekaliśmy."),
        ("Cats, dogs and so on", "Koty, psy itd.", "Koty, psy itd."),
        ("...and we left.", "I wyszliśmy.", "…i wyszliśmy."),
        ("...then Anna left.", "Anna wyszła.", "…Anna wyszła."),
        ("But isn't it -", "Ale czy to nie.", "Ale czy to nie -"),
        ("Answer the... / ...phone.", "Odbierz telefon.", "Odbierz… / …telefon."),
        ("She said 'run'.", 'Rzekła "biegnij".', "Rzekła „biegnij”."),
        ('"Stop.', "»", '"Stop.'),
        ("GET OUT!", "Wynoś się!", "WYNOŚ SIĘ!"),
        ("ANNA: Wait.", "Czekaj.", "ANNA: Czekaj."),
        ("MAN 2: Wait.", ["Mężczyzna.", "Czekaj."], "MĘŻCZYZNA 2: Czekaj."),
        ("[door slams] Who's there?", ["Trzask drzwi.", "Kto tam?"], "[trzask drzwi] Kto tam?"),
        ("♪ Rain on my window ♪", "Deszcz na szybie.", "♪ Deszcz na szybie ♪"),
        ("♪ Rain ♪ / ♪ Snow ♪", ["Deszcz", "Śnieg"], "♪ Deszcz ♪ / ♪ Śnieg ♪"),
        ("Wh-wh-what?", "Co?", "C-c-co?"),
        ("I d-don't know.", "Ja nie wiem.", "Ja n-nie wiem."),
        ("I d-don't.", "Nie.", "N-Nie."),
        ("Hm. Fine. 😀", "Dobrze.", "Hm. Dobrze. 😀"),
        ("- Hm. / - What?", "Co?", "- Hm. / - Co?"),
        ("Anna: Yes. / Tom: No.", ["Tak.", "Nie."], "Anna: Tak. / Tom: Nie."),
        ("Ask Zoë and Çelik.", "Zapytaj Zoë i Çelika.", "Zapytaj Zoë i Çelika."),
    ],
)
def test_one_cue(source, translations, expected):
    assert placed(source, translations) == expected


def test_untouched_cues_are_absent():
    cues = script("♪♪ ¦ We waited / all night. ¦ Taxi! ¦ Go.")
    assert list(place(cues, split_sentences(cues), [None, "Taxi!", "Idź."], "pl", Limits())) == [3]


@pytest.mark.parametrize("source", ["- Ready? / - No.", "Ready? / - No.", "–Ready? –No."])
@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("pl", "- A? / - B."),
        ("de", "-A? / -B."),
        ("fr", "- A~? / - B."),
        ("pt-BR", "- A? / - B."),
        ("sw", "- A? / - B."),
    ],
)
def test_dashes(source, language, expected):
    assert placed(source, ["A?", "B."], language) == expected


def test_two_turns_keep_a_line_each_even_if_one_is_too_long():
    long = "Czy wszyscy są już gotowi do wyjścia z tego domu?"
    assert placed("- Ready? / - No.", [long, "Nie."]) == f"- {long} / - Nie."


@pytest.mark.parametrize("translation", ['Aa "bb".', "Aa « bb ».", "Aa „bb“.", "Aa »bb«.", "Aa “bb”.", "Aa bb."])
@pytest.mark.parametrize(
    ("language", "expected"), [("pl", "Aa „bb”."), ("de", "Aa „bb“."), ("fr", "Aa «~bb~»."), ("pt-BR", "Aa “bb”.")]
)
def test_quotes(translation, language, expected):
    assert placed("She said “run”.", translation, language) == expected


@pytest.mark.parametrize(
    ("source", "translations", "expected"),
    [
        ('"Stop. Go home."', ['"Stój".', "Idź do domu."], "„Stój. Idź do domu.”"),
        ('He said: "Stop it now."', "Rzekł: Przestań już.", "Rzekł: „Przestań już.”"),
        ("Stop.", '"Stój."', "Stój."),
        ("Read Emma.", 'Czytaj "Emmę".', "Czytaj „Emmę”."),
        ("He is 5'10\" tall.", "Ma 5'10\" wzrostu.", "Ma 5'10\" wzrostu."),
    ],
)
def test_quotes_that_a_model_loses_or_invents(source, translations, expected):
    assert placed(source, translations) == expected


@pytest.mark.parametrize(
    ("source", "translations", "expected"),
    [
        ("What?! At 10:30; yes.", ["Quoi ?!", "À 10:30; oui."], "Quoi~?! À 10:30~; oui."),
        ("See http://a.org/?q=1 now!", "Vois http://a.org/?q=1 vite!", "Vois http://a.org/?q=1 vite~!"),
        ("Woman: Why?", ["Femme", "Pourquoi?"], "Femme~: Pourquoi~?"),
    ],
)
def test_french_spaces(source, translations, expected):
    assert placed(source, translations, "fr") == expected


@pytest.mark.parametrize(
    ("source", "translations", "expected"),
    [
        ("I said <i>now</i>.", "Powiedziałem teraz.", "Powiedziałem <i>teraz</i>."),
        ("<i>You</i> did it.", "Ty to zrobiłeś.", "<i>Ty</i> to zrobiłeś."),
        ("{\\i1}Come home.{\\i0}", "Wróć do domu.", "{\\i1}Wróć do domu.{\\i0}"),
        ("<i>Come home</i>.", "Wróć do domu.", "<i>Wróć do domu</i>."),
        ("I gave <b>Anna</b> the key.", "Dałem klucz Annie.", "Dałem klucz <b>Annie</b>."),
        ("All <i>12</i> of them left.", "Wyszło 12 osób.", "Wyszło <i>12</i> osób."),
        ("I <i>never</i> said that.", "Nigdy tak nie rzekłem.", "<i>Nigdy tak nie rzekłem.</i>"),
        ("Well, <i>if you say so</i>, fine.", "Cóż, skoro tak, dobrze.", "Cóż, <i>skoro tak</i>, dobrze."),
        ("Go. <i>Come back.</i> Go.", ["Idź.", "Wróć.", "Idź."], "Idź. <i>Wróć.</i> Idź."),
        ("<i>We waited</i> / <i>all night.</i>", "Czekaliśmy długo.", "<i>Czekaliśmy długo.</i>"),
        ("- <i>Ready?</i> / - No.", ["Już?", "Nie."], "- <i>Już?</i> / - Nie."),
        ("<i>Ready?</i> / <i>-No.</i>", ["Już?", "Nie."], "<i>- Już?</i> / <i>- Nie.</i>"),
        ("{\\an8}Ready? / - No.", ["Już?", "Nie."], "{\\an8}- Już? / - Nie."),
        ("{\\an8}<i>Come home.</i>", "Wróć.", "{\\an8}<i>Wróć.</i>"),
        ("<i>We were here</i> ¦ <i>all night.</i>", "Byliśmy tu całą noc.", "<i>Byliśmy tu</i> ¦ <i>całą noc.</i>"),
        ("We <i>did</i> and <i>will</i> go on.", "Szliśmy dalej.", "<i>Szliśmy dalej.</i>"),
    ],
)
def test_markup(source, translations, expected):
    assert placed(source, translations) == expected


@pytest.mark.parametrize(
    ("source", "translation", "expected"),
    [
        (
            "The man I met ¦ was your father.",
            "Ten, kogo poznałem, był twoim ojcem.",
            "Ten, kogo poznałem, ¦ był twoim ojcem.",
        ),
        ("Did you give it ¦ up?", "Rzuciłeś to?", "Rzuciłeś ¦ to?"),
        ("Did you give it ¦ up?", "Rzuciłeś?", "Rzuciłeś ¦ Rzuciłeś?"),
        ("I knew... ¦ ...that he lied.", "Wiedziałam, że kłamał.", "Wiedziałam, ¦ że kłamał."),
        (
            "We were all sitting ¦ in the garden.",
            "Siedzieliśmy w naszym ogrodzie.",
            "Siedzieliśmy ¦ w naszym ogrodzie.",
        ),
    ],
)
def test_a_sentence_is_shared_over_its_cues(source, translation, expected):
    assert placed(source, translation) == expected


def test_shares_follow_the_time_on_screen():
    source, words = "aaa bbb ccc ¦ ddd eee fff.", " ".join(["xxx"] * 10)
    short_first = placed(source, words, times=[(0, 1), (1, 5)]).split(" ¦ ")
    long_first = placed(source, words, times=[(0, 4), (4, 5)]).split(" ¦ ")
    assert len(short_first[0].split()) <= 3
    assert len(long_first[0].split()) >= 7


def can_fit(words, lines, width=42):
    line = words[0]
    for word in words[1:]:
        lines, line = (lines, f"{line} {word}") if len(line) + 1 + len(word) <= width else (lines - 1, word)
    return lines >= 1


WORDS = st.sampled_from(["w", "nie", "się", "dom,", "który", "Anna", "przyjaciółka", "najprawdopodobniej", "koniec."])


@given(st.lists(WORDS, min_size=1, max_size=30))
def test_a_cue_that_can_fit_does_and_nothing_is_dropped(words):
    text = " ".join([*words, "tak."])
    lines = placed("it.", text).split(" / ")
    assert " ".join(lines).lower() == text.lower()
    assert len(lines) == 1 or len(text) > 42
    if can_fit(text.split(), 2):
        assert len(lines) <= 2
        assert max(map(len, lines)) <= 42


@given(st.lists(WORDS, min_size=8, max_size=26), st.floats(0.2, 8))
def test_shares_fit_whenever_some_cut_lets_them(words, seconds):
    words = ["Tak", *words, "tak."]
    result = placed("One thing ¦ and another.", " ".join(words), times=[(0, seconds), (seconds, seconds + 1)])
    assert result.replace(" ¦ ", " ").replace(" / ", " ").split() == words
    if any(can_fit(words[:cut], 2) and can_fit(words[cut:], 2) for cut in range(1, len(words))):
        for lines in (cue.split(" / ") for cue in result.split(" ¦ ")):
            assert len(lines) <= 2
            assert max(map(len, lines)) <= 42


@given(any_cues, st.data())
def test_any_cues_and_translations_give_whole_nested_text(cues, data):
    def marked(cue):
        places = sorted(data.draw(st.lists(st.integers(0, len(cue.text.plain)), min_size=4, max_size=4)))
        spans = Span(0, 0, "{\\an8}"), Span(places[0], places[3], "<i>", "</i>"), Span(*places[1:3], "<b>", "</b>")
        return Cue(cue.start, cue.end, Styled(cue.text.plain, spans))

    cues = [marked(cue) for cue in cues]
    sentences = split_sentences(cues)
    translations = [data.draw(st.none() | st.text('ab  ."«»?,-', max_size=12).map("{}q".format)) for _ in sentences]
    texts = place(cues, sentences, translations, data.draw(st.sampled_from(["pl", "fr"])), Limits())
    assert sum(text.plain.lower().count("q") for text in texts.values()) >= sum(map(bool, translations))
    for text in texts.values():
        assert all(line.strip(" ") == line != "" for line in text.plain.split("\n"))
        assert text.spans[0] == Span(0, 0, "{\\an8}")
        assert all(0 <= span.start <= span.end <= len(text.plain) for span in text.spans)
        assert not any(a.start < b.start < a.end < b.end for a in text.spans for b in text.spans)


def test_a_huge_cue_is_wrapped_whole():
    cues = [Cue(0, 1000, Styled("and then we ran, " * 1200))]
    sentences = split_sentences(cues)
    plain = place(cues, sentences, [s.text.replace("ran", "hid") for s in sentences], "pl", Limits())[0].plain
    assert plain.split() == ("and then we hid, " * 1200).split()
    assert max(map(len, plain.split("\n"))) <= 42


def test_every_film_keeps_its_words(shared):
    for path in sorted((shared / "data" / "films").glob("*.en.*")):
        cues = formats.read(path).cues
        sentences = split_sentences(cues)
        texts = place(cues, sentences, [sentence.text for sentence in sentences], "en", Limits())
        before, after = ("".join(texts.get(n, c.text).plain for n, c in enumerate(cues)) for texts in ({}, texts))
        assert sorted(filter(str.isalnum, before.lower())) == sorted(filter(str.isalnum, after.lower()))
        assert all(text.plain.strip() for text in texts.values())


ASS = """[Script Info]
ScriptType: v4.00+

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
Dialogue: 0,0:00:01.00,0:00:03.00,Default,,0,0,0,,{\\i1}The man I met{\\i0}
Dialogue: 0,0:00:01.00,0:00:05.00,Sign,,0,0,0,,{\\pos(9,9)}no entry
Dialogue: 1,0:00:01.00,0:00:05.00,Sign,,0,0,0,,{\\pos(8,8)}no entry
Dialogue: 0,0:00:02.00,0:00:03.00,Default,,0,0,0,,{\\p1}m 0 0 l 9 9{\\p0}
Comment: 0,0:00:02.00,0:00:03.00,Default,,0,0,0,,check this line
Dialogue: 0,0:00:03.00,0:00:05.00,Default,,0,0,0,,was your father.
"""


def test_ass_signs_layers_drawings_and_comments():
    polish = {"The man I met was your father.": "Ten człowiek był twoim ojcem.", "no entry": "zakaz wstępu"}
    document = formats.parse(ASS, "film.ass")
    sentences = split_sentences(document.cues)
    texts = place(document.cues, sentences, [polish[s.text] for s in sentences], "pl", Limits())
    expected = ASS.replace("no entry", "zakaz wstępu").replace("The man I met", "Ten człowiek")
    assert document.render(texts) == expected.replace("was your father", "był twoim ojcem")


def test_webvtt_voices_keep_a_line_each():
    vtt = "WEBVTT\n\n00:01.000 --> 00:03.000\n<v Anna>{}</v>\n<v Tom>{}</v>\n"
    document = formats.parse(vtt.format("Ready?", "No."), "film.vtt")
    texts = place(document.cues, split_sentences(document.cues), ["Już?", "Nie."], "pl", Limits())
    assert document.render(texts) == vtt.format("Już?", "Nie.")
