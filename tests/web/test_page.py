"""The page in headless Chromium, worked as a user would."""

import pytest

from subtrans.speakers import Claim, Origin
from subtrans.speakers.witness import Account
from tests.fakes import write
from tests.media.studio import ffmpeg
from tests.web.conftest import CAST, eventually

expect = pytest.importorskip("playwright.sync_api", reason="needs Playwright").expect


def cue(page, number):
    return page.locator(f'.row[data-cue="{number - 1}"]')


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def enter(page, key, text):
    press(page, key)
    page.keyboard.type(text)
    press(page, "Enter")


def retype(page, text):
    press(page, "Enter", "Control+a")
    page.keyboard.insert_text(text)


def film(studio, name, arguments):
    studio.source.parent.mkdir()
    ffmpeg(studio.source.parent, f"{arguments} {name}")
    return studio.source.with_name(name)


def test_a_review_from_the_keyboard(studio, visit):
    studio.start()
    page = visit()
    expect(cue(page, 1).locator(".flag")).to_have_text("who speaks?")
    press(page, "1")
    expect(cue(page, 1).locator("ins")).to_have_text("Byłam")
    expect(cue(page, 1).locator(".speaker .stated")).to_have_text("Anna")
    press(page, "ArrowDown", "Shift+Digit1")
    expect(cue(page, 2).locator(".text")).to_have_text("Gdzie byłaś?")
    press(page, "f", "2")
    expect(cue(page, 2).locator(".text")).to_have_text("Gdzie pani była?")
    press(page, "u")
    expect(cue(page, 2).locator(".text")).to_have_text("Gdzie byłaś?")
    press(page, "ArrowDown", "ArrowDown")
    enter(page, "s", "Kim")
    expect(page.locator("[data-name=Kim] kbd")).to_have_text("3")
    press(page, "v", "ArrowDown", "ArrowDown", "Enter")
    expect(cue(page, 4).locator(".text")).to_have_text("Kupiłam chleb.")
    press(page, "1", "Escape")
    expect(page.locator("[data-name=Kim] kbd")).to_have_text("1")
    enter(page, "g", "Black Pearl")
    eventually(lambda: "Black Pearl: {pl: keep}" in studio.meta.read_text())
    assert studio.written()[:4] == ["Byłam w domu.", "Gdzie byłaś?", "Pada deszcz.", "Kupiłam chleb."]
    press(page, "?")
    expect(page.locator("dialog")).to_contain_text("Play the line")


def test_search_filter_and_next_doubt(studio, visit):
    studio.start("It is raining.", "I was at home.", "Good night.", "I bought the bread.")
    page = visit()
    for expected in ("1", "3", "1"):
        press(page, "n")
        expect(page.locator(".row.selected")).to_have_attribute("data-cue", expected)
    press(page, "l")
    expect(page.locator(".row")).to_have_count(2)
    enter(page, "/", "CHLEB")
    expect(page.locator(".row .english")).to_have_text(["I bought the bread."])


def test_editing_measures_as_you_type_and_escape_discards(studio, visit):
    studio.start()
    page = visit()
    retype(page, "x" * 58)
    expect(cue(page, 1).locator(".over")).to_have_text(["58", "20.0"])
    expect(page.locator("#caption")).to_have_text("x" * 58)
    press(page, "Escape")
    expect(cue(page, 1).locator(".text")).to_have_text("Byłem w domu.")
    retype(page, "Tu.")
    press(page, "Shift+Enter", "A", "Enter")
    expect(cue(page, 1).locator(".edited")).to_be_visible()
    assert studio.written()[0] == "Tu.\nA"


def test_text_and_names_stay_text(studio, visit):
    name, text = "<img src=x onerror=alert(1)>", "Say <script>alert(1)</script> & 1 < 2."
    studio.start(text, meta=f'characters: {{"{name}": female}}\nscenes: [{{cues: 1, about: "{name}"}}]\n')
    page = visit()
    press(page, "1")
    expect(cue(page, 1).locator(".speaker")).to_have_text(name)
    expect(page.locator("#lines h2")).to_contain_text(name)
    press(page, "s")
    assert page.locator("body img, body script").count() == 0


def test_a_second_tab_sees_a_change_and_cannot_overwrite_it_unasked(studio, visit):
    studio.start()
    one, other = visit(), visit()
    retype(other, "Drugi.")
    studio.type(1, "Pierwszy.")
    expect(cue(one, 1).locator(".text")).to_have_text("Pierwszy.")
    press(other, "Enter")
    expect(other.locator("#alerts")).to_contain_text("edited elsewhere")
    assert studio.written()[0] == "Pierwszy."
    other.get_by_role("button", name="Save it").click()
    expect(cue(one, 1).locator(".text")).to_have_text("Drugi.")


def test_another_program_s_change_shows(studio, visit):
    studio.start()
    page = visit()
    write(studio.meta, CAST + "lines: [{cues: 1, speaker: Anna}]\n")
    expect(cue(page, 1).locator(".text")).to_have_text("Byłam w domu.")
    expect(page.locator("#message")).to_contain_text("film.meta.yaml was changed by another program")


