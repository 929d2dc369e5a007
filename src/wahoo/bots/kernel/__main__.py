"""Compiles the kernel into its cache. `warm_up` runs this in a child process."""

import os
from importlib import import_module

from wahoo.bots.kernel import cache_folder

if hasattr(os, "nice"):
    os.nice(5)  # gives way to the game that is being played meanwhile
with cache_folder.alone():
    import_module("wahoo.bots.kernel.entries")
