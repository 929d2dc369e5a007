"""Hints during a game, and its review afterward. All but the chances work without Numba."""
