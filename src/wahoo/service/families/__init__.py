"""A family's people, its link, its games and its score."""
