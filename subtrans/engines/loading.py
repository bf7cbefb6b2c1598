"""Loading an engine from the model name that the user gave."""

import re
from collections.abc import Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING

from subtrans.engines import catalogue, store
from subtrans.engines.catalogue import Entry
from subtrans.engines.firefox import files as firefox
from subtrans.engines.manifest import STARTER, read_manifest
from subtrans.errors import ModelError, Notify, UsageError
from subtrans.support.extras import require_library

if TYPE_CHECKING:
    from subtrans.engines.local import LocalEngine

DEVICES = ("auto", "cpu", "cuda")

_HUB_ID = re.compile(r"\w[\w.-]{0,95}/\w[\w.-]{0,95}", re.ASCII)


def load_engine(
    model: str | None,
    language: str,
    *,
    device: str = "auto",
    beam: int | None = None,
    notify: Notify = lambda message: None,
) -> "LocalEngine":
    """An engine for `firefox`, a catalogue name, a hub id or a folder; with `None`, for the language's default."""
    from subtrans.engines.codec import check_offered

    if device not in DEVICES:
        raise UsageError(f"unknown device {device!r}; choose from {', '.join(DEVICES)}")
    if model == firefox.NAME:
        return _firefox_engine(model, language, None, device, beam, notify)
    source = identify(model) if model is not None else fetch_default(language, notify)
    name, offered = (source.repo, source.offered) if isinstance(source, Entry) else (str(model), ())
    check_offered(name, language, offered)  # before a download that would be in vain
    folder = fetch(source, notify)
    if firefox.is_firefox(folder):
        return _firefox_engine(name, language, folder, device, beam, notify)
    return _ctranslate2_engine(name, language, folder, offered, device, beam, notify)


def _firefox_engine(
    name: str, language: str, folder: Path | None, device: str, beam: int | None, notify: Notify
) -> "LocalEngine":
    from subtrans.engines.firefox.engine import FirefoxEngine

    if device == "cuda":
        raise UsageError("Firefox's models run only on the CPU; leave out --device")
    if beam not in (None, 1):
        raise UsageError("Firefox's models have no beam search; leave out --beam")
    require_library("fxtranslate", "a Firefox model")
    return FirefoxEngine(name, language, folder or firefox.fetch(language, notify))


def _ctranslate2_engine(
    name: str, language: str, folder: Path, offered: Sequence[str], device: str, beam: int | None, notify: Notify
) -> "LocalEngine":
    from subtrans.engines.codec import load_codec
    from subtrans.engines.ctranslate import CTranslate2Engine
    from subtrans.engines.decoding import Decoder
    from subtrans.engines.devices import open_translator

    manifest = read_manifest(folder)
    codec = load_codec(folder, name, language, manifest.languages if manifest else offered, instruct=not manifest)
    decoder = Decoder(open_translator(folder, device, notify, float16=codec.family != "t5"), codec, beam)
    return CTranslate2Engine(name, language, folder, decoder, codec, manifest)


def identify(model: str) -> Entry | Path:
    """The hub model or the folder that a name stands for. `./NAME` is a folder even if the catalogue has that name."""
    if model == STARTER.name:
        return STARTER
    if entry := catalogue.find(model):
        return entry
    path = Path(model)
    with suppress(OSError):  # a name that no path can have
        if model and path.is_dir():
            return path
    if not model or model.endswith((".bin", ".safetensors")):
        raise ModelError(f"{model!r} is not a model: name a folder, a hub id or one of `subtrans models`")
    if _HUB_ID.fullmatch(model):
        return Entry(model)
    names = [entry.name for entry in catalogue.CATALOGUE] + [STARTER.name, firefox.NAME]
    hint = "".join(f"did you mean {name}? " for name in get_close_matches(model, names, n=1))
    raise ModelError(f"there is no model or folder called {model}; {hint}`subtrans models` lists the known ones")


def fetch(source: Entry | Path, notify: Notify) -> Path:
    """The folder from which the model can be run, after any download and conversion."""
    if isinstance(source, Entry):
        return store.from_hub(source, notify)
    return source if firefox.is_firefox(source) else store.from_folder(source, notify)


def fetch_default(language: str, notify: Notify) -> Entry:
    """The first recommended model for a language that is cached or can be fetched."""
    causes: list[str] = []
    for entry in catalogue.recommended(language):
        try:
            fetch(entry, notify)
        except ModelError as error:
            causes.append(str(error))
        else:
            if causes:
                notify(f"Using {entry.repo} instead of the default: {'; '.join(causes)}")
            return entry
    cause = f"no model for {language} can be had: {'; '.join(causes)}" if causes else f"{language} has no default model"
    raise ModelError(f"{cause}. {_way_out(language, bool(causes))}")


def _way_out(language: str, has_default: bool) -> str:
    if not has_default:
        return f"Add `--model {firefox.NAME}` for the one that Firefox ships, which exists for some 50 languages."
    advice = (
        f"Where the hub can be reached, run `subtrans models fetch {language}`, or pass `--model FOLDER`. "
        f"`--model {firefox.NAME}` downloads a smaller one from Mozilla instead."
    )
    if (starter := read_manifest(STARTER)) and language in starter.languages:
        return f"{advice} For a rough translation with no download, add `--model {STARTER.name}`."
    if language in catalogue.T5_SMALL.languages:
        return f"{advice} For a rough translation, add `--model {catalogue.T5_SMALL.repo}`."
    return advice
