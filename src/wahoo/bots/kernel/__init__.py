"""The game, the value network and the search, compiled by Numba. Importing `entries` loads all of it."""
