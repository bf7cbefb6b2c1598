"""Translate English subtitles with the right gender, number and formality."""
