"""All that a page can ask for, as plain async functions of a `Caller`. Nothing here knows HTTP or threads."""
