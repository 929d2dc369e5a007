"""Builds Wahoo as a folder of static files, which plays in the browser from any web host."""

import argparse
import asyncio
import hashlib
import json
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from downloads import BuildError, node_tool, pydantic_core_wheel, pyodide_folder
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from licences import licences
from python_packs import Files, digest, files_under, python_packs, write_files

import wahoo.web
from wahoo.service.caller import Caller, Service
from wahoo.tables.live.unthreaded import DirectStorage, run_in_turn
from wahoo.tables.storage.store import Store
from wahoo.web.dispatch import ROUTES, dispatch
from wahoo.web.link.carrier import PLAYER
from wahoo.web.messages import Request
from wahoo.web.policy import POLICY

HERE = Path(__file__).resolve().parent
DESCRIPTION = "The marble race game, played by your family's rules."
FELT = "#17352e"
_BUILT = re.compile(
    r"app-[0-9a-f]{12}|python|icons|index\.html|manifest\.json|service-worker\.js|licences\.txt"
)
_PAGES = Environment(
    loader=FileSystemLoader(HERE), autoescape=True, undefined=StrictUndefined, trim_blocks=True
)


def site_files(source: str | None) -> Files:
    """In the order to write them: what names a version comes after all that it names."""
    node_tool("node")
    pyodide = pyodide_folder()
    pydantic_core = pydantic_core_wheel(pyodide)
    packs = {
        f"python/{name}-{_hash(content)[:12]}.pack": content
        for name, content in python_packs(pyodide, pydantic_core).items()
    }
    rendered = asyncio.run(_rendered())
    first_page = rendered.pop("").decode()
    own = files_under(HERE)
    icons = {path: content for path, content in own.items() if path.startswith("icons/")}
    static = files_under(Path(wahoo.web.__file__).with_name("static"))
    app_files = {
        **{f"static/{path}": content for path, content in static.items() if not path.endswith(".ts")},
        **{path: content for path, content in own.items() if path.startswith(("shell/", "worker/"))},
        **rendered,
    }
    app = f"app-{digest(own | packs | app_files | {'': repr([POLICY, source, first_page]).encode()})}"
    context = {
        "app": app,
        # A page cannot set this part for itself.
        "policy": POLICY.format(sockets="").replace("; frame-ancestors 'none'", ""),
        "color": FELT,
        "description": DESCRIPTION,
        "scripts": [path for path in app_files if re.fullmatch(r"shell/(?!page\.).*\.js", path)],
        "data": {
            "firstPage": first_page,
            "source": source,
            "packs": [{"url": url, "size": len(packs[url])} for url in packs],
        },
    }
    files = {
        **packs,
        **icons,
        **{f"{app}/{path}": content for path, content in app_files.items()},
        f"{app}/page.html": _PAGES.get_template("page.html").render(context).encode(),
        "manifest.json": _manifest(),
        "licences.txt": licences(pyodide, pydantic_core).encode("utf-8-sig"),  # hosts name no charset
        "index.html": _PAGES.get_template("index.html").render(context).encode(),
    }
    return files | {"service-worker.js": _service_worker(app, files)}


async def _rendered() -> Files:
    """The first page, and the static files that Python makes."""
    with TemporaryDirectory() as folder:
        service = Service(DirectStorage(Store(Path(folder))), run_in_turn, networked=False)
        paths = ["/", *(route.path for route in ROUTES if route.path.startswith("/static/"))]
        replies = {path: await dispatch(Caller(service, PLAYER), Request("GET", path)) for path in paths}
        await service.close()
    if failed := [path for path, reply in replies.items() if reply.status != 200]:
        raise BuildError(f"{failed[0]} could not be rendered.")
    return {
        path[1:]: body.encode() if isinstance(body, str) else body
        for path, (_, body, _, _) in replies.items()
    }


def _manifest() -> bytes:
    icons = [
        {"src": f"icons/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Wahoo",
        "description": DESCRIPTION,
        "start_url": "./",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()


def _service_worker(app: str, files: Files) -> bytes:
    hashes = {
        path.removesuffix("index.html"): "" if path.endswith(".html") else _hash(content)[:24]
        for path, content in files.items()
    }
    version = json.dumps(json.dumps({"app": app, "files": hashes}))
    return (HERE / "service-worker.js").read_bytes().replace(b'"{{ version }}"', version.encode())


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def earlier_build(folder: Path) -> list[Path]:
    """What a new build replaces. Anything else in the folder, such as a CNAME file, stays."""
    found = [path for path in folder.iterdir() if _BUILT.fullmatch(path.name)] if folder.exists() else []
    if found and not any(folder.glob("python/pyodide-*.pack")):
        raise BuildError(
            f"{str(found[0])!r} is in the way, and is not Wahoo's. Choose a new or empty folder."
        )
    return found


def _web_address(text: str) -> str:
    if not re.fullmatch(r"https?://\S+", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not an address that begins with https://")
    return text


def main() -> None:
    parser = argparse.ArgumentParser(prog="python run.py site", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path, help="made if it is missing")
    parser.add_argument("--source", metavar="URL", type=_web_address, help="where players can get the server")
    arguments = parser.parse_args()
    folder = arguments.folder
    try:
        earlier, files = earlier_build(folder), site_files(arguments.source)
        for path in earlier:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        write_files(folder, files)
    except BuildError as problem:
        sys.exit(str(problem))
    except OSError as problem:
        sys.exit(f"The site could not be built: {problem}")
    except KeyboardInterrupt:
        sys.exit(130)
    print(f"Built Wahoo in {folder} ({sum(map(len, files.values())) / 1e6:.1f} MB). Put it on any web host.")


main()
