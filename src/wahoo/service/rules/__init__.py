"""Sets of rules: described, kept, in files, and on paper."""
