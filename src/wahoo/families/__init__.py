"""A family: who they are, their rules and their score. Nothing here knows SQL."""
