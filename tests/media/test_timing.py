import numpy as np
import pytest

timing = pytest.importorskip("subtrans.media.timing", reason="needs the extra `media`")


def film(seed, pause=60, count=200):
    """Cues, and talk that follows them with noise. Times are in frames."""
    chance = np.random.default_rng(seed)
    lengths = chance.integers(40, 200, count)
    starts = 500 + np.cumsum(chance.integers(4, pause, count) + np.append(0, lengths[:-1]))
    talk = chance.uniform(0, 0.4, starts[-1] + 1000).astype(np.float32)
    for start, length in zip(starts, lengths, strict=True):
        talk[start : start + length] += chance.uniform(0, 0.6, length)
    return starts, lengths, talk


def lags(starts, lengths, talk):
    return timing.lags([timing.Shown(a, a + size, size) for a, size in zip(starts, lengths, strict=True)], talk)


@pytest.mark.parametrize(
    "lag", [np.zeros(200, int), np.full(200, -300), np.arange(200) // 4, np.repeat([0, 250], 100)], ids=range(4)
)
@pytest.mark.parametrize("pause", [60, 8], ids=["usual", "dense"])
def test_a_lag_is_followed_as_it_drifts_or_jumps(lag, pause):
    starts, lengths, talk = film(0, pause)
    assert np.abs(lags(starts - lag, lengths, talk) - lag).max() <= 5


@pytest.mark.parametrize("seed", range(1, 6))
def test_another_films_sound_matches_nothing(seed):
    assert set(lags(*film(0)[:2], film(seed)[2])) == {None}


def test_only_the_part_that_matches_is_used():
    starts, lengths, talk = film(0)
    talk[starts[120] :] = np.resize(film(1)[2], len(talk) - starts[120])
    assert lags(starts, lengths, talk) == [0] * 120 + [None] * 80
