"""The catalogue and the cache together, as `subtrans models` shows and changes them."""

from collections import Counter
from dataclasses import dataclass
from importlib.util import find_spec

from subtrans.engines import catalogue, loading, store
from subtrans.engines.catalogue import Entry
from subtrans.engines.firefox import files as firefox
from subtrans.engines.manifest import STARTER, read_manifest
from subtrans.errors import ModelError, Notify
from subtrans.languages import target_language
from subtrans.support.extras import require_library


@dataclass(frozen=True, slots=True)
class Listing:
    """A model that can be named. `size` is in bytes, and `None` if it is not on this machine."""

    name: str
    languages: tuple[str, ...]
    size: int | None
    note: str


def inventory() -> list[Listing]:
    """The catalogue, the built-in model, and whatever else is in the cache."""
    sizes: Counter[str] = Counter()
    for model in store.stored():
        sizes[model.name] += model.size
    listings = [
        Listing(entry.repo, entry.languages or ("many",), sizes.pop(entry.repo, None), _note(entry))
        for entry in catalogue.CATALOGUE
    ]
    if starter := read_manifest(STARTER):
        size = store.Stored(STARTER.name, STARTER).size
        listings.append(Listing(STARTER.name, starter.languages, size, "built in; test grade"))
    listings.append(Listing(firefox.NAME, ("many",), None, f"small and fast; fetch it as {firefox.NAME}/LANG"))
    listings += [Listing(model.name, (model.name.partition("/")[2],), model.size, "") for model in _firefox_models()]
    return listings + [Listing(name, (), size, "") for name, size in sizes.items()]


def fetch(model: str, notify: Notify) -> str:
    """Make a model, or a language's default, ready to run, and return its name."""
    family, _, target = model.partition("/")
    if family == firefox.NAME:
        if not target:
            raise ModelError(f"name the language too, as in {firefox.NAME}/pl")
        require_library("fxtranslate", "a Firefox model")
        firefox.fetch(target_language(target), notify)
        return model
    for language in {language for entry in catalogue.RECOMMENDED for language in entry.languages}:
        if language.lower() == model.lower().replace("_", "-"):
            return loading.fetch_default(language, notify).repo
    loading.fetch(loading.identify(model), notify)
    return model


def remove(model: str) -> int:
    """Delete every cached revision of a model, and return how many bytes that frees."""
    name = entry.repo if (entry := catalogue.find(model)) else model
    matches = [stored for stored in store.stored() + store.unfinished() + _firefox_models() if stored.name == name]
    if not matches:
        raise ModelError(f"{model} is not in the cache; `subtrans models` lists what is")
    freed = sum(stored.size for stored in matches)
    for stored in matches:
        store.remove(stored)
    return freed


def _firefox_models() -> list[store.Stored]:
    found = firefox.cached() if find_spec("fxtranslate") else {}
    return [store.Stored(f"{firefox.NAME}/{language}", folder) for language, folder in found.items()]


def _note(entry: Entry) -> str:
    if entry not in catalogue.RECOMMENDED:
        return entry.note
    return "default" if catalogue.recommended(entry.languages[0])[0] == entry else "substitute"
