"""Python for the browser, in packs, so that a new Wahoo leaves the large ones as they are.

A pack is one xz file. `worker/start-python.js` asks for each by its name.
"""

import io
import lzma
import re
import zipfile
from collections.abc import Callable
from functools import partial
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from downloads import CACHE, ROOT, BuildError, node_tool, pyodide_info, run
from filelock import FileLock
from files import Files, digest, files_under, joined, under, unzipped, write_files

import wahoo
from wahoo.web.pages.rendering import TEMPLATES

# Pure Python, so they are taken as they are installed here.
LIBRARIES = (
    "annotated-types",
    "beautifulsoup4",
    "cachetools",
    "jinja2",
    "markupsafe",
    "pydantic",
    "segno",
    "typing-extensions",
    "typing-inspection",
)
# Has Chromium compile a whole script at once, and so keep all of it compiled for the next start.
_COMPILE_WHOLE = b"//# allFunctionsCalledOnLoad\n"
# On iOS 18, Python's trampoline in WebAssembly crashes the tab. A worker cannot tell an iPad from a Mac, so
# all of WebKit takes the one in JavaScript. A snapshot's key has the user agent.
_TRAMPOLINE = b"function getPyEMTrampolinePtr(){"
_NOT_IN_WEBKIT = b"if(/AppleWebKit(?!.*Chrome\\/)/.test(navigator.userAgent))return 0;"
_XZ = {"id": lzma.FILTER_LZMA2, "preset": 6, "lc": 4, "pb": 0}
_COMPILER = ROOT / "site" / "compile.js"
_UNUSED = re.compile(
    r"pydantic/(v1/|experimental/|mypy\.py|color\.py)|bs4/(?!dammit|_typing)|segno/cli\.py|jinja2/ext\.py"
    r"|wahoo/((cli|web/server|web/static|bots/kernel|paper/fonts)/|pettingzoo\.py)"
    r"|\w+/__main__\.py|asyncio/(windows_|tools)|concurrent/interpreters/|email/mime/|http/(cookie|server)"
    r"|logging/(config|handlers)|urllib/robotparser|xml/dom/"
)
# The standard library reaches these only from its own tests, debuggers and command lines.
_NOT_FOLLOWED = {
    *("_pydatetime", "_pydecimal", "_pyio", "_pyrepl", "argparse", "ctypes", "doctest", "ftplib", "smtplib"),
    *("multiprocessing", "optparse", "pdb", "pydoc", "tarfile", "unittest", "webbrowser", "plistlib"),
}
# Imported by name or from C, where no search for `import` finds them.
_ALWAYS = re.compile(r"_?pyodide|encodings|_sysconfigdata.*|_strptime|_pylong|zoneinfo|stringprep")
_IMPORT = re.compile(rb"^[ \t]*(?:from (\w+)[\w.]* import|import ([\w., ]+))", re.MULTILINE)


class Pack(NamedTuple):
    name: str
    media_type: str
    compressed: bytes

    @property
    def url(self) -> str:
        return f"python/{self.name}-{digest(self.compressed)}.pack"


def python_packs(pyodide: Path, pydantic_core: Path) -> list[Pack]:
    packages = "lib/python{}.{}/site-packages/".format(*pyodide_info(pyodide)["python"].split("."))
    libraries, own = _libraries(pydantic_core), _wahoo()
    standard = _standard_library(unzipped(pyodide / "python_stdlib.zip"), libraries | own)
    own = under(packages, own) | under("lib/templates/", _templates())

    def as_files(sources: Files) -> bytes:
        return joined(under("/", _compiled(pyodide, sources)))

    def as_zip(sources: Files) -> bytes:
        return _zipped(_compiled(pyodide, sources))

    def as_it_is(sources: Files) -> bytes:
        return b"".join(sources.values())

    def of_pyodide(name: str) -> Files:
        return {name: (pyodide / name).read_bytes()}

    recipes = [
        ("pyodide", "application/wasm", of_pyodide("pyodide.asm.wasm"), as_it_is),
        ("runtime", "text/javascript", {"": _runtime(pyodide)}, as_it_is),
        ("loader", "text/javascript", of_pyodide("pyodide.mjs"), as_it_is),
        ("standard", "application/zip", standard, as_zip),
        ("libraries", "application/octet-stream", under(packages, libraries), as_files),
        ("wahoo", "application/octet-stream", own, as_files),
    ]
    tools = [Path(__file__), ROOT / "site" / "files.py", _COMPILER, pyodide / "pyodide.mjs"]
    made_by = {"": b"".join(path.read_bytes() for path in tools)}
    return [
        Pack(name, kind, _compressed_once(name, digest(joined(sources | made_by)), partial(prepare, sources)))
        for name, kind, sources, prepare in recipes
    ]


