"""What `wahoo play` is made of: choosing a table, the screen, and the course of a game."""
