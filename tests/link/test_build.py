"""`run.py site`, and what it puts in the folder."""

import ast
import io
import json
import lzma
import os
import re
import sys
import zipfile

from tests.link.static_host import ROOT, build

# Wahoo reaches for these only on a server or in a terminal, or falls back where they are missing.
SERVER_ONLY = {"filelock", "fontTools", "fpdf", "gymnasium", "multiprocessing", "numba", "numpy"}
SERVER_ONLY |= {"pettingzoo", "platformdirs", "rich"}


def unpacked(site, name):
    (pack,) = site.glob(f"python/{name}-*.pack")
    return io.BytesIO(lzma.decompress(pack.read_bytes()))


def packed(site, name):
    content = unpacked(site, name)
    return {path: content.read(size) for path, size in json.loads(content.readline()).items()}


def test_all_that_the_bundled_python_imports_is_bundled(site):
    libraries = packed(site, "libraries")
    standard = zipfile.ZipFile(unpacked(site, "standard")).namelist()
    bundled = {
        path.split("site-packages/")[-1].split("/")[0].removesuffix(".pyc")
        for path in [*libraries, *standard]
    }
    built_in = {*sys.builtin_module_names, "array", "binascii", "math", "unicodedata", "zlib"}
    missing = set()
    for path in packed(site, "wahoo"):
        if "/wahoo/" in path and path.endswith(".pyc"):
            source = ROOT / "src" / path.split("site-packages/")[1].removesuffix("c")
            for node in ast.walk(ast.parse(source.read_bytes())):
                names = [node.module] if isinstance(node, ast.ImportFrom) else []
                names += [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
                missing |= {name.split(".")[0] for name in names} - bundled - built_in - {"wahoo"}
    assert missing - SERVER_ONLY == set()


def test_it_carries_the_licence_of_each_thing_that_it_bundles(site):
    text = (site / "licences.txt").read_text(encoding="utf-8-sig")
    parts = dict(zip(*[iter(text.split("=" * 78 + "\n")[1:])] * 2, strict=True))
    names = " ".join(parts).lower().replace("-", "_").replace("beautifulsoup4", "bs4")
    libraries = {path.split("/")[4].removesuffix(".pyc") for path in packed(site, "libraries")}
    assert [name for name in {*libraries, "pyodide", "python", "wahoo", "fonts/"} if name not in names] == []
    assert all("copyright" in part.lower() for part in parts.values())


def test_building_again_replaces_only_the_earlier_build(site, tmp_path):
    (tmp_path / "CNAME").write_text("wahoo.example")
    for old in ("app-0123456789ab/frame.html", "python/pyodide-0123456789ab.pack", "index.html"):
        (tmp_path / old).parent.mkdir(exist_ok=True)
        (tmp_path / old).write_text("old")
    assert build(tmp_path).returncode == 0
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in site.iterdir()} | {"CNAME"}
    assert (tmp_path / "service-worker.js").read_bytes() == (site / "service-worker.js").read_bytes()


def test_someone_elses_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    done = build(tmp_path)
    assert (done.returncode, (tmp_path / "index.html").read_text()) == (1, "Mine")
    assert done.stderr.endswith("is in the way, and is not Wahoo's. Choose a new or empty folder.\n")


def test_without_node_it_says_so(tmp_path):
    done = build(tmp_path / "site", env=os.environ | {"PATH": str(tmp_path)})
    assert done.returncode == 1
    assert done.stderr == "Building the site needs Node.js 20 or later with npm, and `node` was not found.\n"
    assert not (tmp_path / "site").exists()


def test_the_licences_were_written_for_the_libraries_that_are_in_pyodide(site):
    """A new Pyodide that fails this needs site/licence-texts checked against its build files."""
    wasm, text = unpacked(site, "pyodide").read(), (site / "licences.txt").read_text(encoding="utf-8-sig")
    versions = re.findall(
        r"\b(?:SQLite|Utils|Emscripten|Expat|libmpdec|Zstandard|zlib|bzip2) ([\d.]+\d)", text
    )
    assert len(set(versions)) == 8
    assert [version for version in versions if version.encode() not in wasm] == []
