"""Screenplays, transcripts and dialogue lists: reading them, and finding a film's sentences in them."""