def _runtime(pyodide: Path) -> bytes:
    script = (pyodide / "pyodide.asm.mjs").read_bytes()
    if script.count(_TRAMPOLINE) != 1:
        raise BuildError("This Pyodide chooses its trampoline in a new way. Check that it starts on iOS 18.")
    return _COMPILE_WHOLE + script.replace(_TRAMPOLINE, _TRAMPOLINE + _NOT_IN_WEBKIT)


def _libraries(pydantic_core: Path) -> Files:
    files = {
        name: content for name, content in unzipped(pydantic_core).items() if name.endswith((".py", ".so"))
    }
    for library in LIBRARIES:
        sources = (file for file in distribution(library).files or () if file.suffix == ".py")
        files |= {file.as_posix(): file.read_binary() for file in sources if ".." not in file.parts}
    return _used(files)


def _wahoo() -> Files:
    return _used(under("wahoo/", files_under(Path(wahoo.__file__).parent)))


def _templates() -> Files:
    with TemporaryDirectory() as folder:
        TEMPLATES.compile_templates(folder, zip=None, ignore_errors=False)
        return files_under(Path(folder))


def _standard_library(whole: Files, users: Files) -> Files:
    """The modules and packages that `users` can come to import."""

    def top(path: str) -> str:
        return path.split("/")[0].removesuffix(".py")

    sources = {path: content for path, content in _used(whole).items() if path.endswith(".py")}
    needed = {top(path) for path in sources if _ALWAYS.fullmatch(top(path))} | _imported(users)
    read = set[str]()
    while unread := needed - read:
        read |= unread
        needed |= _imported({path: sources[path] for path in sources if top(path) in unread})
    return {path: content for path, content in sources.items() if top(path) in needed}


def _imported(files: Files) -> set[str]:
    lists = (
        b"".join(found) for path in files if path.endswith(".py") for found in _IMPORT.findall(files[path])
    )
    return {name for names in lists for name in re.findall(r"(?:^|, *)(\w+)", names.decode())} - _NOT_FOLLOWED


def _compiled(pyodide: Path, sources: Files) -> Files:
    with TemporaryDirectory() as folder:
        write_files(Path(folder), sources)
        run(
            "Pyodide could not compile the Python. It needs Node.js 20 or later.",
            node_tool("node"),
            _COMPILER,
            pyodide,
            folder,
        )
        return files_under(Path(folder))


def _compressed_once(name: str, key: str, make: Callable[[], bytes]) -> bytes:
    """The latest pack of each name is kept, and serves again while its key is the same."""
    kept, ending = CACHE / f"{name}.xz", key.encode()
    with FileLock(f"{kept}.lock"):
        if not (kept.exists() and kept.read_bytes().endswith(ending)):
            kept.write_bytes(lzma.compress(make(), check=lzma.CHECK_CRC32, filters=[_XZ]) + ending)
        return kept.read_bytes().removesuffix(ending)


def _zipped(standard: Files) -> bytes:
    """Not compressed, because the pack is, and does it better."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in standard.items():
            archive.writestr(zipfile.ZipInfo(path), content)
    return buffer.getvalue()


def _used(files: Files) -> Files:
    return {path: content for path, content in files.items() if not _UNUSED.match(path)}
