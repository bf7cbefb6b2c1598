import pytest

from subtrans.edits import Edit, apply_edits
from subtrans.tags import Tags
from tests.grammar.pl.cases import GROUP, HER, HIM, PAN, PANI, PANIE, PANOWIE, PANSTWO, POLISH, pairs, rewritten

TO_A_WOMAN = pairs("""
    Masz bilet? | Ma pani bilet?
    Czy znasz drogę? | Czy zna pani drogę?
    Co robisz? | Co pani robi?
    Jak się nazywasz? | Jak się pani nazywa?
    Mylisz się. | Myli się pani.
    Nie byłaś zaproszona. | Nie była pani zaproszona.
    Chcę, żebyś została. | Chcę, żeby pani została.
    Mogłabyś zaczekać? | Mogłaby pani zaczekać?
    Będziesz musiała zapłacić. | Będzie pani musiała zapłacić.
    Weszłaś i usiadłaś. | Weszła pani i usiadła.
    A ty? | A pani?
    Widzę cię. | Widzę panią.
    Nie widzę cię. | Nie widzę pani.
    Nie chcę cię budzić. | Nie chcę pani budzić.
    Szukam cię. | Szukam pani.
    Nie pomogę ci. | Nie pomogę pani.
    Lekarz ci powie. | Lekarz pani powie.
    Podoba ci się? | Podoba się pani?
    Pójdę z tobą. | Pójdę z panią.
    Myślę o tobie. | Myślę o pani.
    Martwię się o ciebie. | Martwię się o panią.
    Zajmę się tobą. | Zajmę się panią.
    To dla ciebie. | To dla pani.
    Twój mąż dzwonił. | Pani mąż dzwonił.
    Gdzie jest twoja torba? | Gdzie jest pani torba?
    Byłem w twoim nowym domu. | Byłem w pani nowym domu.
    Znam twoją siostrę. | Znam pani siostrę.
    Gram lepiej niż ty. | Gram lepiej niż pani.
    Usiądź. | Proszę usiąść.
    Zrób notatki. | Proszę zrobić notatki.
    Jak długo czekasz? | Jak długo pani czeka?
    Nic ci nie jest? | Nic pani nie jest?
    Czy to ci przeszkadza? | Czy to pani przeszkadza?
    On jest twoim mężem. | On jest pani mężem.
    Jesteś dobrze ubrana. | Jest pani dobrze ubrana.
    Masz gościa, pani Anno. | Ma pani gościa, pani Anno.
    Nie martw się. | Proszę się nie martwić.
    Podaj mi sól. | Proszę mi podać sól.
    Wejdź i zamknij drzwi. | Proszę wejść i zamknąć drzwi.
    Weź płaszcz, zamknij drzwi i wyjdź. | Proszę wziąć płaszcz, zamknąć drzwi i wyjść.
    Usiądź, odpocznij i bądź spokojna. | Niech pani usiądzie, odpocznie i będzie spokojna.
    Zrób to sama. | Niech pani to zrobi sama.
    Przestań się śmiać. | Proszę przestać się śmiać.
    Poszłabyś tam i zapytała? | Poszłaby pani tam i zapytała?
    Będziesz siedziała i czekała. | Będzie pani siedziała i czekała.
    Nigdy tego nie zrobisz. | Nigdy pani tego nie zrobi.
    Co masz na myśli? | Co pani ma na myśli?
    Bądź ostrożna. | Niech pani będzie ostrożna.
    NIE MARTW SIĘ! | PROSZĘ SIĘ NIE MARTWIĆ!
""")

TITLES = pairs("""
    Był pan tu? | Była pani tu? | Byli panowie tu? | Były panie tu? | Byli państwo tu?
    Pomogę panu. | Pomogę pani. | Pomogę panom. | Pomogę paniom. | Pomogę państwu.
    Czekam na pana. | Czekam na panią. | Czekam na panów. | Czekam na panie. | Czekam na państwa.
    Niech pan wejdzie. | Niech pani wejdzie. | Niech panowie wejdą. | Niech panie wejdą. | Niech państwo wejdą.
""")


@pytest.mark.parametrize(("informal", "formal"), TO_A_WOMAN)
def test_both_ways(informal, formal):
    assert rewritten(informal, PANI) == formal
    assert rewritten(formal, HER) == informal
    assert POLISH.rewrite(formal, PANI) == []


@pytest.mark.parametrize("forms", TITLES)
def test_every_title_to_every_other(forms):
    for text in forms:
        assert tuple(rewritten(text, tags, "you") for tags in (PAN, PANI, PANOWIE, PANIE, PANSTWO)) == forms


