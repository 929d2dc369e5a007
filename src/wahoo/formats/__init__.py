"""Game records and house-rules files, and reading text as people save it."""
