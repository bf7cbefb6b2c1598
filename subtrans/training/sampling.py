"""What the model is shown in one epoch: tags and context come and go, so that it works with any of them."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from subtrans.engines.manifest import Manifest
from subtrans.engines.protocol import Request, Setting
from subtrans.tags import TAG_NAMES, TagName, Tags
from subtrans.training.asides import Asides
from subtrans.training.names import NameSwapper
from subtrans.training.recipe import Inputs
from subtrans.training.tagging import Example, Wording, make_tags


def full_request(example: Example) -> Request:
    """An example with all that is known about it, as validation sees it."""
    pair = example.pair
    return Request(pair.source, example.original.tags, pair.context, Setting(pair.scene, pair.about))


@dataclass(frozen=True, slots=True)
class Sampler:
    examples: Sequence[Example]
    manifest: Manifest
    inputs: Inputs
    names: NameSwapper | None = None
    asides: Asides | None = None

    def epoch(self, rng: random.Random) -> Iterator[tuple[str, str]]:
        """The model's input and output for every example, and for `balance` variants of each."""
        for example in self.examples:
            variants = rng.sample(example.variants, min(self.inputs.balance, len(example.variants)))
            for wording in (example.original, *variants):
                yield self._show(example, wording, rng)

    def _show(self, example: Example, wording: Wording, rng: random.Random) -> tuple[str, str]:
        pair = example.pair
        source, target = pair.source, wording.text
        context = pair.context if rng.random() >= self.inputs.context_dropout else ()
        about = pair.about if rng.random() >= self.inputs.context_dropout else None
        if self.asides and rng.random() < self.inputs.asides:
            source, target = self.asides.add(source, target, rng)
        if self.names and rng.random() < self.inputs.swap_names:
            source, target = self.names.swap(source, target, rng)
        request = Request(source, self._tags(wording, rng), context, Setting(about=about))
        return self.manifest.model_input(request), target

    def _tags(self, wording: Wording, rng: random.Random) -> Tags:
        """The tags to show: some true ones dropped, and some that the line does not show made up.

        In use, a film's cast gives tags to every line. Without made-up ones, the model would learn that every tag it is
        given must appear in the wording.
        """
        known = wording.tags.known()
        drop_all = rng.random() < self.inputs.tag_dropout / 2
        make_up = 0 if drop_all else rng.choice((0, 0.7))
        tags = {}
        for name in TAG_NAMES:
            if name in known:
                if name in wording.flipped or not (drop_all or rng.random() < self.inputs.tag_dropout / 2):
                    tags[name] = known[name]
            elif name in self.manifest.tags and rng.random() < make_up:
                tags[name] = rng.choice(self.manifest.tags[name])
        for name in _masculine_groups(wording.tags):
            if name in tags:
                tags[name] = rng.choice(("male", "mixed"))
        return make_tags(tags)


def _masculine_groups(tags: Tags) -> Iterator[TagName]:
    """The tags whose masculine form fits a mixed group too.

    A formal address may not: Polish has *panowie* ("gentlemen") but *państwo* ("ladies and gentlemen").
    """
    if tags.we_gender == "male":
        yield "we_gender"
    if (tags.addressee_gender, tags.addressee_number) == ("male", "plural") and tags.formality != "formal":
        yield "addressee_gender"
