"""What an English sentence says about its people and its context. No other package parses English."""

from subtrans.english.analysis import English, analyse

__all__ = ["English", "analyse"]
