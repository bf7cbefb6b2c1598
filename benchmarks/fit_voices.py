"""Fit the probe that tells a voice's gender from the embeddings of CAM++.

    python benchmarks/fit_voices.py SPEAKERS MODEL

SPEAKERS is a folder of recordings, one a person, named female-* and male-*. Each is cut into short clips, to which
echo, music, noise and a narrow band are added. MODEL is the ONNX file.
The shipped probe is from 200 speakers of LibriSpeech (Panayotov et al., CC BY 4.0).
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.signal import butter, fftconvolve, sosfilt
from scipy.special import expit

from subtrans.media.container import opened
from subtrans.media.sound import RATE, samples
from subtrans.speakers.voices.gender import PROBE
from subtrans.speakers.voices.network import Network

CLIPS = 24
PENALTY = 0.1


def music(size: int, chance: np.random.Generator) -> np.ndarray:
    """A few instruments that play random notes, and sometimes a drum."""
    sound = np.zeros(size)
    for _ in range(chance.integers(1, 5)):
        beat, key, decay = round(RATE * chance.uniform(0.15, 1.2)), chance.uniform(36, 76), chance.uniform(0, 6)
        time, timbre = np.arange(beat) / RATE, chance.random(12) / np.arange(1, 13) ** chance.uniform(0.3, 2)
        for start in range(0, size, beat):
            partials = 440 * 2 ** ((key + chance.integers(12) - 69) / 12) * np.arange(1, 13)
            note = (timbre * (partials < RATE / 2)) @ np.sin(2 * np.pi * np.outer(partials, time))
            drum = chance.normal(size=beat) * np.exp(-30 * time) * (chance.random() < 0.2)
            sound[start : start + beat] += (note * np.exp(-decay * time) + drum)[: size - start]
    return sound


def spoilt(sound: np.ndarray, chance: np.random.Generator) -> np.ndarray:
    """The sound as a film might have it."""
    if chance.random() < 0.4:
        band = chance.uniform(60, 350), chance.uniform(3400, 7000)
        sound = sosfilt(butter(6, band, "bandpass", fs=RATE, output="sos"), sound)
    if chance.random() < 0.6:
        length = round(RATE * chance.uniform(0.15, 0.8))
        room = chance.normal(size=length) * np.exp(-6.9 * np.arange(length) / length)
        sound = sound + fftconvolve(sound, room / np.linalg.norm(room))[: len(sound)] * chance.uniform(0.2, 1)
    noise = sosfilt(butter(1, chance.uniform(100, 4000), fs=RATE, output="sos"), chance.normal(size=len(sound)))
    for other, share, decibels in (music(len(sound), chance), 0.6, (2, 20)), (noise, 0.5, (8, 35)):
        if chance.random() < share:
            sound = sound + other * sound.std() / other.std() * 10 ** (-chance.uniform(*decibels) / 20)
    return (0.05 * sound / sound.std()).astype(np.float32)


def clips(path: Path, chance: np.random.Generator) -> Iterator[np.ndarray]:
    with opened(path) as container:
        whole = np.concatenate([*samples(container, container.streams.audio[0])])
    for _ in range(CLIPS):
        size = min(round(RATE * np.exp(chance.uniform(np.log(0.4), np.log(3)))), len(whole))
        cuts = [whole[start : start + size] for start in chance.integers(len(whole) - size + 1, size=2)]
        yield spoilt(max(cuts, key=np.std), chance)


def fitted(embeddings: np.ndarray, female: np.ndarray) -> np.ndarray:
    """A logistic regression's weights, with its bias last."""
    inputs = np.column_stack([embeddings, np.ones(len(embeddings))])
    penalty = np.append(np.full(embeddings.shape[1], PENALTY), 0)

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = inputs @ weights
        value = np.logaddexp(0, odds).sum() - odds @ female + penalty @ weights**2 / 2
        return value, inputs.T @ (expit(odds) - female) + penalty * weights

    return minimize(loss, np.zeros(inputs.shape[1]), jac=True, method="L-BFGS-B").x


def write(embeddings: np.ndarray, female: np.ndarray, signature: np.ndarray) -> None:
    """Report how well the probe does on speakers that it has not heard, and store it as fitted on all."""
    fold, odds = np.arange(len(female)) // CLIPS % 5, np.zeros(len(female))
    for at in range(5):
        weights = fitted(embeddings[fold != at], female[fold != at])
        odds[fold == at] = embeddings[fold == at] @ weights[:-1] + weights[-1]
    by_speaker = (odds.reshape(-1, CLIPS).mean(axis=1) > 0) == female[::CLIPS]
    print(f"cross-validated: {np.mean((odds > 0) == female):.1%} of clips, {by_speaker.mean():.1%} of speakers")
    weights = fitted(embeddings, female).astype(np.float32)
    np.savez(PROBE, weights=weights[:-1], bias=weights[-1], signature=signature)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("speakers", type=Path)
    parser.add_argument("model", type=Path)
    arguments = parser.parse_args()
    network, chance, paths = Network(arguments.model), np.random.default_rng(0), sorted(arguments.speakers.iterdir())
    embeddings = np.array([network.embed(clip) for path in paths for clip in clips(path, chance)])
    write(embeddings, np.repeat([float(path.name.startswith("female")) for path in paths], CLIPS), network.signature)


if __name__ == "__main__":
    main()
