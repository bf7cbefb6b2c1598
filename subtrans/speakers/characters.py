"""The people of a film, found by any of their names."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from subtrans.dialogue.labels import name_key
from subtrans.formats.yamlfile import Keys
from subtrans.speakers.layers import Layer
from subtrans.tags import GroupGender, Number

MAX_CHARACTERS = 5000
"""Aliases count towards this limit."""
MAX_UNLISTED = 200
"""The limit on names that `characters` lacks. Each is compared with every listed name, to find typing errors."""


@dataclass(frozen=True, slots=True)
class Character:
    """A person or a group. One whom meta.yaml does not list has neither gender nor number."""

    name: str
    gender: GroupGender | None = None
    number: Number | None = None
    aliases: tuple[str, ...] = ()


class Characters:
    """Everyone that the layers list. A later layer adds to, or corrects, an earlier one's entry."""

    def __init__(self, layers: Sequence[Layer] = ()) -> None:
        self._by_name: dict[str, Character] = {}
        self._names: dict[str, str] = {}
        for layer in layers:
            self._add(layer)
        self.unlisted = tuple(dict.fromkeys(name for layer in layers for name in self._check_names(layer)))
        """Names that scenes, lines or relationships use and `characters` lacks."""

    def __iter__(self) -> Iterator[Character]:
        return iter(self._by_name.values())

    @property
    def names(self) -> list[str]:
        """Every name and alias."""
        return [name for character in self for name in (character.name, *character.aliases)] + [*self.unlisted]

    def find(self, name: str) -> Character:
        """The character with this name or alias. Any other name gives a character without gender or number."""
        known = self._names.get(name_key(name))
        return self._by_name[known] if known else Character(name.title() if name.isupper() else name)

    def split(self, names: Iterable[str]) -> list[str]:
        """The names, with each that is not listed cut at its commas: `Anna, Tom` is two people."""
        parts = (part for name in names for part in ([name] if name_key(name) in self._names else name.split(",")))
        return [part.strip() for part in parts if part.strip()]

    def _add(self, layer: Layer) -> None:
        for name, entry in layer.meta.characters.items():
            old = self.find(name) if name_key(name) in self._names else Character(name, number="singular")
            number = entry.number or ("plural" if entry.gender == "mixed" else old.number)
            aliases = (*old.aliases, *entry.aliases)
            self._by_name[old.name] = Character(old.name, entry.gender or old.gender, number, aliases)
            for alias in (name, *entry.aliases):
                if (owner := self._names.setdefault(name_key(alias), old.name)) != old.name:
                    raise layer.file.error(("characters", name, "aliases"), f"{alias!r} already names {owner}")
            if len(self._names) > MAX_CHARACTERS:
                raise layer.file.error(("characters", name), f"more than the limit of {MAX_CHARACTERS:,} names")

    def _check_names(self, layer: Layer) -> Iterator[str]:
        """Yield the names that are not listed. One that is close to a listed name is refused as a typing error."""
        seen = set(self._names)
        for keys, name in self._names_used(layer):
            if (key := name_key(name)) in seen:
                continue
            if self._names and len(seen) - len(self._names) >= MAX_UNLISTED:
                raise layer.file.error(keys, f"more than the limit of {MAX_UNLISTED} names are not under `characters`")
            if nearest := get_close_matches(key, self._names, 1):
                advice = f"did you mean {self._names[nearest[0]]!r}? If not, add {name!r} to `characters`"
                raise layer.file.error(keys, f"unknown name {name!r}; {advice}")
            seen.add(key)
            yield name

    def _names_used(self, layer: Layer) -> Iterator[tuple[Keys, str]]:
        sections = {"relationships": ("between", "speaker", "to"), "scenes": ("cast",), "lines": ("speaker", "to")}
        for section, keys in sections.items():
            for index, entry in enumerate(getattr(layer.meta, section)):
                for key in keys:
                    names = getattr(entry, key)
                    is_text = section == "relationships" and key != "between"
                    for place, name in enumerate(self.split(names) if is_text else names):
                        yield (section, index, key, place), name
