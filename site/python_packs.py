"""Python for the browser, in three packs, so that a new Wahoo leaves the two large ones as they are.

`worker/packs.js` reads them.
"""

import gzip
import hashlib
import io
import json
import re
import zipfile
from collections.abc import Callable, Mapping
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from downloads import CACHE, ROOT, node_tool, run
from filelock import FileLock

import wahoo
from wahoo.web.pages.rendering import TEMPLATES

Files = dict[str, bytes]

# Pure Python, so they are taken as they are installed here.
LIBRARIES = (
    "annotated-types",
    "cachetools",
    "charset-normalizer",
    "jinja2",
    "markupsafe",
    "pydantic",
    "segno",
    "typing-extensions",
    "typing-inspection",
)
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_UNUSED = re.compile(
    r"pydantic/(v1/|mypy\.py)|charset_normalizer/cli/|segno/cli\.py"
    r"|wahoo/(cli|web/server|web/static|bots/kernel|paper/fonts)/"
)
# The standard library reaches these only from its own tests, debuggers and command lines.
_NOT_FOLLOWED = {
    *("_pydatetime", "_pydecimal", "_pyio", "_pyrepl", "argparse", "ctypes", "doctest", "ftplib", "smtplib"),
    *("multiprocessing", "optparse", "pdb", "pydoc", "tarfile", "unittest", "webbrowser", "plistlib"),
}
# Imported by name or from C, where no search for `import` finds them.
_ALWAYS = re.compile(r"_?pyodide|encodings|_sysconfigdata.*|_strptime|_pylong|zoneinfo|stringprep")
_IMPORT = re.compile(rb"^[ \t]*(?:from (\w+)[\w.]* import|import ([\w., ]+))", re.MULTILINE)


def python_packs(pyodide: Path, pydantic_core: Path) -> Files:
    """Each pack by its name."""
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    packages = "lib/python{}.{}/site-packages/".format(*lock["info"]["python"].split("."))
    runtime = {name: (pyodide / name).read_bytes() for name in _RUNTIME}
    runtime["pyodide-lock.json"] = json.dumps({"info": lock["info"], "packages": {}}).encode()

    libraries, own = _libraries(pydantic_core), _wahoo()
    standard = _standard_library(unzipped(pyodide / "python_stdlib.zip"), libraries | own)
    libraries = _under(packages, libraries) | _under("standard/", standard)
    own = _under(packages, own) | _under("lib/templates/", _templates())

    def compiled(sources: Files) -> Files:
        files = _compiled(pyodide, sources)
        in_zip = {path: files.pop(path) for path in list(files) if path.startswith("standard/")}
        return _under("/", files) | ({"python_stdlib.zip": _zipped(in_zip)} if in_zip else {})

    recipe = b"".join(path.read_bytes() for path in (Path(__file__), ROOT / "site" / "compile.js"))
    recipe += runtime["pyodide.mjs"]
    return {
        "pyodide": _pack_once("pyodide", recipe, runtime, dict),
        "libraries": _pack_once("libraries", recipe, libraries, compiled),
        "wahoo": _pack_once("wahoo", recipe, own, compiled),
    }


def digest(files: Mapping[str, bytes]) -> str:
    return hashlib.sha256(_joined(files)).hexdigest()[:12]


def files_under(folder: Path) -> Files:
    found = {
        path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()
    }
    return {
        name: path.read_bytes() for name, path in found.items() if not re.search(r"(^|/)\.|__pycache__", name)
    }


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _libraries(pydantic_core: Path) -> Files:
    files = {
        name: content for name, content in unzipped(pydantic_core).items() if name.endswith((".py", ".so"))
    }
    for library in LIBRARIES:
        sources = (file for file in distribution(library).files or () if file.suffix == ".py")
        files |= {file.as_posix(): file.read_binary() for file in sources if ".." not in file.parts}
    return _used(files)


def _wahoo() -> Files:
    return _used(_under("wahoo/", files_under(Path(wahoo.__file__).parent)))


def _templates() -> Files:
    with TemporaryDirectory() as folder:
        TEMPLATES.compile_templates(folder, zip=None, ignore_errors=False)
        return files_under(Path(folder))


def _standard_library(whole: Files, users: Files) -> Files:
    """The modules and packages that `users` can come to import."""

    def top(path: str) -> str:
        return path.split("/")[0].removesuffix(".py")

    sources = {path: content for path, content in whole.items() if path.endswith(".py")}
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
        script = ROOT / "site" / "compile.js"
        run(
            "Pyodide could not compile the Python. It needs Node.js 20 or later.",
            node_tool("node"),
            script,
            pyodide,
            folder,
        )
        return files_under(Path(folder))


def _pack_once(name: str, recipe: bytes, sources: Files, prepare: Callable[[Files], Files]) -> bytes:
    """The latest pack of each name is kept, and serves again while its sources are the same."""
    kept, key = CACHE / f"{name}.pack", digest(sources | {"": recipe}).encode()
    with FileLock(f"{kept}.lock"):
        if not (kept.exists() and kept.read_bytes().endswith(key)):
            kept.write_bytes(gzip.compress(_joined(prepare(sources)), mtime=0) + key)
        return kept.read_bytes().removesuffix(key)


def _joined(files: Mapping[str, bytes]) -> bytes:
    sizes = {path: len(files[path]) for path in sorted(files)}
    return b"".join([json.dumps(sizes).encode(), b"\n", *(files[path] for path in sizes)])


def _zipped(standard: Files) -> bytes:
    """Not compressed, because the pack is, and does it better."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in standard.items():
            archive.writestr(zipfile.ZipInfo(path.removeprefix("standard/")), content)
    return buffer.getvalue()


def _used(files: Files) -> Files:
    return {path: content for path, content in files.items() if not _UNUSED.match(path)}


def _under(folder: str, files: Files) -> Files:
    return {folder + path: content for path, content in files.items()}