@pytest.mark.parametrize(
    ("text", "tags", "expected"),
    [
        ("Pan się myli.", HIM, "Mylisz się."),
        ("Boli pana głowa?", HIM, "Boli cię głowa?"),
        ("Dzień dobry panu.", HIM, "Dzień dobry."),
        ("Chodź tu.", PAN, "Proszę tu podejść."),
        ("Dziękuję, sir.", PAN, "Dziękuję, proszę pana."),
        ("Tak jest, sir.", PAN, "Tak jest, sir."),
        ("Ty idź, a ja zostanę.", PAN, "Niech pan idzie, a ja zostanę."),
        ("Proszę cię, nie idź.", PANI, "Proszę nie iść."),
        ("Zazdroszczę ci twojego spokoju.", PANI, "Zazdroszczę pani spokoju."),
        ("Wy też tam byliście.", PANOWIE, "Panowie też tam byli."),
        ("Cóż żeś uczynił?", PAN, "Cóż pan uczynił?"),
        ("Ma pan rację, jest zimno i pada.", HIM, "Masz rację, jest zimno i pada."),
        ("Zapłaci pan i będzie po sprawie.", HIM, "Zapłacisz i będzie po sprawie."),
        ("Proszę pamiętać, palić nie wolno.", HIM, "Pamiętaj, palić nie wolno."),
        ("Boże, pomóż mi.", PAN, "Boże, pomóż mi."),
        ("Uciekajcie, dzieci!", HIM, "Uciekajcie, dzieci!"),
        ("Coś ty zrobił?", PAN, "Co pan zrobił?"),
        ("Co ty, u licha, robisz?", PAN, "Co pan, u licha, robi?"),
        ("Zapłacisz za twoje błędy.", PAN, "Zapłaci pan za swoje błędy."),
        ("Pan też idzie?", HIM, "Ty też idziesz?"),
        ("Niech się pan nie boi.", HIM, "Nie bój się."),
        ("Proszę to tu położyć.", GROUP, "Połóżcie to tu."),
        ("Tak, proszę pana.", HIM, "Tak."),
        ("Proszę pana, pada.", HIM, "Pada."),
        ("Tak, proszę pana.", PANI, "Tak, proszę pani."),
        ("Czy pan, panie Nowak, wie?", HIM, "Czy ty, panie Nowak, wiesz?"),
        ("Oto pański płaszcz.", HIM, "Oto twój płaszcz."),
        ("Oto twój płaszcz.", PAN, "Oto pański płaszcz."),
        ("Zna pan Nowaka?", HIM, "Znasz Nowaka?"),
        ("Proszę, usiądź.", PAN, "Proszę usiąść."),
        ("Usiądź, proszę.", PAN, "Proszę usiąść."),
        ("Witaj w domu.", PAN, "Witam w domu."),
        ("Myślę o was.", PANOWIE, "Myślę o panach."),
        ("Liczę na was.", PANIE, "Liczę na panie."),
        ("Dziękuję Ci.", PAN, "Dziękuję Panu."),
        ("Ty i on powinniście wyjść.", PAN, "Pan i on powinniście wyjść."),
    ],
)
def test_one_way(text, tags, expected):
    assert rewritten(text, tags) == expected


def test_english_tells_an_object_from_a_possessive():
    assert rewritten("Kupię pani kwiaty.", HER, "I'll buy you flowers.") == "Kupię ci kwiaty."
    assert rewritten("Kupię pani kwiaty.", HER, "I'll buy your flowers.") == "Kupię twoje kwiaty."


def test_english_tells_whether_pan_was_left_out():
    assert rewritten("Wie pan, co robi?", HIM, "Do you know what you're doing?") == "Wiesz, co robisz?"
    assert rewritten("Wie pan, co robi?", HIM, "Do you know what he's doing?") == "Wiesz, co robi?"


@pytest.mark.parametrize(
    ("text", "expected"),
    pairs("""
        Widziałaś go? | Widziała go pani?
        Masz chwilę, panie Nowak? | Ma pan chwilę, panie Nowak?
        Macie bilety? | Mają państwo bilety?
        Zaczekaj. | Proszę zaczekać.
        Masz chwilę? | Masz chwilę?
        Zaczekaj, jeśli możesz. | Zaczekaj, jeśli możesz.
    """),
)
def test_formal_never_guesses_a_gender(text, expected):
    assert rewritten(text, Tags(formality="formal")) == expected


@pytest.mark.parametrize(
    ("text", "source", "expected"),
    pairs("""
        Masz bilet? | Do you have a ticket, ma'am? | Ma pani bilet?
        Byłeś tam? | Madam, were you there? | Była pani tam?
        Masz bilet? | Do you have Sir John's ticket? | Masz bilet?
        Kapitanie, masz chwilę? | Captain, have you got a minute? | Kapitanie, masz chwilę?
        Wybaczysz nam? | Will you excuse us? | Proszę nam wybaczyć.
        Czy możesz podać sól, proszę? | Can you pass the salt, please? | Proszę podać sól.
        Możesz mi powiedzieć, gdzie on jest? | Could you tell me where he is? | Proszę mi powiedzieć, gdzie on jest.
        Możesz pływać? | Can you swim? | Możesz pływać?
        Masz, to na drogę. | Here, for the road. | Proszę, to na drogę.
    """),
)
def test_formal_with_no_gender_follows_the_english(text, source, expected):
    assert rewritten(text, Tags(formality="formal"), source) == expected


def test_a_request_stays_a_question_where_the_gender_is_known():
    assert rewritten("Możesz zaczekać?", PANI, "Could you wait?") == "Może pani zaczekać?"


def test_informal_alone_keeps_what_the_line_shows():
    informal = Tags(formality="informal")
    assert rewritten("Była pani tam?", informal) == "Byłaś tam?"
    assert rewritten("Byli państwo tam?", informal) == "Byliście tam?"
    assert rewritten("Proszę zaczekać.", informal) == "Zaczekaj."


def test_offers_what_grammar_cannot_decide():
    assert [apply_edits("Usiądź.", r) for r in POLISH.rewrite("Usiądź.", PAN)] == [
        "Proszę usiąść.",
        "Niech pan usiądzie.",
    ]


def test_one_edit_a_word():
    assert POLISH.rewrite("Chcę, żebyś to widział.", PANI)[0] == (Edit(6, 11, "żeby pani"), Edit(15, 22, "widziała"))
