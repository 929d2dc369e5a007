"""The game in English: the rulebook, narration, and why a move cannot be made."""
