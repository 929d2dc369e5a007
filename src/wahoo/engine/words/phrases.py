"""Moved to `wahoo.engine.phrases`."""

from wahoo.engine.phrases import ORDINALS, counted, faces_in_words, listed, sentence

__all__ = ["ORDINALS", "counted", "faces_in_words", "listed", "sentence"]
