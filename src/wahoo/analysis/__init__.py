"""What can be learned from games: the coach, the simulator and a game's length."""
