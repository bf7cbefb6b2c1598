from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans import formats
from subtrans.pipeline.film import understand
from subtrans.speakers import Cast, Claim, Origin
from subtrans.speakers.claims import LIKELY
from subtrans.speakers.witness import Account
from tests.fakes import srt

PEOPLE = "characters: {Anna Nowak: {gender: female, aliases: [Annie]}, Tom: male, Dr Lee: female, Will: male}\n"
TWO = "characters: {Anna: female, Tom: male}\n"
PAIR = TWO + "scenes: [{time: '0:00-9:00', cast: [Anna, Tom]}]\n"


def speakers(film):
    """The speakers who are likely; a weaker guess counts as none."""
    return [who.speaker if who.speaker and who.origins["speaker"].confidence >= LIKELY else None for who in film.people]


def spoken(film):
    return [who for sentence, who in zip(film.sentences, film.people, strict=True) if sentence.kind == "speech"]


@pytest.mark.parametrize(
    ("text", "addressee"),
    [
        ("Anna, wait.", "Anna Nowak"),
        ("I told you, Annie, it is late.", "Anna Nowak"),
        ("Good evening, Ms. Nowak.", "Anna Nowak"),
        ("Good evening, Mr. Nowak.", "Mr. Nowak"),
        ("Listen Tom, it is late.", "Tom"),
        ("TOM, COME HERE!", "Tom"),
        ("thanks, tom", "Tom"),
        ("Thank you, Doctor Lee.", "Dr Lee"),
        ("Tom, this is Anna.", "Tom"),
        ("Are you ready, Zebulon?", "Zebulon"),
        ("Tom is late.", None),
        ("Will you come?", None),
        ("This is my brother, Tom.", None),
        ("Tom, my brother, is ill.", None),
        ("Tom, I think, knows nothing.", None),
        ("Tom, Anna and I went out.", None),
        ("Tom, Anna, come here.", None),
        ("I will miss you, Tom, Anna, and Will.", None),
        ("It's me, Tom.", None),
        ("I, Tom, do swear it.", None),
        ('She shouted "Run, Tom!" and fell.', None),
        ("She said, Tom, go home.", None),
        ("Have you been to Austin, Texas?", None),
        ("Oh, God!", None),
        ("See you then, Monday?", None),
        ("♪ Hold me, Tom ♪", None),
    ],
)
def test_a_name_addresses_only_where_it_is_set_off(film, text, addressee):
    assert film(text, meta=PEOPLE).people[0].addressee == addressee


@pytest.mark.parametrize("before", ["Who broke it?", "I married Tom."])
def test_a_bare_name_may_be_an_answer_or_an_echo(film, before):
    assert film(before, "Tom.", meta=PEOPLE).people[1].addressee is None
    assert film("It is dark.", "Tom!", meta=PEOPLE).people[1].addressee == "Tom"


def test_a_bare_name_after_an_introduction_is_ones_own(film):
    assert speakers(film("Hi, I'm Anna.", "Tom.", meta=PEOPLE)) == ["Anna Nowak", "Tom"]
    assert film("I'm Anna.", "Anna.", meta=PEOPLE).people[1].origins.get("speaker") != Origin("description", 0.94)


@pytest.mark.parametrize(
    ("text", "formality"), [("Yes, sir.", "formal"), ("Yes, my lord.", None), ("Yes, Prince Tom.", None)]
)
def test_a_lords_address_leaves_the_formality_to_the_translation(film, text, formality):
    assert film(text).people[0].tags.formality == formality


