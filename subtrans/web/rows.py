"""The lines as the page lists them: a row for each English cue, with its sentences and what the output has for it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Any

from subtrans import layout
from subtrans.batch.editing import Output
from subtrans.dialogue.sentence import Piece
from subtrans.formats import Cue, Styled
from subtrans.pipeline.film import Film
from subtrans.pipeline.options import Options
from subtrans.speakers import Attribution
from subtrans.speakers.claims import VOICED
from subtrans.support.files import digest
from subtrans.web.wording import Said, Wording

Json = dict[str, Any]


def row_key(cue: Cue) -> str:
    """Sent back with each change, so that one meant for an earlier version of the subtitles is refused."""
    return digest(f"{cue.start} {cue.text.plain}".encode(errors="replace"), size=4)


def parts_by_cue(film: Film) -> dict[int, list[tuple[Piece, int]]]:
    """For each cue from left to right, its pieces with the indexes of their sentences."""
    parts: dict[int, dict[int, Piece]] = defaultdict(dict)
    for index, sentence in enumerate(film.sentences):
        for piece in sentence.pieces:
            parts[piece.cue][index] = piece
    return {
        cue: sorted(((piece, index) for index, piece in found.items()), key=lambda part: part[0].start)
        for cue, found in parts.items()
    }


@lru_cache(maxsize=20_000)
def measured(english: Cue, start: int, end: int, text: str, options: Options) -> Json:
    """A text's line lengths and reading speed, and the limits that it breaks."""
    cue = Cue(start, end, english.text, frozen=english.frozen, sign=english.sign, repeated=english.repeated)
    own = Styled(text.removesuffix(f"\n{english.text.plain}") if options.bilingual else text)
    return {
        "lengths": [len(line.strip()) for line in own.plain.split("\n")],
        "speed": round(layout.reading_speed(cue, own), 1),
        "faults": layout.faults(cue, own, options.limits),
    }


def rows(wording: Wording, output: Output, conflicts: Collection[int], options: Options) -> Iterator[Json]:
    film, said, kept, due = wording.film, wording.said(), wording.kept(output), wording.due(output)
    parts, conflicts, scene = parts_by_cue(film), kept.intersection(conflicts), 1
    for index, cue in enumerate(film.document.cues):
        if cue.frozen or index not in output:
            continue
        texts = [(each, due.get(each, each.cue.text.plain)) for each in output[index]]
        scene = film.scenes[parts[index][0][1]].number if index in parts else scene
        yield {
            "cue": index,
            "key": row_key(cue),
            "start": cue.start,
            "end": cue.end,
            "scene": scene,
            "parts": list(_parts(film, said, cue, parts.get(index, ()), flagged=index not in kept)),
            "texts": [
                {"text": text, "start": each.times[0], "end": each.times[1], "edited": each.edited}
                | measured(cue, *each.times, text, options)
                for each, text in texts
            ],
            "offered": wording.text(index).plain if index in conflicts else None,
        }


def _parts(
    film: Film, said: Sequence[Said | None], cue: Cue, pieces: Sequence[tuple[Piece, int]], *, flagged: bool
) -> Iterator[Json]:
    """Each has a stretch of the cue's text, so that dashes and labels show too. An edited line has no flags."""
    plain, start = cue.text.plain, 0
    if not pieces:
        yield {"english": plain, "start": cue.start, "flags": []}
    for number, (piece, index) in enumerate(pieces, 1):
        each = film.utterances[index]
        gap = plain[piece.end : pieces[number][0].start] if number < len(pieces) else plain[piece.end :]
        end = piece.end + len(gap.partition("\n")[0] if "\n" in gap else gap.partition(" ")[0])
        end = end if number < len(pieces) else len(plain)
        line, first = said[index], piece.cue == each.sentence.pieces[0].cue
        yield {
            "english": plain[start:end].strip(),
            "start": cue.start + (cue.end - cue.start) * start // len(plain),
            "turn": piece.turn,
            "continued": not first,
            "flags": line.flags if line and first and flagged else (),
            "who": _who(line.who if line else each.who) if each.sentence.kind in VOICED else None,
        }
        start = end


def _who(who: Attribution) -> Json:
    """Each known fact as its value, its source, a guess's chance in tens of per cent, and whether it is in doubt."""
    values: Json = {"speaker": who.speaker, "addressee": who.addressee, **who.tags.known()}  # type: ignore[dict-item]
    return {"voice": who.voice} | {
        subject: [
            value,
            origin.source,
            None if origin.stated else int(origin.confidence * 10) * 10,
            not who.sure_of(subject),
        ]
        for subject, origin in who.origins.items()
        if (value := values.get(subject))
    }
