"""Where what was heard is kept between runs."""

from subtrans.engines.cache import DraftStore
from subtrans.support.files import cache_dir

_MOST_FILMS = 1000


def voice_store() -> DraftStore:
    """Only the user can read it. A feature film takes under 1 MB."""
    return DraftStore(cache_dir() / "voices.sqlite", _MOST_FILMS)