@pytest.mark.parametrize(
    ("question", "answer", "speaker"),
    [
        ("What's your name, dear?", "Tom.", "Tom"),
        ("Who are you?", "It's Annie.", "Anna Nowak"),
        ("What's yours?", "Tom.", "Tom"),
        ("What's your name?", "Tom?", None),
        ("What's your name?", "Guess.", None),
        ("What's his name?", "Tom.", None),
        ("Who are you looking for?", "Tom.", None),
    ],
)
def test_a_bare_name_is_one_s_own_where_it_was_asked_for(film, question, answer, speaker):
    assert film(question, answer, meta=PEOPLE).people[1].speaker == speaker


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ("Yes, ma'am.", {"addressee_gender": "female", "addressee_number": "singular"}),
        ("No sir.", {"addressee_gender": "male", "addressee_number": "singular"}),
        ("Mom, I was out.", {"addressee_gender": "female", "addressee_number": "singular"}),
        ("Sit down, Mrs. Finch.", {"addressee_gender": "female", "addressee_number": "singular"}),
        ("You're a good man.", {"addressee_gender": "male", "addressee_number": "singular"}),
        ("Sit down, Doctor.", {"addressee_number": "singular"}),
        ("Where were you guys?", {"addressee_number": "plural"}),
        ("This way, ladies.", {"addressee_gender": "female", "addressee_number": "plural"}),
        ("MRS SMITH: I was out.", {"speaker_gender": "female"}),
        ("OLD MAN 2: I was out.", {"speaker_gender": "male"}),
        ("ANNA'S FATHER: I was out.", {"speaker_gender": "male"}),
        ("WOMAN ON TV: I was out.", {"speaker_gender": "female"}),
        ("I'm your mother.", {"speaker_gender": "female"}),
        ("When I was a little boy, it rained.", {"speaker_gender": "male"}),
        ("ANNA: I was out.", {"speaker_gender": "female"}),
        ("JO KING: I was out.", {}),
        ("Oh, man, it is late.", {}),
        ("I lost my house, my friends, everything.", {}),
        ("I hate to see you all alone.", {}),
        ("well, mark my words", {}),
        ("I gave you two chances.", {}),
        ("I've warned you three separate times.", {}),
        ("I'm not your mother.", {}),
        ("I'm the boy's lawyer.", {}),
        ("I'm a friend of the bride.", {}),
        ("You're the man!", {}),
        ("Pretend that, and I'm your wife.", {}),
    ],
)
def test_what_words_show_with_no_meta(film, text, tags):
    (who,) = spoken(film(text))
    assert replace(who.sure_tags, formality=None).known() == tags
    assert not who.stated_tags.known()


def test_a_question_is_answered_by_the_one_who_was_asked(film):
    found = film("Did you lock the door, Tom?", "Yes, I did.", meta=PEOPLE)
    assert [who.speaker for who in found.people] == [None, "Tom"]
    assert found.people[1].origins["speaker"].source == "turn-taking"


def test_a_new_cue_alone_is_no_evidence(film):
    found = film("It is late, Tom.", "The shop has closed.", "The bus has gone.", meta=PAIR)
    assert speakers(found) == ["Anna", None, None]


def test_dashes_alternate_within_a_cue_but_not_into_it(film):
    found = film("It is late, Tom.", "- The shop has closed.\n- The bus has gone.", meta=PAIR)
    assert speakers(found) == ["Anna", None, None]
    assert speakers(film("- It is late.\n- It is dark, Tom. It rains.", meta=PAIR)) == ["Tom", "Anna", "Anna"]


def test_one_stated_speaker_settles_the_neighbours_that_it_can(film):
    cues = "The bus has gone.", "Were you at home?", "Yes.", "The old shop has closed."
    found = film(*cues, meta=PAIR + "lines: [{cues: 3, speaker: Tom}]")
    assert [who.speaker if who.sure_of("speaker") else None for who in found.people] == [None, "Anna", "Tom", None]
    assert [bool(who.stated_tags.speaker_gender) for who in found.people] == [False, False, True, False]


def test_a_voice_tells_a_mixed_pair_apart_and_reaches_the_reply(film):
    before = film("Were you at home?", "Yes.", meta=PAIR)

    def voice(inquiry):
        return Account([Claim(0, "speaker_gender", "female", Origin("voice", 0.95))])

    assert speakers(understand(before.document, "film", before.cast, witnesses=[voice])) == ["Anna", "Tom"]


def test_an_unsure_claim_is_acted_on_but_stays_in_doubt(film):
    before = film("Were you at home?", "Yes.", meta=PAIR)
    guess = Claim(0, "speaker_gender", "female", Origin("voice", 0.79))
    first, _ = understand(before.document, "film", before.cast, witnesses=[lambda _: Account([guess])]).people
    assert (first.speaker, first.tags.addressee_gender) == ("Anna", "male")
    assert first.sure_tags.known() == {"addressee_number": "singular"}


