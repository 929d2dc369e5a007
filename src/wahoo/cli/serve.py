"""`wahoo` by itself: serve the board, and open it in the browser."""

import io
import sys
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wahoo import __version__
from wahoo.cli.arguments import BotFlag, DataFlag
from wahoo.engine.errors import WahooError
from wahoo.engine.phrases import counted

if TYPE_CHECKING:
    from wahoo.web.server.addresses import Addresses

DEFAULT_PORT = 9246  # WAHO on a telephone's keys


def serve(
    context: typer.Context,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="The port to serve on. 0 picks a free one.")
    ] = DEFAULT_PORT,
    data: DataFlag = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on your home network join.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Get a link for family far away, through cloudflared.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a proxy or tunnel that leads here.")
    ] = None,
    bot: BotFlag = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="IP[/BITS]", help="A proxy on another computer, which may connect. Repeatable."),
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(min=1, max=36500, metavar="N", help="Delete games that nobody has played for N days."),
    ] = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Wahoo, the marble race game. With no command, it opens the board in your browser."""
    if version:
        print(f"Wahoo {__version__}")
        raise typer.Exit
    if context.invoked_subcommand:
        if (
            any((data, lan, share, no_browser, public_url, bot, trusted_proxy, keep_days))
            or port != DEFAULT_PORT
        ):
            raise typer.BadParameter(
                f"give options after the command: wahoo {context.invoked_subcommand} --help"
            )
        return
    from wahoo.cli.bot_flags import read_bot_flags, running
    from wahoo.web.server.addresses import Addresses, checked_origin, checked_proxy
    from wahoo.web.server.logs import start_logging

    start_logging()
    addresses = Addresses(
        public_url=None if public_url is None else checked_origin(public_url),
        proxies=tuple(map(checked_proxy, trusted_proxy or ())),
    )
    if share:
        _check_sharing(addresses)
    with suppress(KeyboardInterrupt), running(read_bot_flags(bot or []), partial(print, file=sys.stderr)):
        _serve(addresses, port, data, keep_days, lan=lan, share=share, open_browser=not no_browser)


def _check_sharing(addresses: "Addresses") -> None:
    from wahoo.web.server import cloudflared, tunnel

    if addresses.public_url:
        raise WahooError("--share and --public-url each give the address that players use. Choose one.")
    if not cloudflared.find():
        advice = cloudflared.installing()
        by_command = f"with `{advice['command']}`, or " if advice["command"] else ""
        raise WahooError(f"{tunnel.MISSING} Install it {by_command}from {advice['page']}")


def _serve(
    addresses: "Addresses",
    port: int,
    data: Path | None,
    keep_days: int | None,
    *,
    lan: bool,
    share: bool,
    open_browser: bool,
) -> None:
    from wahoo.storage.database import connect
    from wahoo.storage.folder import claim_folder, data_folder
    from wahoo.web.server import launch_token
    from wahoo.web.server.ports import lan_address, listen

    folder = data_folder(data)
    with claim_folder(folder), listen(port, lan or bool(addresses.proxies)) as listener, ExitStack() as held:
        connect(folder).close()
        port = listener.getsockname()[1]
        addresses.lan_url = f"http://{lan_address()}:{port}" if lan else None
        token, own_url = launch_token.token_of(folder), f"http://127.0.0.1:{port}/"
        # Nothing can be refused from here on, so the browser starts while the slow imports are made.
        if open_browser:
            held.enter_context(launch_token.browser_at(f"{own_url}?token={token}", folder))
        from wahoo.web.server import serving
        from wahoo.web.server.app import application
        from wahoo.web.server.listeners import Listeners

        def greet() -> None:
            if launch_token.may_be_printed():
                print(f"Wahoo is ready at {own_url}?token={token}")
                print("Keep that address to yourself: it opens every game here, and can let others in.")
            else:
                print(f"Wahoo is ready at {own_url}")
                print(f"As its owner, add ?token= and the text in {folder / launch_token.FILE_NAME}")
            print(f"Games are stored in {folder}")
            if keep_days:
                print(f"A game is deleted once nobody has played it for {counted(keep_days, 'day')}.")
            _print_ways_in(addresses, share)
            print("Press Ctrl-C to stop. Every move is already saved.", flush=True)

        listeners = Listeners(addresses, listener, _print_shared_link if share else None)
        serving.run(application(folder, listeners, token, keep_days), listeners, share=share, greet=greet)


def _print_ways_in(addresses: "Addresses", share: bool) -> None:
    if others_url := addresses.public_url or addresses.lan_url:
        print(f"\nOn other devices, open {others_url}/")
        _print_qr_code(f"{others_url}/")
    elif not share:
        print("To bring in other devices, use the switches in a game's lobby, or start it with --lan.")
    if share:
        print("Asking Cloudflare for a link for family far away. This takes about 40 seconds.")


def _print_shared_link(url: str) -> None:
    with suppress(OSError):  # the terminal may have gone
        print(f"\nAnyone who has this link can reach Wahoo until it stops: {url}/")
        _print_qr_code(f"{url}/")
        sys.stdout.flush()


def _print_qr_code(url: str) -> None:
    import segno

    if sys.stdout.encoding.lower() != "utf-8":  # the compact form needs block characters
        return segno.make_qr(url).terminal(border=2)
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2, compact=True)
    for line in drawing.getvalue().splitlines():
        typer.secho(line, fg="bright_white", bg="black")  # or a light terminal would show its negative
    return None
