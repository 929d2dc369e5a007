"""The licences of all that the site bundles, as one text."""

import json
from importlib.metadata import distribution
from pathlib import Path

from downloads import ROOT
from files import files_under, unzipped
from python_packs import LIBRARIES


def licences(pyodide: Path, pydantic_core: Path) -> str:
    release = json.loads((pyodide / "package.json").read_bytes())["version"]
    parts = {"Wahoo": (ROOT / "LICENSE").read_text(encoding="utf-8")}
    # Pyodide's package has no licence files, neither its own nor those of what is compiled into it.
    for name, text in files_under(ROOT / "site" / "licence-texts").items():
        parts[name.removesuffix(".txt").replace("-", " ")] = text.decode().replace("{release}", release)
    for name, text in files_under(ROOT / "src" / "wahoo" / "web" / "static").items():
        if name.endswith(".txt"):
            parts[f"static/{name}"] = text.decode()
    for library in map(distribution, LIBRARIES):
        texts = [file.read_text() for file in library.files or () if _is_licence(file.as_posix())]
        parts[f"{library.name} {library.version}"] = "\n".join(texts)
    parts[" ".join(pydantic_core.name.split("-")[:2])] = _of_wheel(pydantic_core)
    return "\n\n".join(f"{'=' * 78}\n{name}\n{'=' * 78}\n\n{text.strip()}\n" for name, text in parts.items())


def _of_wheel(wheel: Path) -> str:
    files = unzipped(wheel)
    lists = (json.loads(content) for path, content in files.items() if path.endswith(".cyclonedx.json"))
    crates = [
        f"{crate['name']} {crate['version']}: "
        + ", ".join(each["expression"] for each in crate.get("licenses", ()))
        + (f" ({crate['author']})" if "author" in crate else "")
        for listed in lists
        for crate in listed["components"]
    ]
    own = [content.decode() for path, content in files.items() if _is_licence(path)]
    return "\n".join(
        [*own, "It is built from Rust's standard library (MIT OR Apache-2.0), and these crates:\n", *crates]
    )


def _is_licence(path: str) -> bool:
    return ".dist-info/" in path and path.split("/")[-1].upper().startswith(("LICEN", "COPYING", "NOTICE"))
