"""Each test needs an interpreter that has not loaded the kernel, or a folder that has not been chosen."""

import ast
from pathlib import Path

import pytest

import wahoo
from tests.bots.games import output_of
from wahoo.bots.kernel import cache_folder


def test_without_numba_or_numpy_or_threads_all_works_and_expert_says_how_far_it_looks():
    lines = output_of("""
        import sys, threading, warnings
        sys.modules["numba"] = sys.modules["numpy"] = threading.Thread.start = None
        sys.stderr = sys.stdout
        import wahoo
        from wahoo.analysis.coach.hint import hint
        from wahoo.cli import app
        position = wahoo.Position.setup(wahoo.Rules(), ["B 8 23 H4", "-", "54 H2 H3 H4", "-"]).roll(3)
        with warnings.catch_warnings(record=True) as warned:
            print(wahoo.bot("hard")(position), hint(position).move, len(warned))
            print(wahoo.bot("expert")(position))
        print(warned[0].message)
        app(["simulate", "--players", "expert,easy", "--games", "1", "--jobs", "1"])
    """)
    assert lines[:2] == ["3:23-26 3:23-26 0", "3:23-26"]
    assert lines[2] == lines[3] == "Numba is not installed, so expert looks only one roll ahead."
    assert lines[4].startswith("Classic: 1 game")


def test_a_numba_that_does_not_load_is_reported_and_plain_python_plays():
    lines = output_of("""
        import sys
        sys.modules["llvmlite"] = None
        from wahoo.bots import back_ends
        from wahoo.bots.kernel import cache_folder
        cache_folder.is_whole = lambda: True  # or a child process, in which Numba does load, would compile
        print(back_ends.fastest().__name__, back_ends.why_no_kernel())
    """)
    assert lines[0].startswith("wahoo.bots.plain Numba does not load here")


def test_nobody_at_a_table_waits_for_the_kernel_which_then_comes_from_the_cache():
    lines = output_of("""
        import sys, threading, wahoo
        from wahoo.analysis.coach.hint import hint
        from wahoo.bots import back_ends, levels
        wahoo.bot("expert")
        print("numba" in sys.modules, "numpy" in sys.modules)
        load, compiled = back_ends._load, threading.Event()
        back_ends._load = lambda: compiled.wait(300) and load()
        position = wahoo.Position.setup(wahoo.Rules(), ["B 8 23 H4", "-", "54 H2 H3 H4", "-"]).roll(3)
        print(hint(position).move, levels.live_bot("expert")(position), back_ends.ready().__name__)
        loader = next(thread for thread in threading.enumerate() if thread.name == "kernel-loader")
        compiled.set()
        loader.join()
        from wahoo.bots.kernel.entries import fill_chances, pick, play_matches
        hits = [entry.stats.cache_hits.total() for entry in (fill_chances, pick, play_matches)]
        print(back_ends.ready().__name__, hits)
    """)
    assert lines == [
        "False False",
        "3:23-26 3:23-26 wahoo.bots.plain",
        "wahoo.bots.kernel.back_end [1, 1, 1]",
    ]


@pytest.mark.parametrize(
    "damage", [lambda code: code[:100], lambda code: bytes(len(code)), lambda code: None]
)
@pytest.mark.parametrize("kind", ["nbi", "nbc"])
def test_a_damaged_cache_is_compiled_afresh(damage, kind, tmp_path, monkeypatch):
    originals = {file.name: file.read_bytes() for file in cache_folder.path().rglob("*.nb?")}
    found = []

    def import_kernel():
        with cache_folder.filling():
            found.append({file.name for file in tmp_path.glob("*.nb?")})
            for name, code in originals.items():
                (tmp_path / name).write_bytes(code)

    monkeypatch.setattr(cache_folder, "path", lambda: tmp_path)
    import_kernel()
    import_kernel()
    file = next(tmp_path.glob(f"*.{kind}"))
    file.write_bytes(code) if (code := damage(file.read_bytes())) else file.unlink()
    assert not cache_folder.is_whole()
    import_kernel()
    assert cache_folder.is_whole()
    assert found == [set(), set(originals), set()]


def test_the_caches_digest_covers_every_module_that_compiled_code_imports():
    package = Path(wahoo.__file__).parent
    kernel = [
        file for file in (package / "bots/kernel").glob("*.py") if "kernel.jit" in file.read_text("utf-8")
    ]
    for file in (*kernel, package / "bots/network/features.py", package / "bots/heuristics.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("wahoo"):
                module = package.parent.joinpath(*node.module.split("."))
                used = [module / name.name for name in node.names] if module.is_dir() else [module]
                assert {path.with_suffix(".py") for path in used} <= set(cache_folder.SOURCES), file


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
