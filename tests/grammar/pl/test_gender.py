import pytest

from subtrans.grammar.pl import Polish
from subtrans.tags import Tags
from tests.grammar.pl.cases import GROUP, HER, HIM, MAN, POLISH, WOMAN, WOMEN, pairs, rewritten

SPEAKERS = pairs("""
    Zgubiłem klucze. | Zgubiłam klucze.
    Nie mogłem zasnąć, więc wyszedłem. | Nie mogłam zasnąć, więc wyszłam.
    Wziąłbym urlop. | Wzięłabym urlop.
    Rzuciłbym pracę, wyjechał i nie wrócił. | Rzuciłabym pracę, wyjechała i nie wróciła.
    Pomógłbym mu, ale wyjechał. | Pomogłabym mu, ale wyjechał.
    Wolę być biedny niż nieuczciwy. | Wolę być biedna niż nieuczciwa.
    Jestem jednym z najlepszych. | Jestem jedną z najlepszych.
    Jako były policjant wiem to. | Jako była policjantka wiem to.
    Będę czekał. | Będę czekała.
    Wróciłem do domu, zmęczony. | Wróciłam do domu, zmęczona.
    Wróciłem po list, podpisany. | Wróciłam po list, podpisany.
    Jestem bardziej zły niż smutny. | Jestem bardziej zła niż smutna.
    Urodziłem się piątego kwietnia. | Urodziłam się piątego kwietnia.
    Jestem tym, na którego czekasz. | Jestem tą, na którą czekasz.
    Jestem aktorem, którego nie znasz. | Jestem aktorką, której nie znasz.
    Jestem przyjacielem, który był szczery. | Jestem przyjaciółką, która była szczera.
    Jestem ciekawy, który wygrał. | Jestem ciekawa, który wygrał.
    Niezły ze mnie kucharz. | Niezła ze mnie kucharka.
    Nie rób ze mnie idioty. | Nie rób ze mnie idiotki.
    Masz mnie za idiotę? | Masz mnie za idiotkę?
    Wyszedłem na idiotę. | Wyszłam na idiotkę.
    Jestem żonaty. | Jestem zamężna.
    Ożeniłem się w maju. | Wyszłam za mąż w maju.
    Kazałem mu się ożenić. | Kazałam mu się ożenić.
    Powiedział: „Byłem tam”, a ja milczałem. | Powiedział: „Byłem tam”, a ja milczałam.
    Chętnie bym został. | Chętnie bym została.
    Gdybym mógł, poleciałbym. | Gdybym mogła, poleciałabym.
    Kazał mi, żebym usiadł i czekał. | Kazał mi, żebym usiadła i czekała.
    Będę musiał sprzedać rower. | Będę musiała sprzedać rower.
    Powinienem był zapukać. | Powinnam była zapukać.
    Jestem zmęczony, głodny i zły. | Jestem zmęczona, głodna i zła.
    Jestem zajęty cały dzień. | Jestem zajęta cały dzień.
    Jestem za stary na tańce. | Jestem za stara na tańce.
    Nie jestem pewien. | Nie jestem pewna.
    Jestem mu winien obiad. | Jestem mu winna obiad.
    Chcę być szczery. | Chcę być szczera.
    Czuję się oszukany. | Czuję się oszukana.
    Zostałem zaproszony. | Zostałam zaproszona.
    Jestem... wzruszony. | Jestem... wzruszona.
    Sam to naprawię. | Sama to naprawię.
    Jestem taki sam jak on. | Jestem taka sama jak on.
    Jestem dobrym nauczycielem. | Jestem dobrą nauczycielką.
    Jestem Polakiem. | Jestem Polką.
    Jestem flecistą, a nie skrzypkiem. | Jestem flecistką, a nie skrzypkiem.
    Pracuję jako kelner. | Pracuję jako kelnerka.
    Jestem jednym z was. | Jestem jedną z was.
    Jestem tym, który zapłacił. | Jestem tą, która zapłaciła.
    Zostaw mnie samego. | Zostaw mnie samą.
    Uważasz mnie za głupiego? | Uważasz mnie za głupią?
    Wyglądam na chorego? | Wyglądam na chorą?
    Kupiłem nowy stół, a on kupił stary. | Kupiłam nowy stół, a on kupił stary.
    Byłem tu pierwszy raz. | Byłam tu pierwszy raz.
    Spałem pod stołem. | Spałam pod stołem.
    Wróciłem do domu pijany. | Wróciłam do domu pijana.
    Byłem zachwycony nauczycielem. | Byłam zachwycona nauczycielem.
    Czuję się jak idiota. | Czuję się jak idiotka.
    Jestem malarzem. | Jestem malarką.
    Zostałem wysłany po chleb. | Zostałam wysłana po chleb.
    ZGUBIŁEM KLUCZE! | ZGUBIŁAM KLUCZE!
""")

