"""Hints during a game, and its review afterward. Only `review`, `moments` and the chances need Numba."""
