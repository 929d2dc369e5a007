"""A table and its game: its commands, its facts, and what they add up to."""
