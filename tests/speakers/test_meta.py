import pytest
from hypothesis import given
from hypothesis import strategies as st

from subtrans import Options
from subtrans.errors import MetaError
from subtrans.formats.yamlfile import YamlFile
from subtrans.pipeline.film import read_film
from subtrans.pipeline.inputs import Input
from subtrans.speakers import Layer
from tests.fakes import srt, write

CAST = "characters: {Anna: female, Tom: male, Dr Lee: female, Guards: {gender: male, number: plural}}\n"
FOUR = ("It rains.", "It snows.", "- It is cold.\n- It is dark.", "It is late.")


@pytest.fixture
def read(tmp_path):
    def read(meta, texts=FOUR, name="film.srt", language="pl", **options):
        source = Input(write(tmp_path / name, srt(*texts)), write(tmp_path / "cast.yaml", meta))
        return read_film(source, language, Options(**options))

    return read


def tags(film, name):
    return [getattr(who.tags, name) for who in film.people]


def test_every_key_of_the_first_format_opens(read):
    film = read("""
characters:
  Anna: {gender: female, aliases: [Annie, Ms Nowak]}
  Tom: male
  Dr Lee: {gender: female}
  Guards: {gender: mixed, number: plural}
formality: {default: formal, pt-BR: informal}
relationships:
  - {between: [Anna, Tom], formality: informal, from: "00:00:05"}
  - {speaker: Tom, to: Dr Lee, formality: formal}
scenes:
  - {cues: 1-2, cast: [Anna, Tom], about: A corridor}
  - {time: "00:00:09-00:00:20", cast: [Anna, Tom, Guards]}
lines:
  - {cues: 1-2, speaker: Annie, text: "It rains"}
  - {cues: 3, speaker: [Anna, Tom]}
  - {cues: 3, turn: 2, addressee_gender: female, addressee_number: singular}
  - {cues: 4, to: Guards, formality: formal, we: female, speaker_gender: female}
glossary:
  Hope Baker: keep
  warp drive: {pl: napęd warp, de: Warpantrieb}
feminine_nouns:
  pl: {psycholog: psycholożka}
""")
    assert [who.speaker for who in film.people] == ["Anna", "Anna", "Anna", "Tom", "Anna"]
    assert tags(film, "formality")[:2] == ["formal", "informal"]
    assert tags(film, "addressee_gender")[3:] == ["female", "mixed"]
    assert tags(film, "we_gender") == [None, None, None, None, "female"]
    assert [scene.about for scene in film.scenes[1:3]] == ["A corridor", None]
    assert film.cast.glossary == {"Hope Baker": "Hope Baker", "warp drive": "napęd warp"}
    assert film.cast.feminine_nouns == {"psycholog": "psycholożka"}


def test_narrower_and_later_lines_win(read):
    film = read(CAST + "lines: [{cues: 2, speaker: Tom}, {cues: 1-2, speaker: Guards}, {cues: 1-2, speaker: Anna}]")
    assert [who.speaker for who in film.people[:2]] == ["Anna", "Tom"]


def test_meta_beats_a_label(read):
    film = read(CAST + "lines: [{cues: 2, speaker: Tom}]", ["ANNA: It rains.", "ANNA: It snows."])
    assert [(who.speaker, who.origins["speaker"].source) for who in film.people] == [("Anna", "label"), ("Tom", "meta")]


def test_one_speaker_never_gets_both_turns_of_a_cue(read):
    film = read(CAST + "lines: [{cues: 2-3, speaker: Anna}]")
    assert film.people[2].speaker == "Anna"
    assert film.people[3].speaker != "Anna"


def test_a_cast_of_two_women_needs_no_speaker(read):
    film = read(
        CAST + "scenes: [{cues: 1-4, cast: [Anna, Dr Lee]}]\n"
        "relationships: [{between: [Anna, Dr Lee], formality: formal}]"
    )
    assert film.people[0].tags.known() == {
        "speaker_gender": "female",
        "addressee_gender": "female",
        "addressee_number": "singular",
        "formality": "formal",
    }


def test_two_listed_characters_are_not_a_complete_cast(read):
    film = read("characters: {Anna: female, Tom: male}\nlines: [{cues: 1, speaker: Anna}]")
    assert film.people[0].sure_tags.known() == {"speaker_gender": "female"}


def test_with_three_present_the_number_addressed_is_unknown(read):
    film = read(CAST + "scenes: [{cues: 1, cast: [Anna, Dr Lee, Tom]}]\nlines: [{cues: 1, speaker: Tom}]")
    assert film.people[0].sure_tags.known() == {"speaker_gender": "male", "addressee_gender": "female"}


