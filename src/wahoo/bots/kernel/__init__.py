"""The game, the value network and the search, compiled by Numba. Importing `back_end` loads all of it."""
