import pytest

from subtrans import Translator, check_file
from subtrans.errors import FileError, MetaError, UsageError
from subtrans.flags import NEEDS
from subtrans.pipeline.film import understand
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.review import Review
from subtrans.review.survey import Survey
from subtrans.speakers import Claim, Origin
from subtrans.speakers.witness import Account
from tests.fakes import srt, write

HOME, WHERE, RAIN, WAIT = "I was at home.", "Where were you?", "It is raining.", "Wait here."
CAST = "characters: {Anna: female, Tom: male}\n"


def press(review, keys):
    for key in keys:
        question = review.question()
        if key in "vs":
            (review.narrow if key == "v" else review.skip)(question)
        else:
            review.answer(question, next(choice for choice in question.choices if choice.key == key))


def wordings(review):
    return {choice.key: choice.wording for choice in review.question().choices}


def test_asks_only_where_the_wording_differs(desk):
    review = desk.open(RAIN, HOME, "Good night.", "Unknown to the engine.")
    assert (review.left, review.question().example) == (1, 1)
    assert wordings(review) == {"w": "Byłam w domu.", "m": "Byłem w domu."}
    press(review, "w")
    assert review.question() is None
    assert desk.meta.read_text() == "lines:\n  - {cues: 2, speaker_gender: female, text: I was at home.}\n"
    assert desk.translation()[1] == "Byłam w domu."


def test_nothing_is_written_without_an_answer(desk):
    review = desk.open(HOME)
    press(review, "s")
    assert (review.question(), review.left, review.open, desk.meta.exists()) == (None, 0, 1, False)


def test_a_character_comes_first_and_settles_their_lines(desk):
    review = desk.open(WHERE, f"ROBIN: {HOME}", RAIN, "ROBIN: I bought the bread.")
    assert review.question().prompt == "Who is Robin?"
    press(review, "w")
    assert review.left == 1
    assert desk.translation()[1::2] == ["Byłam w domu.", "Kupiłam chleb."]


def test_a_role_is_not_taken_for_one_person(desk):
    review = desk.open(f"NURSE: {HOME}", RAIN, f"NURSE: {HOME}")
    assert review.question().prompt == "Who says this?"
    assert wordings(review).keys() == {"w", "m"}


def test_formality_narrows_from_the_film_to_a_pair_to_one_direction(desk):
    lines = "lines: [{cues: '1, 3', speaker: Anna, to: Tom}, {cues: 2, speaker: Tom, to: Anna}]\n"
    review = desk.open(WHERE, WHERE, "Where are you?", meta=CAST + lines)
    prompts = []
    for key in "vvfi":
        prompts.append(review.question().prompt)
        press(review, key)
    assert prompts[1:] == [
        "How do Anna and Tom address each other?",
        "How does Anna address Tom?",
        "How does Tom address Anna?",
    ]
    assert review.question() is None
    assert ["pan" in text for text in desk.translation()] == [True, False, True]


def test_formality_is_saved_for_one_language(desk):
    press(desk.open(WHERE, WAIT), "i")
    assert desk.open().film.cast.default_formality == "informal"
    assert desk.open(language="de").film.cast.default_formality is None


def test_formality_that_shows_only_with_a_gender_is_asked_about(desk):
    review = desk.open("Where are you?", meta="lines: [{cues: 1, addressee_number: singular}]")
    assert "pan " in wordings(review)["f"]
    press(review, "fw")
    assert "pani " in desk.translation()[0]


def test_number_and_gender_take_one_key(desk):
    review = desk.open(WHERE, meta="formality: informal")
    assert wordings(review) == {
        "w": "Gdzie byłaś?",
        "m": "Gdzie byłeś?",
        "g": "Gdzie byliście?",
        "l": "Gdzie byłyście?",
    }
    press(review, "l")
    assert desk.translation() == ["Gdzie byłyście?"]


def test_several_lines_are_answered_together_or_else_one_by_one(desk):
    review = desk.open(WAIT, RAIN, WAIT, meta="formality: informal")
    assert review.question().topic.lines == (0, 2)
    press(review, "g")
    assert desk.translation()[::2] == ["Czekajcie tutaj."] * 2
    review.undo()
    press(review, "vgo")
    assert desk.translation()[::2] == ["Czekajcie tutaj.", "Czekaj tutaj."]


