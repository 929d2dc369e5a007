"""`wahoo` by itself: serve the board, and open it in the browser."""

import gc
import sys
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from wahoo.cli.arguments import BotFlag, DataFlag

DEFAULT_PORT = 9246  # WAHO on a telephone's keys


def serve(
    context: typer.Context,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port to serve on. 0 picks a free one.")
    ] = DEFAULT_PORT,
    data: DataFlag = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on your home network join.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a proxy or tunnel that leads here.")
    ] = None,
    bot: BotFlag = None,
) -> None:
    """Wahoo, the marble race game. With no command, it opens the board in your browser."""
    if context.invoked_subcommand:
        if data or lan or no_browser or public_url or bot or port != DEFAULT_PORT:
            raise typer.BadParameter(
                f"give options after the command: wahoo {context.invoked_subcommand} --help"
            )
        return
    from wahoo.cli.own_bots import read_bot_flags, running

    with suppress(KeyboardInterrupt), running(read_bot_flags(bot or []), partial(print, file=sys.stderr)):
        _serve(port, data, lan, public_url, open_browser=not no_browser)


def _serve(port: int, data: Path | None, lan: bool, public_url: str | None, open_browser: bool) -> None:
    from wahoo.tables.storage.database import connect
    from wahoo.tables.storage.folder import claim_folder, data_folder
    from wahoo.web.server.addresses import Site, checked_origin
    from wahoo.web.server.listening import lan_address, listen

    public_url = None if public_url is None else checked_origin(public_url)
    folder = data_folder(data)
    with claim_folder(folder), listen(port, lan) as listener:
        connect(folder).close()
        port = listener.getsockname()[1]
        site = Site(f"http://{lan_address()}:{port}" if lan else None, public_url)
        own_url = f"http://127.0.0.1:{port}/"
        # Nothing can be refused from here on, so the browser starts while the slow imports are made.
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(own_url,), daemon=True).start()
        gc.disable()  # they make much that lasts, and next to no garbage
        from wahoo.web.server import serving
        from wahoo.web.server.app import create_app

        app = create_app(folder, site)
        gc.enable()
        print(f"Wahoo is ready at {own_url}\nGames are stored in {folder}")
        if others_url := site.public_url or site.lan_url:
            print(f"\nOn other devices, open {others_url}/")
            _print_qr_code(f"{others_url}/")
        else:
            print("To play on everyone's phone, start it with --lan.")
        print("Press Ctrl-C to stop. Every move is already saved.", flush=True)
        serving.run(app, listener)


def _print_qr_code(url: str) -> None:
    import segno

    # The compact form is drawn in block characters, which not every console has.
    segno.make_qr(url).terminal(border=2, compact=sys.stdout.encoding.lower() == "utf-8")
