import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans.choice.names import Names, find_names
from subtrans.choice.terms import Terms
from subtrans.flags import Flag
from tests.fakes import ScriptedEngine

GLOSSARY = {"warp drive": "Warpantrieb", "wolf": "Warg", "US": "USA", "C++": "C++", "Strider": "Streicher"}
PEOPLE = Names({"Will": "male", "Strider": "male", "Wizard": None}, ())
META = "glossary: {warp drive: {pl: napęd warp, de: Warpantrieb}, Zorb: keep}"


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("Ask Hope Baker.", {"Hope Baker", "Hope", "Baker"}),
        ("I saw Dr. Zarg with Anna.", {"Zarg", "Anna"}),
        ("Go and tell Quillon.", {"Quillon"}),
        ("Hope you like New York on Monday.", set()),
        ("We met Germans at Victor Street.", set()),
        ("Ask Mom, or tell the Council, or ask London.", set()),
        ("I read about King John in Star Wars.", set()),
        ("I'm Catholic, and Sweden wants peace.", set()),
        ("She read about Alexander the Great in Virginia.", set()),
        ("I warned her, He said, but You knew.", set()),
        ("It was named after Christopher Columbus.", set()),
        ("I saw Lord Ka'thar with Mr O'Dowd.", {"Ka'thar", "O'Dowd"}),
    ],
)
def test_people_are_told_from_places_days_peoples_and_titles(text, people):
    assert set(find_names([text]).people) == people


def test_a_small_word_with_a_capital_is_no_term():
    assert find_names(["Go home, But be quick.", "Stay here, But be quiet."]).recurring == ()


def test_a_term_that_is_also_a_word_is_not_meant_where_it_opens_a_sentence():
    script = ["Fear the Hand.", "We serve the Hand.", "Give me your hand.", "Hand me that."]
    terms = Terms({}, find_names(script))
    assert [len(terms.find(text)) for text in script] == [1, 1, 0, 0]


def test_a_role_in_the_cast_is_no_name():
    cast = [("Guards", "male"), ("Old Man", "male"), ("Ms Nowak", None)]
    assert find_names([], cast).people == {"Nowak": "female"}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Two WARP DRIVES and some wolves.", [("WARP DRIVES", "Warpantrieb", True), ("wolves", "Warg", True)]),
        ("Give us C++ from the US.", [("C++", "C++", False), ("US", "USA", False)]),
        ("Go to warp. Drive on.", []),
        ("See Strider.org, or wolf@example.com.", []),
        ("Will you ask Strider?", [("Strider", "Streicher", False)]),
        ("Will is here, and I will go.", [("Will", "Will", False)]),
        ("Find the Wizard.", []),
    ],
)
def test_terms_are_found_in_any_case_and_number_and_names_as_written(text, found):
    terms = Terms(GLOSSARY, PEOPLE).find(text)
    assert [(text[term.start : term.end], term.translation, term.plural) for term in terms] == found


def test_a_name_that_is_a_word_counts_only_where_a_word_would_have_no_capital():
    script = ["No, I met Dr No.", "Stone walls, says Mr Stone.", "Stone is late.", "Throw a stone."]
    terms = Terms({}, find_names(script))
    assert [[term.start for term in terms.find(text)] for text in script] == [[13], [21], [0], []]


@given(st.text(alphabet="warp dive+CWlUS.'ßİ", max_size=40))
def test_terms_are_in_order_and_never_overlap(text):
    edges = [edge for term in Terms(GLOSSARY, PEOPLE).find(text) for edge in (term.start, term.end)]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])


@pytest.mark.parametrize("scores", [None, {}])
def test_a_term_takes_the_case_of_its_stand_in(translate, scores):
    phrases = {"I fight with a warp drive.": "Walczę z dyskiem.", "I fight with a computer.": "Walczę z komputerem."}
    (line,) = translate("pl", ScriptedEngine(phrases, scores), "I fight with a warp drive.", meta=META)
    assert (line.text, line.flags) == ("Walczę z napędem warp.", ())


def test_a_draft_that_has_the_term_is_not_translated_again(translate):
    engine = ScriptedEngine({"No warp drive.": "Nie ma napędu warp."})
    assert translate("pl", engine, "No warp drive.", meta=META)[0].text == "Nie ma napędu warp."
    assert [request.terms for request in engine.requests] == [(("warp drive", "napęd warp"),)]


