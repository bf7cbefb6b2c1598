"""Which column of a dialogue list holds what: by its heading, in any of several languages, and by its cells."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Literal

from subtrans.english.words import ARTICLES, AUXILIARIES, SUBJECT_PRONOUNS
from subtrans.formats.tables import Table
from subtrans.formats.timing import read_time
from subtrans.support.word_sets import word_set
from subtrans.tags import Gender

Role = Literal["speaker", "text", "to", "scene", "gender", "to_gender", "start", "end"]
Columns = dict[Role, int]

_TO = word_set("""addressee addressees addressed addressing listener listeners recipient recipients whom adresat
    odbiorca kogo adressat angesprochene angesprochener empfanger wen wem destinataire interlocuteur destinatario
    interlocutor ouvinte""")
_TO_LAST = word_set("to an a do para")
"""A heading that ends in one of these, such as `Speaking to`, names the addressee."""
_SPEAKER = (
    word_set("""character characters char role postac rola bohater figur rolle charakter personnage perso personagem
        personaje personaggio"""),
    word_set("speaker speakers mowca mowiacy sprecher locuteur falante hablante"),
    word_set("who speaking name kto osoba imie wer person qui nom quem nome nombre"),
    word_set("voice source from talent actor"),
)
"""Best first: a list with both `Character` and `Actor` is read by the first."""
_TEXT = word_set("""dialogue dialog dialogues dialogi text line lines speech english en transcript transcription
    subtitle subtitles original utterance sentence content says said words quote caption script tekst kwestia wypowiedz
    angielski englisch texte replique anglais texto fala dialogo ingles testo battuta""")
_NOTES = word_set("note notes comment comments annotation annotations description action direction directions")
_SCENE = word_set("scene sc location setting heading slugline scena szene cena escena")
_GENDER = word_set("gender sex plec geschlecht genre sexe genero sexo")
_END = word_set("out end to stop koniec do ende bis fin fim")
_LENGTH = word_set("duration dur length trwania dauer duree duracao")
_GENDERS: dict[Gender, frozenset[str]] = {
    "female": word_set("f female woman girl she w k kobieta weiblich frau femme feminin feminino mulher feminine"),
    "male": word_set("m male man boy he h mezczyzna mannlich mann homme masculin masculino homem masculine"),
}
_ENGLISH = ARTICLES | AUXILIARIES | SUBJECT_PRONOUNS
_FRAMES = re.compile(r"(\d{1,2}:\d\d:\d\d)[:;](\d\d)")
_MINUTES = re.compile(r"\d{1,3}:\d\d")
_HEADER_WITHIN, _SAMPLE = 30, 300


def find_columns(table: Table) -> tuple[int, Columns] | None:
    """The first row of data and the columns, if a row near the top is a header that names a speaker column."""
    found = []
    for at, row in enumerate(table[:_HEADER_WITHIN]):
        headings = [_words(cell) if len(cell) <= 40 else [] for cell in row]
        if any(map(_speaker_ranks, headings)):
            columns = _by_headings(headings, _cells(table[at + 1 :], len(row)))
            if "speaker" in columns and len(columns) > 1:
                named_text = "text" in columns and not _TEXT.isdisjoint(headings[columns["text"]])
                found.append((len(columns) + named_text, at + 1, columns))
    return max(found, key=itemgetter(0))[1:] if found else None


def guess_columns(table: Table) -> Columns | None:
    """The columns of a table without a known header, if just one holds sentences and just one holds names."""
    cells = _cells(table, max(map(len, table), default=0))
    wordy = [
        at for at, column in enumerate(cells) if _mostly(column, _has_letters) and not _mostly(column, read_gender)
    ]
    names = [at for at in wordy if _mostly(cells[at], _is_name)]
    texts = [at for at in wordy if at not in names]
    if len(names) != 1 or not texts:
        return None
    return {"speaker": names[0], "text": max(texts, key=lambda at: _english(cells[at])), **_times([], cells)}


def read_gender(cell: str) -> Gender | None:
    first = _words(cell[:20])[:1]
    return next((gender for gender, words in _GENDERS.items() if first and first[0] in words), None)


def read_timecode(cell: str) -> int | None:
    """A time in milliseconds. Frames are counted at 25 a second, which is near enough at any rate."""
    if found := _FRAMES.fullmatch(cell):
        return (read_time(found[1]) or 0) + min(40 * int(found[2]), 999)
    return read_time(f"{cell}.0" if _MINUTES.fullmatch(cell) else cell)


def _by_headings(headings: Sequence[list[str]], cells: Sequence[list[str]]) -> Columns:
    columns = _times(headings, cells)
    speakers, texts = [], []
    for at, (words, column) in enumerate(zip(headings, cells, strict=True)):
        if not words or at in columns.values():
            continue
        role = _side_role(words)
        if role and (role == "scene" or _mostly(column, _has_letters)):
            columns.setdefault(role, at)
        elif _mostly(column, _has_letters) and _NOTES.isdisjoint(words):
            ranks = _speaker_ranks(words)
            if ranks and _TEXT.isdisjoint(words) and _mostly(column, _is_name):
                speakers.append((min(ranks), at))
            elif not _TEXT.isdisjoint(words) or not _mostly(column, _is_name):
                texts.append(at)
    if speakers:
        columns["speaker"] = min(speakers)[1]
    if texts:
        columns["text"] = max(texts, key=lambda at: _english(cells[at]) * (1 if _TEXT.isdisjoint(headings[at]) else 3))
    return columns


def _speaker_ranks(words: list[str]) -> list[int]:
    return [rank for rank, known in enumerate(_SPEAKER) if not known.isdisjoint(words)]


def _side_role(words: list[str]) -> Role | None:
    addressed = not _TO.isdisjoint(words) or words[-1] in _TO_LAST or words[:2] in (["a", "qui"], ["para", "quem"])
    if not _GENDER.isdisjoint(words) or words == ["m", "f"]:
        return "to_gender" if addressed or "to" in words else "gender"
    return "to" if addressed else None if _SCENE.isdisjoint(words) else "scene"


def _times(headings: Sequence[list[str]], cells: Sequence[list[str]]) -> Columns:
    """The start is the first column of times that is not headed as an end or a duration."""
    timed = [at for at, column in enumerate(cells) if _mostly(column, lambda cell: read_timecode(cell) is not None)]
    ends = [at for at in timed if not _END.isdisjoint(headings[at])] if headings else timed[1:]
    starts = [at for at in timed if at not in ends and (not headings or _LENGTH.isdisjoint(headings[at]))]
    if not starts:
        return {}
    return {"start": starts[0], "end": ends[0]} if ends else {"start": starts[0]}


def _cells(rows: Table, width: int) -> list[list[str]]:
    """A sample of each column's filled cells."""
    sample = rows[:: len(rows) // _SAMPLE + 1]
    return [[row[at] for row in sample if at < len(row) and row[at] and len(row) > 1] for at in range(width)]


def _mostly(cells: Sequence[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell[:100]))


def _is_name(cell: str) -> bool:
    words = cell.partition("(")[0].split()
    return len(words) <= 4 and (not cell.endswith((".", "?", "!", "…", ",")) or (len(words) == 1 and cell.isupper()))


def _english(cells: Sequence[str]) -> int:
    return sum(word in _ENGLISH for cell in cells for word in _words(cell[:200]))


def _words(cell: str) -> list[str]:
    """The words of a cell, in lower case and without accents. `SpeakerName` is two words."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell).lower().replace("ł", "l")
    return re.findall("[a-z]+", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", spaced)))
