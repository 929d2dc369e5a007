"""Tables, scores and kept rules in SQLite. Every call blocks."""
