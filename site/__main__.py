"""Builds Wahoo as a folder of static files, which plays in the browser from any web host."""

import argparse
import asyncio
import json
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from downloads import BuildError, node_tool, npm_package, pydantic_core_wheel, pyodide_info
from files import Files, digest, files_under, joined, under, write_files
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from licences import licences
from python_packs import Pack, python_packs
from scripts import with_scripts_bundled

import wahoo.web
from wahoo.service.caller import Caller, Service
from wahoo.storage.store import Store
from wahoo.tables.live.unthreaded import DirectStorage, run_in_turn
from wahoo.web.api import API
from wahoo.web.dispatch import ROUTES, dispatch
from wahoo.web.link.carrier import PLAYER
from wahoo.web.messages import Request
from wahoo.web.pages.rendering import error_page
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
    pyodide = npm_package("pyodide")
    pydantic_core = pydantic_core_wheel(pyodide)
    packs = python_packs(pyodide, pydantic_core)
    rendered = asyncio.run(_rendered())
    data = {
        "firstPage": rendered.pop("").decode(),
        "tableSheets": _sheets_of(rendered.pop("table").decode()),
        "source": source,
        "lockFile": {"info": pyodide_info(pyodide), "packages": {}},
        "packs": [
            {"name": pack.name, "url": pack.url, "size": len(pack.gzipped), "type": pack.media_type}
            for pack in packs
        ],
    }
    own = files_under(HERE)
    static = under("static/", files_under(Path(wahoo.web.__file__).with_name("static")))
    app_files = with_scripts_bundled(
        {path: content for path, content in static.items() if not path.endswith(".ts")}
        | {path: content for path, content in own.items() if path.startswith(("frame/", "shell/", "worker/"))}
        | rendered
    )
    app = f"app-{digest(joined(own | app_files) + repr([POLICY, data]).encode())}"
    context = {
        "app": app,
        # A page cannot set this part for itself.
        "policy": POLICY.format(sockets="").replace("; frame-ancestors 'none'", ""),
        "color": FELT,
        "description": DESCRIPTION,
        "sheets": _sheets_of(str(error_page(404, "").body)),  # those that every page has
        "data": data,
    }
    files = {
        **{pack.url: pack.gzipped for pack in packs},
        **{path: content for path, content in own.items() if path.startswith("icons/")},
        **under(f"{app}/", app_files),
        f"{app}/frame.html": _PAGES.get_template("frame.html").render(context).encode(),
        "manifest.json": _manifest(),
        "licences.txt": licences(pyodide, pydantic_core).encode("utf-8-sig"),  # hosts name no charset
        "index.html": _PAGES.get_template("index.html").render(context).encode(),
    }
    return files | {"service-worker.js": _service_worker(app, files, packs)}


async def _rendered() -> Files:
    """The first page, a table's page, and the static files that Python makes."""
    with TemporaryDirectory() as folder:
        service = Service(DirectStorage(Store(Path(folder))), run_in_turn)
        paths = ["/", *(route.path for route in ROUTES if route.path.startswith("/static/"))]
        caller = Caller(service, PLAYER)
        replies = {path: await dispatch(caller, Request("GET", path)) for path in paths}
        table = await dispatch(caller, Request("POST", f"{API}/play-now", "", b"{}"))
        replies["/table"] = await dispatch(caller, Request("GET", f"/t/{json.loads(table.body)['id']}"))
        await service.close()
    if failed := [path for path, reply in replies.items() if reply.status != 200]:
        raise BuildError(f"{failed[0]} could not be rendered.")
    return {
        path[1:]: body.encode() if isinstance(body, str) else body
        for path, (_, body, _, _) in replies.items()
    }


def _sheets_of(page: str) -> list[str]:
    return re.findall(r'href="/(static/.+?\.css)"', page)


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


def _service_worker(app: str, files: Files, packs: list[Pack]) -> bytes:
    hashes = {
        path.removesuffix("index.html"): "" if path.endswith(".html") else digest(content, 24)
        for path, content in files.items()
    }
    types = {pack.url: pack.media_type for pack in packs}
    version = json.dumps(json.dumps({"app": app, "files": hashes, "packs": types}))
    return (HERE / "service-worker.js").read_bytes().replace(b'"{{ version }}"', version.encode())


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
    print(f'Opened as a file, it does not start. To try it: python -m http.server --directory "{folder}"')


main()