ADDRESSEES = pairs("""
    Gdzie byłeś? | Gdzie byłaś? | Gdzie byliście? | Gdzie byłyście?
    Mógłbyś wyjść? | Mogłabyś wyjść? | Moglibyście wyjść? | Mogłybyście wyjść?
    Chcę, żebyś został. | Chcę, żebyś została. | Chcę, żebyście zostali. | Chcę, żebyście zostały.
    Będziesz żałował. | Będziesz żałowała. | Będziecie żałowali. | Będziecie żałowały.
    Bądź ostrożny. | Bądź ostrożna. | Bądźcie ostrożni. | Bądźcie ostrożne.
    Jesteś moim sąsiadem. | Jesteś moją sąsiadką. | Jesteście moimi sąsiadami. | Jesteście moimi sąsiadkami.
    Ty pierwszy. | Ty pierwsza. | Wy pierwsi. | Wy pierwsze.
    Dam ci twój list. | Dam ci twój list. | Dam wam wasz list. | Dam wam wasz list.
    Lubię cię. | Lubię cię. | Lubię was. | Lubię was.
    Czekam na ciebie. | Czekam na ciebie. | Czekam na was. | Czekam na was.
""")


@pytest.mark.parametrize(("his", "hers"), SPEAKERS)
def test_speaker_both_ways(his, hers):
    assert rewritten(his, WOMAN) == hers
    assert rewritten(hers, MAN) == his
    assert POLISH.rewrite(his, MAN) == POLISH.rewrite(hers, WOMAN) == []


@pytest.mark.parametrize("forms", ADDRESSEES)
def test_addressee_in_every_direction(forms):
    for text in forms:
        assert tuple(rewritten(text, tags) for tags in (HIM, HER, GROUP, WOMEN)) == forms


@pytest.mark.parametrize(
    ("mixed", "women"),
    pairs("""
        Wygraliśmy! | Wygrałyśmy!
        Powinniśmy byli wyjść. | Powinnyśmy były wyjść.
        Wszyscy jesteśmy zmęczeni. | Wszystkie jesteśmy zmęczone.
        Oboje byśmy poszli. | Obie byśmy poszły.
        Jesteśmy przyjaciółmi. | Jesteśmy przyjaciółkami.
        Żaden z nas nie był gotowy. | Żadna z nas nie była gotowa.
    """),
)
def test_we_follows_its_own_tag_only(mixed, women):
    assert rewritten(mixed, Tags(we_gender="female")) == women
    assert rewritten(women, Tags(we_gender="mixed")) == mixed
    assert rewritten(mixed, WOMAN) == mixed


@pytest.mark.parametrize(
    ("his", "hers"), [("Dzięki, przyjacielu.", "Dzięki, przyjaciółko."), ("Tak, mój drogi.", "Tak, moja droga.")]
)
def test_names_called(his, hers):
    assert (rewritten(his, HER), rewritten(hers, HIM)) == (hers, his)


@pytest.mark.parametrize(
    ("text", "expected"),
    pairs("""
        Tak, kapitanie. | Tak, pani kapitan.
        Panie doktorze, co z nim? | Pani doktor, co z nim?
        Dzięki, detektywie Lee. | Dzięki, detektyw Lee.
        Mówię o kapitanie. | Mówię o kapitanie.
        Ożenisz się ze mną? | Wyjdziesz za mnie?
        Jesteś jedyny, któremu ufam. | Jesteś jedyna, której ufam.
        Zrób to sam. | Zrób to sama.
        Gdzie czekłeś? | Gdzie czekałaś?
    """),
)
def test_said_to_a_woman(text, expected):
    assert rewritten(text, HER) == expected
    assert rewritten(text, Tags(speaker_gender="male")) == text


def test_bare_adjective_takes_its_subject_from_the_english():
    assert rewritten("Gotowy?", HER, "Are you ready?") == "Gotowa?"
    assert rewritten("Gotowy?", HER, "Is he ready?") == "Gotowy?"


def test_a_woman_may_keep_a_masculine_profession_but_not_the_reverse():
    assert rewritten("Byłem dobrym lekarzem.", WOMAN) == "Byłam dobrym lekarzem."
    assert rewritten("Jestem kapitanem.", WOMAN) == "Jestem kapitanem."
    assert rewritten("Jestem dobrą lekarką.", MAN) == "Jestem dobrym lekarzem."


def test_users_extend_the_table_of_nouns():
    grammar = Polish({"Lekarz": "lekarka", "nauczyciel": "keep", "zwiadowca": "zwiadowczyni", "mag": "magiczynka"})
    assert rewritten("Jestem dobrym lekarzem.", WOMAN, grammar=grammar) == "Jestem dobrą lekarką."
    assert rewritten("Jestem nauczycielem.", WOMAN, grammar=grammar) == "Jestem nauczycielem."
    assert rewritten("Jestem złym magiem.", WOMAN, grammar=grammar) == "Jestem złą magiczynką."


def test_a_possessive_follows_both_speaker_and_addressee():
    tags = Tags(speaker_gender="female", addressee_number="plural")
    assert rewritten("Jestem twoim przyjacielem.", tags) == "Jestem waszą przyjaciółką."
    tags = Tags(speaker_gender="female", formality="informal")
    assert rewritten("Jestem pana przyjacielem.", tags) == "Jestem twoją przyjaciółką."
