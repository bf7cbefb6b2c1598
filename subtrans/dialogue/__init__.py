"""Cues become turns, sentences and scenes."""

from subtrans.dialogue.scenes import split_scenes
from subtrans.dialogue.sentence import Kind, Piece, Sentence
from subtrans.dialogue.splitting import split_sentences

__all__ = ["Kind", "Piece", "Sentence", "split_scenes", "split_sentences"]
