"""Games that people are playing: seats, commands, dice and storage. Knows no HTTP."""