def test_several_addressees_are_a_group(read):
    who = read(CAST + "lines: [{cues: 1, speaker: Anna, to: [Tom, Dr Lee]}]").people[0]
    assert (who.tags.addressee_gender, who.tags.addressee_number) == ("mixed", "plural")


def test_one_direction_beats_both_and_the_option_only_the_default(read):
    film = read(
        CAST
        + """formality: formal
relationships:
  - {speaker: Tom, to: Anna, formality: formal}
  - {between: [Anna, Tom], formality: informal}
lines: [{cues: 1, speaker: Tom, to: Anna}, {cues: 2, speaker: Anna, to: Tom}]""",
        formality="informal",
    )
    assert tags(film, "formality") == ["formal", "informal", "informal", "informal", "informal"]


@pytest.mark.parametrize(
    ("name", "expected"),
    [("S01E03.srt", ["formal", "formal"]), ("x.s01e04.srt", ["formal", "informal"]), ("x 2x01.srt", ["informal"] * 2)],
)
def test_a_relationship_changes_within_a_series(read, name, expected):
    meta = """relationships:
  - {between: [Anna, Tom], formality: informal, from: S01E04 00:00:05}
  - {between: [Anna, Tom], formality: formal}
lines: [{cues: 1-2, speaker: Anna, to: Tom}]"""
    assert tags(read(CAST + meta, name=name), "formality")[:2] == expected


def test_yaml_traps_do_not_bite(read):
    film = read("""characters: {No: male, 007: female}
relationships:
  - between: [No, 007]
    formality: formal
    from: 0:05
lines: [{cues: 1-2, speaker: No, to: 007}]""")
    assert (film.people[0].speaker, film.people[0].addressee) == ("No", "007")
    assert tags(film, "formality")[:2] == [None, "formal"]


@pytest.mark.parametrize(
    "meta",
    [
        "Characters:\n\tDr. Lee: Female\nlines:\n\t- {cues: 1 – 2, speaker: DR LEE}",
        "characters:\r\n\u00a0\u00a0Dr Lee: F\r\nscenes:\r\nlines:\r\n- cues: 1, 2\r\n  speaker: “Dr Lee”\r\n",
        "```yaml\ncharacters: {Dr Lee: female}\nlines: [{cues: 1-2, speaker: Dr Lee}]\n```\n",
        "---\ncharacters: {Dr Lee: woman}\nlines: [{time: '00:00:03,000 --> 00:00:08,900', speaker: Dr Lee}]\n---\n",
    ],
)
def test_meta_as_people_type_it(read, meta):
    assert tags(read(meta), "speaker_gender")[:2] == ["female", "female"]


