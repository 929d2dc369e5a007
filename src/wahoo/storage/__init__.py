"""SQLite: games, families and their results. It imports no views."""
