"""The voices that the other episodes of a series name.

They are found on disk and heard when needed, so the result does not depend on which episode was translated first.
"""

import os
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import islice
from pathlib import Path

from subtrans.errors import SubtransError
from subtrans.formats.registry import READ
from subtrans.media import is_video
from subtrans.media.naming import SubtitleName, is_script, own_meta_file
from subtrans.pipeline.documents import written_witnesses
from subtrans.pipeline.episodes import episode_key, episode_order, has_shared_cast, is_inside_series, series_key
from subtrans.pipeline.film import read_sentences
from subtrans.pipeline.inputs import Input
from subtrans.pipeline.options import Options
from subtrans.speakers import stated_claims
from subtrans.speakers.voices.heard import VERSION, hear
from subtrans.speakers.voices.model import VoiceModel
from subtrans.speakers.voices.series import Acquaintance, acquaintances
from subtrans.speakers.voices.store import open_store
from subtrans.speakers.witness import Inquiry
from subtrans.support.files import kind, real, stamp

_MOST_HEARD = 6
"""Only so many episodes that name their speakers are used, the nearest first."""
_MOST_READ = 30


def voice_model_of(source: Input) -> VoiceModel:
    return VoiceModel(source.voice_model, source.device, source.cache)


def known_voices(source: Input, options: Options) -> list[Acquaintance]:
    """An episode that cannot be read is passed over: it fails when its own turn comes."""
    found = (_named_in(other, options) for other in islice(_other_episodes(source), _MOST_READ))
    return [each for its in islice(filter(None, found), _MOST_HEARD) for each in its]


def _other_episodes(source: Input) -> Iterator[Input]:
    """First those with a meta.yaml or a script of their own, then subtitle files, which may have labels."""
    if not (source.path and source.sound):
        return
    sounds = _episodes(source.sound, source.sound.suffix)
    episodes = []
    for key, paths in _episodes(source.path, *READ).items() if sounds else ():
        english = [path for path in paths if _is_english(path)]
        if key in sounds and english:
            subtitles = min(english, key=lambda path: (is_video(path), episode_order(Input(path))))
            episodes.append(_like(source, subtitles, subtitles if is_video(subtitles) else sounds[key][0]))
    episodes.sort(key=episode_order)
    here = sum(episode_order(each) < episode_order(source) for each in episodes)
    nearest = [episodes[at] for at in sorted(range(len(episodes)), key=lambda at: abs(at - here))]
    others = [each for each in nearest if episode_key(Path(each.name)) != episode_key(source.path)]
    yield from filter(_has_own_files, others)
    yield from (each for each in others if not (each.video or _has_own_files(each)))


def _episodes(member: Path, *suffixes: str) -> dict[Hashable, list[Path]]:
    """The videos of a file's series, and its files with these endings, by episode."""
    key_of = partial(series_key, has_cast=cache(has_shared_cast))
    found: dict[Hashable, list[Path]] = defaultdict(list)
    if not (series := key_of(member)):
        return found
    for name, children, names in os.walk(series[0]):
        children[:] = sorted(child for child in children if is_inside_series(Path(name, child)))
        for path in (Path(name, each) for each in sorted(names) if not each.startswith(".")):
            wanted = is_video(path) or path.suffix.lower() in map(str.lower, suffixes)
            if wanted and key_of(path) == series and kind(path) == "file":
                found[episode_key(path)].append(path)
    return found


def _is_english(path: Path) -> bool:
    name = SubtitleName.of(path)
    return name.language in (None, "en") and not name.is_forced and not is_script(path)


def _like(source: Input, subtitles: Path, sound: Path) -> Input:
    """Another episode, with what the user has named for the whole series."""
    shared = None if source.alone else source.speaker_meta
    hearing = {name: getattr(source, name) for name in ("voice_model", "device", "cache", "listening")}
    return Input(subtitles, shared, False, paired=sound, **hearing)


def _has_own_files(episode: Input) -> bool:
    return bool(kind(own_meta_file(Path(episode.name))) or episode.script_file)


def _named_in(episode: Input, options: Options) -> Sequence[Acquaintance]:
    """The answer is stored, since a video must be read to its end for its subtitles."""
    assert episode.sound
    model, store = voice_model_of(episode), open_store(episode.cache)
    with suppress(SubtransError):
        files = [(str(real(path)), stamp(path)) for path in (*episode.files, episode.sound)]
        key = VERSION, "named", repr(files), model.sha256, options.encoding, options.fps
        (stored,) = store.get([key])
        if stored is None:
            stored = [each.packed() for each in _heard_in(episode, episode.sound, model, options)]
            store.put({key: stored})
        return [Acquaintance.unpacked(each) for each in stored]
    return ()


def _heard_in(episode: Input, sound: Path, model: VoiceModel, options: Options) -> Sequence[Acquaintance]:
    document, cast, sentences = read_sentences(episode, "en", options)
    claims = [*stated_claims(sentences, cast)]
    for witness in written_witnesses(episode, options, "en") if _has_own_files(episode) else ():
        claims += witness(Inquiry(document.cues, sentences, cast, tuple(claims))).claims
    if not any(claim.subject == "speaker" for claim in claims):
        return ()
    heard = hear(sound, document.cues, model, episode.listening)
    return acquaintances(heard, Inquiry(document.cues, sentences, cast, claims))
