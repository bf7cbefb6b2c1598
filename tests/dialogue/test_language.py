import pytest

from subtrans.dialogue import split_sentences
from subtrans.dialogue.language import foreign_language
from tests.dialogue.script import script

ENGLISH = "I don't know where he went. ¦ We have to leave before it gets dark. ¦ What do you want from me?"
FOREIGN = {
    "nl": "Ik weet niet waar hij heen is. ¦ We moeten weg voordat het donker wordt. ¦ Wat wil je toch van mij? ¦ "
    "Hij heeft gisteren de auto verkocht.",
    "it": "Non so dove sia andato. ¦ Dobbiamo partire prima che faccia buio. ¦ Che cosa vuoi da me? ¦ "
    "Ieri ha venduto la macchina di suo padre.",
    "sw": "Sijui alikwenda wapi jana usiku. ¦ Lazima tuondoke kabla giza halijaingia. ¦ Unataka nini kutoka kwangu? ¦ "
    "Aliuza gari la baba yake jana.",
    "ru": "Я не знаю, куда он ушёл. ¦ Нам надо уехать, пока не стемнело. ¦ Что тебе от меня нужно?",
}


def language_of(text):
    return foreign_language(split_sentences(script(text)))


@pytest.mark.parametrize("language", FOREIGN)
def test_another_language_is_told(language):
    assert language_of(FOREIGN[language]) == language


@pytest.mark.parametrize(
    "text",
    [
        ENGLISH,
        " ¦ ".join([f"I saw a {thing}." for thing in ("cat", "dog", "house", "train", "garden", "window", "door")] * 9),
        "Ah dinnae ken whit ye mean, hen. ¦ Gonnae no dae that? ¦ Ye cannae be serious, pal. ¦ Awa' an' bile yer heid."
        " ¦ Whit's fur ye'll no go by ye. ¦ Ah'm fair puggled the noo. ¦ It's a braw nicht, is it no?",
        "Ciao, bella! ¦ Taxi!",
        " ¦ ".join(["Lewandowski to Błaszczykowski. ¦ Szczęsny! Krychowiak! ¦ Zieliński, Piszczek, goal!"] * 20),
        " ¦ ".join(["Naruto! Sasuke-kun! ¦ Kakashi-sensei? ¦ Kage Bunshin no Jutsu!"] * 20),
        " ¦ ".join([ENGLISH, "♪ Ik weet niet waar hij heen is, we moeten weg voordat het donker wordt ♪"] * 9),
        " ¦ ".join([ENGLISH, FOREIGN["it"]] * 9),
    ],
)
def test_english_is_not_refused_for_being_short_or_for_its_names_songs_and_foreign_lines(text):
    assert language_of(text) is None
