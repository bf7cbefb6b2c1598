"""The way through, from a subtitle file to its result, for `translate`, `repair` and `check`."""
