"""Hints during a game, and its ending, review and puzzles after it."""