def test_meta_beats_the_text(film):
    (who,) = film("It is late, Tom.", meta=PAIR + "lines: [{cues: 1, speaker: Tom}]").people
    assert (who.speaker, who.addressee, who.stated_tags.addressee_gender) == ("Tom", "Anna", "female")


def test_a_guess_does_not_make_a_stated_tag_a_guessed_one(film):
    meta = "characters: {Anna: female, Eva: female}\nscenes: [{cues: 1, cast: [Anna, Eva]}]"
    (who,) = film("I was out, Eva.", meta=meta).people
    assert who.speaker == "Anna"
    assert who.stated_tags == replace(who.tags, formality=None)
    assert who.tags.speaker_gender == "female"


def test_a_stated_cast_admits_no_other_name(film):
    (who,) = film("Are you ready, Tiger?", meta=PAIR).people
    assert (who.speaker, who.addressee) == (None, None)


def test_two_characters_are_a_pair_only_while_the_film_shows_no_third(film):
    assert speakers(film("I was out, Tom.", meta=TWO)) == ["Anna"]
    assert speakers(film("I was out, Tom.", *["It rains."] * 4, "Are you cold, Peter?", meta=TWO))[0] is None
    assert speakers(film("I was out, Tom.", meta=PEOPLE)) == [None]


def test_the_two_speakers_of_a_cue_address_each_other(film):
    meta = PEOPLE + "lines: [{cues: 1-2, speaker: [Annie, Tom]}]"
    found = film("- It rains.\n- It snows.", "- It is late, Will.\n- Anna is right.", meta=meta)
    assert [who.addressee for who in found.people] == ["Tom", "Anna Nowak", "Will", "Anna Nowak"]


def test_two_labelled_speakers_who_alternate_address_each_other(film):
    cues = "MRS SMITH: It rains.", "TOM: It snows.", "MRS SMITH: It is late.", "TOM: It is dark."
    found = film(*cues, meta=PEOPLE)
    assert [who.addressee for who in found.people] == ["Tom", "Mrs Smith"] * 2
    assert found.people[1].tags.addressee_gender == "female"


@pytest.mark.parametrize("labels", [("ANNA", "TOM", "WILL"), ("NARRATOR", "TOM")])
def test_a_third_speaker_or_a_narrator_leaves_the_addressee_in_doubt(film, labels):
    found = film(*(f"{label}: It rains." for label in labels * 2), meta=PEOPLE)
    assert not any(who.sure_of("addressee") for who in found.people)


def test_a_gender_that_one_line_shows_holds_for_the_person(film):
    found = film("KIM: I'm your mother.", *["It rains."] * 3, "KIM: I was out.")
    assert found.people[-1].tags.speaker_gender == "female"


@pytest.mark.parametrize(
    ("text", "formality"),
    [("Yes sir.", "formal"), ("Sit, Mr. Finch.", "formal"), ("Sit, Tom.", "informal"), ("Sit, honey.", "informal")],
)
def test_a_form_of_address_settles_a_pair_s_formality(film, text, formality):
    found = film(text, "It rains.", meta=PAIR + "lines: [{cues: 1-2, speaker: Anna}]")
    assert [who.tags.formality for who in found.people] == [formality] * 2


PLAIN = "Anna Tom Mrs. Dr No sir Mom you guys I'm a man and 's Yes İ 2 MAN: TOM: ? ! . ... - ♪"
WORDS = [*PLAIN.split(), ",", '"', "\n"]


@given(st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=9).map(" ".join), min_size=1, max_size=12))
def test_any_text_gives_only_guesses_and_nobody_addresses_themselves(texts):
    document = formats.parse(srt(*("So " * (not text.strip()) + text.replace(" ,", ",") for text in texts)), "film")
    found = understand(document, "film", Cast([], document.cues, "pl"))
    assert all(claim.origin.source == "label" or 0 < claim.origin.confidence < 1 for claim in found.claims)
    assert not any(who.speaker and who.speaker == who.addressee for who in found.people)