def test_what_is_typed_while_the_connection_is_down_is_saved_later(studio, visit):
    studio.start()
    page = visit()
    page.context.set_offline(True)
    retype(page, "Bez serwera.")
    press(page, "Enter")
    expect(page.locator("#alerts")).to_contain_text("does not answer")
    page.context.set_offline(False)
    expect(page.locator("#saved")).to_have_text("Saved")
    assert studio.written()[0] == "Bez serwera."


def test_what_is_typed_outlasts_the_server_and_the_tab(studio, visit):
    studio.start()
    page = visit()
    studio.stop()
    retype(page, "Bez serwera.")
    expect(page.locator("#saved")).to_have_text("Offline")
    page.close()
    studio.start(port=studio.port)
    page = visit()
    expect(page.locator("#alerts q")).to_have_text("Bez serwera.")
    page.get_by_role("button", name="Save it").click()
    expect(cue(page, 1).locator(".edited")).to_be_visible()
    assert studio.written()[0] == "Bez serwera."


SOUND = "-f lavfi -i sine=d=30"
PICTURE = "-f lavfi -i testsrc=d=30:s=160x90:r=24"


@pytest.mark.parametrize(
    ("name", "arguments"),
    [("a.mkv", f"{PICTURE} {SOUND} -c:v mpeg4 -c:a ac3 -ac 6"), ("a.flac", SOUND), ("a.avi", f"{PICTURE} -c:v mpeg4")],
)
def test_a_line_plays_and_stops_at_its_end(studio, visit, name, arguments):
    studio.start(media=film(studio, name, arguments))
    page = visit()
    video = page.locator("video")
    video.evaluate("v => v.addEventListener('playing', () => (v.began ??= v.currentTime))")
    cue(page, 4).locator(".when").click()
    eventually(lambda: video.evaluate("v => v.paused && v.currentTime > 14.9"))
    assert 11.8 < video.evaluate("v => v.began") < 14
    assert video.evaluate("v => v.videoWidth") == (0 if name == "a.flac" else 160)
    expect(page.locator("#caption")).to_have_text("Kupiłem chleb.")


def test_a_number_key_marks_who_is_speaking_while_the_film_plays(studio, visit):
    studio.start(media=film(studio, "a.mkv", f"{PICTURE} {SOUND} -c:v mpeg4 -c:a ac3"))
    page = visit()
    press(page, "End", "ArrowUp", "ArrowUp", " ")
    cue(page, 4).and_(page.locator(".selected")).wait_for()
    press(page, "1")
    expect(page.locator("#caption")).to_have_text("Kupiłam chleb.")
    eventually(lambda: page.locator("video").evaluate("v => v.currentTime > 15 && !v.paused && !v.error"))


def test_a_voice_is_heard_given_a_gender_named_and_merged(studio, visit, monkeypatch):
    def two_voices(inquiry):
        voices = ("1", "2", "2", "1", "2")
        names = {voices[claim.sentence]: claim.value for claim in inquiry.claims if claim.subject == "speaker"}
        facts = [(at, "voice", voice) for at, voice in enumerate(voices)]
        facts += [(at, "speaker", names[voice]) for at, voice in enumerate(voices) if voice in names]
        return Account([Claim(*fact, Origin("voice", 0.99)) for fact in facts])

    monkeypatch.setattr("subtrans.pipeline.film.sound_witnesses", lambda *_: [two_voices])
    studio.start(meta=None, media=film(studio, "a.mkv", f"{PICTURE} {SOUND} -c:v mpeg4 -c:a ac3"))
    page = visit()
    one, two = (page.locator(f'[data-voice="{voice}"]') for voice in "12")
    expect(one.locator("img")).to_have_js_property("naturalWidth", 160)
    one.get_by_role("button", name="I bought the bread.").click()
    eventually(lambda: page.locator("video").evaluate("v => v.currentTime > 12"))
    one.get_by_role("button", name="Woman").click()
    expect(cue(page, 1).locator(".text")).to_have_text("Byłam w domu.")
    for card, name in ((one, "Eve"), (one, "Ida"), (two, "Ida")):
        card.locator(".naming").click()
        page.keyboard.type(name)
        press(page, "Enter")
        expect(card.locator(".naming")).to_have_text(name)
    meta = studio.meta.read_text()
    assert "Ida: {gender: female}" in meta and meta.count("speaker: Ida") == 3 and "speaker: Eve" not in meta


def test_a_guess_looks_different_until_it_is_confirmed(studio, visit):
    studio.start("Anna, where were you?", "I was at home.")
    page = visit()
    expect(cue(page, 1).locator(".addressee .guess")).to_have_text("Anna")
    press(page, "y")
    expect(cue(page, 1).locator(".addressee .stated")).to_have_text("Anna")
    eventually(lambda: "to: Anna" in studio.meta.read_text())
    assert "addressee_gender" not in studio.meta.read_text()
