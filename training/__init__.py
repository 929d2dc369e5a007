"""Makes the value network's weights by self-play: `python -m training`."""
