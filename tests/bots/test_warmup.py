"""Each test needs an interpreter that has not loaded the kernel, or a folder that has not been chosen."""

import subprocess
import sys
import textwrap

import pytest

from wahoo.bots import warm_up
from wahoo.bots.kernel import cache_folder


def output_of(script):
    done = subprocess.run([sys.executable, "-c", textwrap.dedent(script)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def test_without_numba_the_lower_levels_play_and_the_others_say_why():
    lines = output_of("""
        import sys
        sys.modules["numba"] = sys.modules["numpy"] = None
        import wahoo
        from wahoo import bots
        from wahoo.analysis.length import rolls_to_win
        from wahoo.cli import app
        bots.warm_up()
        print(bots.is_warm(), rolls_to_win(wahoo.Rules(), [0, 2]) > 50)
        try:
            wahoo.bot("hard")
        except wahoo.WahooError as error:
            print(error)
        app(["simulate", "--players", "medium,easy", "--games", "3", "--jobs", "1"])
    """)
    assert lines[0] == "False True"
    assert "need Numba, which is not installed" in lines[1]
    assert lines[2].startswith("Classic: 3 games")


def test_a_numba_that_does_not_load_is_reported():
    warm_up()
    (line,) = output_of("""
        import sys
        sys.modules["llvmlite"] = None
        from wahoo import bots
        bots.warm_up()
        print(bots.is_warm(), bots.unavailable_reason())
    """)
    assert line.startswith(
        "False The hard and expert players and the coach need Numba, which does not load here"
    )


def test_the_kernel_loads_only_when_asked_for_and_then_from_the_cache():
    warm_up()
    lines = output_of("""
        import sys, wahoo
        from wahoo import bots
        wahoo.bot("expert")
        print(bots.unavailable_reason(), bots.is_warm(), "numba" in sys.modules, "numpy" in sys.modules)
        bots.warm_up()
        from wahoo.bots.kernel.entries import judge, pick, play_matches
        print(bots.is_warm(), [entry.stats.cache_hits.total() for entry in (judge, pick, play_matches)])
    """)
    assert lines == ["None False False False", "True [1, 1, 1]"]


@pytest.mark.parametrize("has_user_cache", [True, False])
def test_an_install_that_cannot_be_written_is_cached_elsewhere(has_user_cache, tmp_path, monkeypatch):
    (tmp_path / "file").touch()  # nothing can be made inside a file, even by root
    user_cache = tmp_path / ("cache" if has_user_cache else "file")
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setattr(cache_folder, "_BESIDE_THE_CODE", tmp_path / "file" / "__pycache__")
    monkeypatch.setattr(cache_folder, "user_cache_path", lambda *_, **__: user_cache)
    folder = cache_folder.path.__wrapped__()
    assert folder.is_dir()
    assert folder.is_relative_to(user_cache) == has_user_cache
