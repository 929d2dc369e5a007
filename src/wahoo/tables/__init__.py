"""A game that people are playing: seats, commands, dice and storage. Nothing here knows HTTP."""
