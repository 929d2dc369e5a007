"""Sets of files, held in memory by their paths."""

import hashlib
import json
import re
import zipfile
from pathlib import Path

Files = dict[str, bytes]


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


def under(folder: str, files: Files) -> Files:
    return {folder + path: content for path, content in files.items()}


def joined(files: Files) -> bytes:
    """One line of JSON gives each file's size, and their bytes follow in that order."""
    sizes = {path: len(files[path]) for path in sorted(files)}
    return b"".join([json.dumps(sizes).encode(), b"\n", *(files[path] for path in sizes)])


def digest(content: bytes, length: int = 12) -> str:
    return hashlib.sha256(content).hexdigest()[:length]
