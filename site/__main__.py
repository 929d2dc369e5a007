"""Builds Wahoo as static files that play in the browser: on one screen, or with a mailbox on several."""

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
from hosting import check_node_can_publish, publish, serve
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from licences import licences
from python_packs import Pack, python_packs
from scripts import with_scripts_bundled

import wahoo.web
from wahoo.service.caller import Ability, Caller, Service
from wahoo.storage.access import DirectStorage
from wahoo.storage.store import Store
from wahoo.tables.live.interfaces import run_in_turn
from wahoo.web.api import API
from wahoo.web.dispatch import ROUTES, dispatch
from wahoo.web.link.carrier import PLAYER
from wahoo.web.messages import Request
from wahoo.web.pages.home import manifest
from wahoo.web.pages.rendering import error_page
from wahoo.web.policy import POLICY

HERE = Path(__file__).resolve().parent
DESCRIPTION = "The marble race game, played by your family's rules."
FELT = "#17352e"
_BROWSERS_OWN = ("frame/", "shell/", "worker/", "service-worker.js")
_TABLE = "/t/ID"
_BUILT = re.compile(
    r"app-[0-9a-f]{12}|python|icons|mailbox|index\.html|manifest\.json|service-worker\.js|licences\.txt"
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
    made = [route.path for route in ROUTES if route.path.startswith("/static/")]
    rendered = asyncio.run(_rendered([*made, _TABLE]))
    doors = ["/f/KEY" for route in ROUTES if route.method == "GET" and route.pattern.fullmatch("/f/KEY")]
    data = {
        # These are the same for everyone, and show before Python has started.
        "pages": {
            "alone": asyncio.run(_rendered(["/"])),
            "withMailbox": asyncio.run(_rendered(["/", *doors], "guests")),
        },
        "tableSheets": _sheets_of(rendered.pop(_TABLE)),
        "source": source,
        "lockFile": {"info": pyodide_info(pyodide), "packages": {}},
        "packs": [
            {"name": pack.name, "url": pack.url, "size": len(pack.compressed), "type": pack.media_type}
            for pack in packs
        ],
    }
    own = files_under(HERE)
    static = under("static/", files_under(Path(wahoo.web.__file__).with_name("static")))
    app_files = with_scripts_bundled(
        {path: content for path, content in static.items() if not path.endswith((".ts", ".png"))}
        | {path: content for path, content in own.items() if path.startswith(_BROWSERS_OWN)}
        | {path[1:]: text.encode() for path, text in rendered.items()}
    )
    app = f"app-{digest(joined(own | app_files) + repr([POLICY, data]).encode())}"
    service_worker = app_files.pop("service-worker.js")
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
        **{pack.url: pack.compressed for pack in packs},
        **under("icons/", files_under(Path(wahoo.web.__file__).with_name("static") / "icons")),
        **under(f"{app}/", app_files),
        f"{app}/frame.html": _PAGES.get_template("frame.html").render(context).encode(),
        "manifest.json": manifest("./", "icons"),
        "licences.txt": licences(pyodide, pydantic_core).encode("utf-8-sig"),  # hosts name no charset
        "index.html": _PAGES.get_template("index.html").render(context).encode(),
    }
    # Where there is a mailbox, it answers for this file.
    return files | {
        "mailbox/here.json": b"false",
        "service-worker.js": _naming(service_worker, app, files, packs),
    }


async def _rendered(paths: list[str], *can: Ability) -> dict[str, str]:
    with TemporaryDirectory() as folder:
        service = Service(DirectStorage(Store(Path(folder))), run_in_turn, frozenset(can))
        caller = Caller(service, PLAYER)
        replies = {}
        for path in paths:
            address = path
            if path == _TABLE:
                table = await dispatch(caller, Request("POST", f"{API}/play-now", "", b"{}"))
                address = f"/t/{json.loads(table.body)['id']}"
            replies[path] = await dispatch(caller, Request("GET", address))
        await service.close()
    if failed := [path for path, reply in replies.items() if reply.status != 200]:
        raise BuildError(f"{failed[0]} could not be rendered.")
    return {
        path: body if isinstance(body, str) else body.decode() for path, (_, body, _, _) in replies.items()
    }


def _sheets_of(page: str) -> list[str]:
    return re.findall(r'href="/(static/.+?\.css)"', page)


def _naming(service_worker: bytes, app: str, files: Files, packs: list[Pack]) -> bytes:
    hashes = {
        path.removesuffix("index.html"): "" if path.endswith(".html") else digest(content, 24)
        for path, content in files.items()
    }
    types = {pack.url: pack.media_type for pack in packs}
    version = json.dumps(json.dumps({"app": app, "files": hashes, "packs": types}))
    return service_worker.replace(b'"{{ version }}"', version.encode())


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


def _port(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port, such as 8000")
    return int(text)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python run.py site", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path, help="made if it is missing")
    parser.add_argument("--source", metavar="URL", type=_web_address, help="where players can get the server")
    then = parser.add_mutually_exclusive_group()
    then.add_argument(
        "--serve", metavar="PORT", type=_port, help="serve it with its mailbox, to this computer"
    )
    then.add_argument("--publish", action="store_true", help="publish it with its mailbox, on Cloudflare")
    then.add_argument("--dry-run", action="store_true", help="check all that --publish would send")
    return parser.parse_args()


def main() -> None:
    arguments = _arguments()
    folder, publishing = arguments.folder, arguments.publish or arguments.dry_run
    try:
        if publishing:
            check_node_can_publish()
        earlier, files = earlier_build(folder), site_files(arguments.source)
        for path in earlier:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
        write_files(folder, files)
        print(f"Built Wahoo in {folder} ({sum(map(len, files.values())) / 1e6:.1f} MB).", flush=True)
        if arguments.serve:
            serve(folder, arguments.serve, Path(f"{folder.resolve()}-mailbox"))
        elif publishing:
            publish(folder, dry_run=arguments.dry_run)
        else:
            print("Add --serve 8000 to try it, or --publish. From another web host, it plays on one screen.")
    except BuildError as problem:
        sys.exit(str(problem))
    except OSError as problem:
        sys.exit(f"The site could not be built: {problem}")
    except KeyboardInterrupt:
        sys.exit(130)


main()
