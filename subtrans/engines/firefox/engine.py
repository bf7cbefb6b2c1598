"""The engine for Firefox's models, which give one greedy translation and no score."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from functools import partial
from importlib.metadata import version
from pathlib import Path

from subtrans.engines.batches import Batcher, usable_cores
from subtrans.engines.codec import encoded, read_pieces
from subtrans.engines.firefox.files import Files
from subtrans.engines.firefox.pool import Pool
from subtrans.engines.local import Job, LocalEngine
from subtrans.engines.protocol import Abilities, Hypothesis, Search

_BATCH_TOKENS = 120
"""fxtranslate translates one sentence at a time, so batches only save messages. Small ones balance the workers."""
_BRIEF_WORDS = 3
_DASH = re.compile(r"^\s*[-–—]")
_BYTES = re.compile("(?:<0x[0-9A-F]{2}>)+")


class FirefoxEngine(LocalEngine):
    """Runs a process on each core."""

    abilities = Abilities()

    def __init__(self, name: str, language: str, folder: Path) -> None:
        super().__init__(name, language, folder, [version("fxtranslate")])
        files = Files.of(folder)
        files.check_language(name, language)
        self._source = self._target = read_pieces(files.source_vocabulary)
        if files.target_vocabulary != files.source_vocabulary:
            self._target = read_pieces(files.target_vocabulary)
        self._pool = Pool([file for file in astuple(files) if file])
        self._batcher = Batcher(usable_cores(), _BATCH_TOKENS)

    def _decode(self, jobs: Sequence[Job], search: Search) -> Iterator[tuple[Job, list[Hypothesis]]]:
        return self._batcher.run(partial(self._translate, search=search), jobs, lambda job: job.tokens + 1)

    def _translate(self, jobs: list[Job], search: Search) -> list[list[Hypothesis]]:
        """Translate, putting a dialogue dash before very short sentences to tell the model that they are speech.

        Without the dash, "Thank you." is translated as on a web page: "Thank you for sending an edit." The model has no
        other way to search, so a retry reverses which sentences get the dash.
        """
        dashed = [(len(job.text.split()) <= _BRIEF_WORDS) != (search is Search.RETRY) for job in jobs]
        inputs = ["- " * dash + job.text for job, dash in zip(jobs, dashed, strict=True)]
        texts = self._pool.translate([text.encode(errors="replace").decode() for text in inputs])
        return [self._hypotheses(*each) for each in zip(jobs, dashed, texts, strict=True)]

    def _hypotheses(self, job: Job, dashed: bool, text: str) -> list[Hypothesis]:
        """Clean up a translation, or drop it if it was cut off.

        fxtranslate leaves byte tokens as `<0xC3>`, and stops silently at twice the source's tokens plus 6.
        """
        text = _BYTES.sub(lambda run: bytes.fromhex(re.sub("<0x|>", "", run[0])).decode(errors="replace"), text)
        if len(encoded(self._target, text)) >= 2 * (job.tokens + dashed) + 6:
            return []
        return [Hypothesis(" ".join((_DASH.sub("", text) if dashed else text).split()))]

    def _count(self, text: str) -> int:
        return len(encoded(self._source, text))

    def _knows(self, character: str) -> bool:
        tokens = (
            (side, side.piece_to_id(piece))
            for side in (self._source, self._target)
            for piece in encoded(side, character)
        )
        return not any(side.is_unknown(token) or side.is_byte(token) for side, token in tokens)
