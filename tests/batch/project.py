"""A film in the current folder, and the command that translates it."""

from pathlib import Path

from subtrans import formats

HOME, WHERE, NIGHT, RAIN = "I was at home.", "Where were you?", "Good night.", "It is raining."
HER = "lines: [{cues: 1-2, speaker_gender: female, addressee_gender: female}]\n"


def translate(cli, *options, source="film.srt", status=0):
    run = cli("translate", source, "--tgt", "pl", "--fail-on", "none", *options)
    assert run.status == status, run.err
    return run


def texts(name="film.pl.srt"):
    return [cue.text.plain for cue in formats.read(Path(name)).cues]


def edit(old, new, name="film.pl.srt"):
    content = Path(name).read_bytes().decode()
    assert old in content
    Path(name).write_bytes(content.replace(old, new).encode())


def timed(*cues):
    """SubRip from (start, end, text), in seconds below 60."""
    stamps = ([f"00:00:{time:06.3f}".replace(".", ",") for time in cue[:2]] for cue in cues)
    return "".join(
        f"{n}\n{a} --> {b}\n{cue[2]}\n\n" for n, ((a, b), cue) in enumerate(zip(stamps, cues, strict=True), 1)
    )
