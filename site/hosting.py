"""The built site with its mailbox: served on this computer by workerd, or published on Cloudflare."""

import os
import socket
import subprocess
from pathlib import Path
from typing import NoReturn

from downloads import ROOT, BuildError, node_tool, npm_package, run

MAILBOX = ROOT / "site" / "mailbox"
_NODE_FOR_WRANGLER = (22, 19)


def serve(site: Path, port: int, state: Path) -> NoReturn:
    """Becomes workerd, so that whatever stops this process stops the mailbox."""
    find = "require(process.argv[1]).default"
    workerd = run("workerd does not run here.", node_tool("node"), "-p", find, npm_package("workerd"))
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError as problem:
        raise BuildError(f"Port {port} cannot be used ({problem.strerror}). Choose another.") from None
    state.mkdir(parents=True, exist_ok=True)
    command = [
        *(workerd, "serve", str(MAILBOX / "local" / "workerd.capnp"), f"--socket-addr=http=127.0.0.1:{port}"),
        *(f"--directory-path=site={site.resolve()}", f"--directory-path=state={state.resolve()}"),
    ]
    print(f"Wahoo is at http://127.0.0.1:{port}/, with its mailbox in {state}. Ctrl-C stops it.", flush=True)
    if os.name != "nt":
        os.execv(workerd, command)
    raise SystemExit(subprocess.call(command))


def check_node_can_publish() -> None:
    found = run("Node.js does not start.", node_tool("node"), "-p", "process.versions.node")
    if tuple(map(int, found.split(".")[:2])) < _NODE_FOR_WRANGLER:
        needed = ".".join(map(str, _NODE_FOR_WRANGLER))
        raise BuildError(f"Publishing needs Node.js {needed} or later, and this is {found}.")


def publish(site: Path, *, dry_run: bool) -> None:
    """Wrangler signs in through the browser if it must, and prints the site's address."""
    wrangler = [node_tool("node"), str(npm_package("wrangler") / "bin" / "wrangler.js"), "deploy"]
    options = [
        f"--config={MAILBOX / 'wrangler.json'}",
        f"--assets={site.resolve()}",
        *["--dry-run"] * dry_run,
    ]
    # Its banner asks the registry for a newer version.
    quiet = {
        "WRANGLER_SEND_METRICS": "false",
        "WRANGLER_SEND_ERROR_REPORTS": "false",
        "WRANGLER_HIDE_BANNER": "true",
    }
    if subprocess.call([*wrangler, *options], env=os.environ | quiet):
        raise BuildError("Wahoo was not published: see Wrangler's message above.")