def test_a_term_is_copied_where_its_stand_ins_are_lost(translate):
    phrases = {"Fix the warp drive.": "Repariere das Laufwerk.", "Fix the Warpantrieb.": "Repariere den Warpantrieb."}
    engine = ScriptedEngine(phrases | {"Fix the robot.": "Repariere die Maschine."})
    assert translate("de", engine, "Fix the warp drive.", meta=META)[0].text == "Repariere den Warpantrieb."


@pytest.mark.parametrize("text", ["It is a warp drive.", "It is a zorb."])
def test_a_term_that_cannot_be_had_is_flagged(translate, text):
    (line,) = translate("de", ScriptedEngine({text: "Das ist eine Kugel."}), text, meta=META)
    assert (line.text, line.flags) == ("Das ist eine Kugel.", (Flag.GLOSSARY,))


def test_a_name_is_declined(translate):
    engine = ScriptedEngine({"I came with Marek.": "Jestem z Marek.", "I came with Tom.": "Jestem z Tomem."}, {})
    assert (
        translate("pl", engine, "I came with Marek.", meta="characters: {Marek: male}")[0].text == "Jestem z Markiem."
    )


def test_the_glossary_on_a_real_model(translate, standin):
    texts = ("We need a new warp drive.", "Ask Hope Baker.")
    needed, asked = translate("pl", standin, *texts, meta=META)
    assert "napędu warp" in needed.text
    assert "Hope Baker" in asked.text


def test_the_cast_beats_a_names_usual_gender_and_a_shared_surname_has_none():
    script = ["I saw Tom.", "Ask Tom.", "Meet Mrs Finch.", "I like Mr Finch.", "Tell Mr Finch."]
    assert find_names(script, [("Tom", "female")]).people == {"Tom": "female", "Finch": None}


def test_a_womans_name_is_not_declined_as_a_mans(translate):
    engine = ScriptedEngine({"I came with Alex.": "Jestem z Alexem.", "I came with Anna.": "Jestem z Anną."}, {})
    assert translate("pl", engine, "I came with Alex.", meta="characters: {Alex: female}")[0].text == "Jestem z Alex."


@pytest.mark.parametrize(
    ("text", "copied", "expected"),
    [
        ("Go to {}.", "Idź do Szara Przystań.", "Idź do Szarej Przystani."),
        ("Go to {}.", "Idź do Szarej Przystani.", "Idź do Szarej Przystani."),
        ("I see {}.", "Widzę Szara Przystań.", "Widzę Szarą Przystań."),
    ],
)
def test_a_copied_term_is_put_into_its_case(translate, text, copied, expected):
    phrases = {text.format("Greyport"): "Idź tam.", text.format("Szara Przystań"): copied}
    engine = ScriptedEngine(phrases, {"Widzę Szarą Przystań.": -1})
    (line,) = translate("pl", engine, text.format("Greyport"), meta="glossary: {Greyport: {pl: Szara Przystań}}")
    assert line.text == expected and Flag.GLOSSARY not in line.flags


def test_an_engine_that_cannot_score_is_not_asked_again_for_names(translate):
    texts = ("I saw the Iron Gate.", "Marek is at the Iron Gate.", "Where is Marek?")
    engine = ScriptedEngine(dict(zip(texts, ("Widzę bramę.", "Marek stoi u wrót.", "Gdzie Marek?"), strict=True)))
    translate("pl", engine, *texts, meta="characters: {Marek: male}")
    assert tuple(request.text for request in engine.requests) == texts


def test_a_translated_name_takes_the_case_of_a_plain_noun_in_polish_only(translate):
    meta = "glossary: {Greyport: {pl: Szara Przystań, de: Grauhafen}}"
    phrases = {"I hate Greyport.": "Ich hasse es.", "I hate Grauhafen.": "Ich hasse Grauhafen."}
    engine = ScriptedEngine(phrases | {"I hate machine.": "Nie znoszę maszyny.", "I hate robot.": "Ich mag Roboter."})
    texts = [translate(language, engine, "I hate Greyport.", meta=meta)[0].text for language in ("pl", "de")]
    assert texts == ["Nie znoszę Szarej Przystani.", "Ich hasse Grauhafen."]
