"""Opening tables, playing at them, watching them, and inviting others to them."""
