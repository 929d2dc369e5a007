"""What `wahoo play` is made of: the board in characters, the screen around it, and the course of a game."""
