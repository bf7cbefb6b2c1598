"""SRT cues on one line: ` / ` is a line break, ` ¦ ` a cue boundary, `~` a no-break space."""

from tests.dialogue.script import document


def shown(source, texts):
    blocks = document(source).render(texts).strip().split("\n\n")
    return " ¦ ".join(" / ".join(block.split("\n")[2:]) for block in blocks).replace("\u00a0", "~")
