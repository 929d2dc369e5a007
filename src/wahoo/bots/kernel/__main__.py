"""Compiles the kernel into its cache. `back_ends` runs this in a child process."""

import os

from wahoo.bots.kernel import cache_folder

if hasattr(os, "nice"):
    os.nice(5)  # gives way to the game that is being played meanwhile
with cache_folder.filling():
    import wahoo.bots.kernel.entries  # noqa: F401 (importing it compiles it)