@pytest.mark.parametrize(
    ("meta", "message"),
    [
        ("\ncharcters: {}", r"cast.yaml:2: unknown key 'charcters'; did you mean 'characters'"),
        ("characters:\n  Anna:\n    gendr: female", r":3: unknown key 'gendr'; did you mean 'gender'"),
        ("characters:\n  Tom: male\n  Anna: femal", r":3: 'femal' .* did you mean 'female'"),
        (CAST + "lines:\n- cues: 1\n  speaker: Ana", r":4: unknown name 'Ana'; did you mean 'Anna'"),
        (CAST + "lines:\n- {cues: 3-9}", r":3: cue 9 is out of range: the subtitles have 4 cues"),
        ("lines:\n- {cues: 0}", r":2: .* count upwards from 1"),
        ("lines:\n- {speaker: Anna}", r":2: this entry needs either `cues` or `time`"),
        ("lines:\n- {cues: 1-2, text: It snows}", r":2: cue 1 .* does not start with 'It snows'; cue 2 does"),
        (CAST + "lines:\n- {cues: 1, speaker: [Anna, Tom]}", r":3: cue 1 has one turn, but 2 speakers"),
        ("scenes:\n- {cues: 1, about: A bar, at night}", r":2: unknown key 'at night' \(inside"),
        ("characters:\n  Anna: female\n  Anna: male", r":3: 'Anna' is already given on line 2"),
        ("characters:\n  A: {aliases: X}\n  B: {aliases: X}", r":3: 'X' already names A"),
        ("formality: {pll: formal}", r":1: 'pll' is not a language; did you mean 'pl'"),
        ("relationships:\n- {between: [A, B]}", r":2: 'formality' is missing"),
        ("relationships:\n- {between: [A, B], formality: formal, from: S01E02}", r":2: `from` names an episode"),
        ("characters: [Anna\nformality: formal", r":2: not valid YAML"),
        ("characters:\n\tAnna: female\n  Tom: male", r":3: not valid YAML.*not tabs"),
        ("- Anna", r":1: the file must hold `key: value` pairs"),
        ("a: " + "[" * 100_000, r"nested deeper|nesting depth"),
        ("a0: &a0 [x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20)), "aliases"),
    ],
    ids=lambda value: value[:30],
)
def test_errors_give_the_line_and_the_cause(read, meta, message):
    with pytest.raises(MetaError, match=message):
        read(meta)


def test_someone_unlisted_is_accepted_and_named(read):
    film = read(CAST + "lines: [{cues: 1, speaker: Waiter}]")
    assert (film.people[0].speaker, film.people[0].tags.speaker_gender) == ("Waiter", None)
    assert film.cast.characters.unlisted == ("Waiter",)


def test_layers_of_a_series(tmp_path):
    write(tmp_path / "meta.yaml", "characters: {Alex: {gender: male, aliases: Al}}\nformality: formal")
    write(tmp_path / "S1/meta.yaml", "characters: {Alex: female}")
    write(tmp_path / "S1/e1.meta.yaml", "lines: [{cues: 1, speaker: Al}]")
    source = Input(write(tmp_path / "S1/e1.en.sdh.srt", srt(*FOUR)))
    film = read_film(source, "pl", Options())
    assert film.people[0].stated_tags.known() == {"speaker_gender": "female", "formality": "formal"}
    assert len(film.cast.files) == 3
    write(tmp_path / "S1/meta.yaml", "lines: [{cues: 1, speaker: Al}]")
    with pytest.raises(MetaError, match="ranges hold only in a film's own"):
        read_film(source, "pl", Options())


WORDS = [
    "characters",
    "formality",
    "relationships",
    "scenes",
    "lines",
    "glossary",
    "cues",
    "time",
    "from",
    "between",
    "speaker",
    "to",
    "cast",
    "1-2",
    "pl",
]
VALUES = st.recursive(
    st.sampled_from([*WORDS, "", "formal", "0:10", "~"]),
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda items: f"[{', '.join(items)}]")
        | st.dictionaries(st.sampled_from(WORDS), inner, max_size=3).map(
            lambda pairs: "{" + ", ".join(f"{key}: {value}" for key, value in pairs.items()) + "}"
        )
    ),
)


@given(st.one_of(VALUES, st.text(), st.builds("{}: [{}]".format, st.sampled_from(WORDS[:6]), VALUES)))
def test_any_text_is_read_or_refused_by_name(text):
    try:
        assert Layer.of(YamlFile.parse(text, "meta.yaml")).meta is not None
    except MetaError as error:
        assert str(error).startswith("meta.yaml:")


def _names(count):
    return ", ".join(f"N{number}" for number in range(count))


@pytest.mark.parametrize(
    ("meta", "limit"),
    [
        (f"scenes: [{{cues: 1, cast: [{_names(51)}]}}]", "50 names in one list"),
        (f"characters: {{{_names(5001)}}}", "5,000 names"),
        (CAST + "lines:\n" + "".join(f"- {{cues: 1, speaker: N{n}}}\n" for n in range(201)), "200 names"),
        ("relationships:\n" + f"- {{between: [{_names(50)}], formality: formal}}\n" * 41, "100,000 pairs"),
        ("lines:\n" + "- {cues: 1-300, formality: formal}\n" * 201, "30 entries for each cue"),
    ],
    ids=["a list", "characters", "unlisted names", "pairs", "ranges"],
)
def test_a_cast_past_a_limit_is_refused(read, meta, limit):
    with pytest.raises(MetaError, match=rf"cast.yaml:\d+: .*the limit of {limit}"):
        read(meta, texts=["It rains."] * 300)


@pytest.mark.parametrize("to", ["[Tom, Dr Lee]", "'Tom, Dr Lee'"])
def test_a_relationship_takes_lists(read, to):
    lines = "lines: [{cues: 1-3, speaker: Anna, to: Tom}, {cues: 2, to: Dr Lee}, {cues: 3, speaker: Tom, to: Anna}]"
    film = read(f"{CAST}relationships: [{{speaker: [Anna], to: {to}, formality: formal}}]\n{lines}")
    assert [who.stated_tags.formality for who in film.people[:3]] == ["formal", "formal", None]


def test_a_relationship_may_name_someone_whose_name_has_a_comma(read):
    meta = "characters: {'Lee, Jo': female, Tom: male}\nlines: [{cues: 1, speaker: Tom, to: ['Lee, Jo']}]\n"
    film = read(meta + "relationships: [{speaker: Tom, to: 'Lee, Jo', formality: formal}]")
    assert film.people[0].stated_tags.formality == "formal"
