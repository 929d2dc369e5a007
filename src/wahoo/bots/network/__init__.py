"""What the value network is told, and its weights. Both back ends use this, so it needs no NumPy."""