def test_we_is_asked_about_unless_a_man_says_it(desk):
    lines = "lines: [{cues: 1, speaker: Tom}, {cues: 2, speaker: Anna}]"
    review = desk.open("We were there.", "We were there.", meta=CAST + lines)
    assert review.left == 1
    press(review, "w")
    assert desk.translation() == ["Byliśmy tam.", "Byłyśmy tam."]


def test_a_scene_of_two_lets_one_answer_settle_both_sides(desk):
    review = desk.open(f"- {WHERE}\n- {HOME}", RAIN, RAIN, HOME, meta=CAST + "formality: informal\n")
    question = review.question()
    assert question.prompt.startswith("Who is in this scene (cues 1-4)?")
    with pytest.raises(UsageError, match="two names"):
        review.name(question, ["Anna"])
    review.name(question, ["Anna", "Tom"])
    press(review, "1")
    assert desk.translation()[:2] == ["Gdzie byłaś?", "Byłam w domu."]
    assert review.left == 1


def test_a_new_name_is_asked_about_at_once(desk):
    review = desk.open(HOME, meta="characters: {Nora: female}")
    review.name(review.question(), [review.spelt(" No ")])
    assert review.question().prompt == "Who is No?"
    press(review, "w")
    assert desk.translation() == ["Byłam w domu."]
    assert review.spelt("nora") == "Nora"


@pytest.mark.parametrize("name", ["Anna, Tom", "???", "x" * 61, "A\x1b[A"])
def test_what_is_no_name_is_refused(desk, name):
    with pytest.raises(UsageError, match="a name is"):
        desk.open(HOME).spelt(name)


@pytest.mark.parametrize("cue", [f"- {HOME}\n- {HOME}", f"{HOME} {HOME}"])
def test_sentences_of_one_cue_get_their_own_answers(desk, cue):
    review = desk.open(cue)
    press(review, "w")
    assert [who.stated_tags.speaker_gender for who in review.film.people] == ["female", None]


def test_naming_speakers_cuts_no_sentence_in_two(desk):
    review = desk.open(f"{HOME} I was at home", "all day.", "Oh, I bought", "the bread.", meta=CAST)
    before = review.film.sentences
    press(review, "s")
    while question := review.question():
        review.name(question, ["Tom" if question.example == 2 else "Anna"])
    assert review.film.sentences == before
    assert desk.translation() == ["Byłam w domu.", "Byłam w domu cały dzień.", "Kupiłem chleb."]


def test_undo_restores_the_file_and_the_question(desk):
    review = desk.open(HOME, RAIN, RAIN, HOME)
    first = review.question()
    press(review, "ws")
    assert review.undo() and review.undo() and not review.undo()
    assert (review.question(), review.saved, desk.meta.exists()) == (first, 0, False)


def test_a_later_sitting_goes_on_and_answers_follow_a_shifted_file(desk):
    press(desk.open(HOME, RAIN, RAIN, HOME), "w")
    assert desk.open().question().example == 3
    desk.open("Good night.", HOME, RAIN, RAIN, HOME)
    assert desk.translation()[1::3] == ["Byłam w domu.", "Byłem w domu."]


def test_an_edit_made_meanwhile_is_kept_and_used(desk):
    review = desk.open(HOME, RAIN, RAIN, HOME, meta="")
    write(desk.meta, "lines:\n  - {cues: 4, speaker_gender: male}  # mine\n")
    press(review, "w")
    assert review.question() is None
    edited = write(desk.meta, desk.meta.read_text() + "# more\n").read_text()
    with pytest.raises(FileError, match="edited meanwhile"):
        review.undo()
    assert desk.meta.read_text() == edited
    assert "# mine\n  - {cues: 1" in edited


def test_a_file_broken_meanwhile_is_left_alone(desk):
    review = desk.open(HOME)
    write(desk.meta, "charcters: {}\n")
    with pytest.raises(MetaError, match="did you mean 'characters'"):
        press(review, "w")
    assert (desk.meta.read_text(), review.left) == ("charcters: {}\n", 1)


def test_a_byte_order_mark_and_line_ends_stay(desk):
    before = "\ufeff# Żółć\r\nformality: formal\r\n".encode()
    desk.open(HOME)
    desk.meta.write_bytes(before)
    press(desk.open(), "w")
    after = desk.meta.read_bytes()
    assert after.startswith(before) and after.count(b"\n") == after.count(b"\r\n") == 4


