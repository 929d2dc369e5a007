"""What a newcomer is taught: the lesson, and the tips of a first game."""
