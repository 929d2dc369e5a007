"""The rules of Wahoo, with no randomness and nothing beyond the standard library."""