def test_a_file_from_init_keeps_every_line(desk):
    write(desk.path, srt(f"ANNA: {HOME}", f"TOM: {WHERE}", f"ANNA: {WHERE}", f"TOM: {HOME}"))
    survey = Survey()
    written = survey.render(survey.add(Input(desk.path), Options()))
    review = desk.open(meta=written)
    while question := review.question():
        review.answer(question, question.choices[0])
    lines = iter(desk.meta.read_text().splitlines())
    assert all(line in lines for line in written.splitlines())
    assert desk.translation()[0] == "Byłam w domu."


def test_the_folders_cast_is_not_written_to(desk):
    shared = write(desk.path.with_name("meta.yaml"), "characters: {Robin: {aliases: [Rob]}}\n")
    press(desk.open(f"ROB: {HOME}"), "w")
    assert shared.read_text() == "characters: {Robin: {aliases: [Rob]}}\n"
    assert desk.meta.read_text() == "characters:\n  Robin: {gender: female}\n"


def test_a_hints_formality_is_suggested(desk):
    desk.hints = (write(desk.path.with_name("film.de.srt"), srt("Wo waren Sie?")),)
    review = desk.open(WHERE)
    press(review, "w")
    assert [choice.suggested_by for choice in review.question().choices] == ["hint", None]


def test_a_hint_still_counts_after_an_answer(desk):
    french = srt("Je suis restée à la maison.", "Il pleut.", "Il pleut.", "J'étais là.", "Il pleut.", "J'étais là.")
    desk.hints = (write(desk.path.with_name("film.fr.srt"), french),)
    review = desk.open(HOME, RAIN, RAIN, HOME, RAIN, HOME)
    press(review, "mm")
    assert [who.tags.speaker_gender for who in review.film.people[::5]] == ["female", "male"]


def test_people_keep_their_keys(desk):
    review = desk.open(HOME, RAIN, RAIN, HOME, meta="characters: {Tom: male}")
    review.name(review.question(), ["Robin"])
    press(review, "w")
    assert [choice.label for choice in review.question().choices if choice.key.isdigit()] == ["Tom", "Robin"]


@pytest.mark.parametrize("entry", ["{cues: 1, sentence: 2}", "{cues: 1-2, sentence: 1}"])
def test_a_sentence_that_is_not_there_is_an_error(desk, entry):
    with pytest.raises(MetaError, match="sentence"):
        desk.open(HOME, RAIN, meta=f"lines: [{entry}]")


def test_skips_are_remembered_until_the_user_asks_again(desk):
    press(desk.open(HOME, RAIN, RAIN, HOME), "s")
    review = desk.open()
    assert review.question().example == 3
    review.ask_again()
    assert desk.open().question().example == review.question().example == 0


def test_to_whom_comes_before_how_and_a_relationship_answers_how(desk):
    meta = CAST + "relationships: [{between: [Anna, Tom], formality: formal}]\n"
    review = desk.open("Where are you?", meta=meta + "lines: [{cues: 1, speaker: Anna}]")
    assert review.question().prompt == "To whom is this said?"
    review.name(review.question(), ["Tom"])
    assert review.question() is None and "pan " in desk.translation()[0]


def test_after_a_finished_review_check_needs_nothing(desk):
    review = desk.open(f"- {WHERE}\n- {HOME}", WAIT, "Where are you?", RAIN, "We were there.", meta=CAST)
    examples = []
    while question := review.question():
        if question.topic.kind == "scene":
            review.skip(question)
            continue
        examples += [question.example] * question.topic.is_local
        review.answer(question, question.choices[0])
    assert examples == sorted(examples)
    output = Translator("pl", desk.engine).translate_file(desk.path).save()
    assert set(NEEDS.values()).isdisjoint(check_file(output, "pl", source=desk.path).flags)


def test_the_voices_come_first_and_one_answer_settles_a_voice(desk):
    plain = desk.open(*[HOME, RAIN] * 3, HOME).film
    claims = [Claim(index, "voice", "21"[index % 2], Origin("voice", 0.97)) for index in range(7)]
    film = understand(plain.document, plain.name, plain.cast, witnesses=[lambda _: Account(claims)])
    review = Review(film, desk.lines)
    assert (review.open, review.question().topic.names) == (4, ("2",))
    press(review, "w")
    assert (review.open, review.question().topic.names) == (0, ("1",))
    assert desk.meta.read_text().count("cues") == 1
