"""What a screen is sent: the board, the table at one step, and what just happened."""
