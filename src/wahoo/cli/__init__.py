"""The `wahoo` command, with one file for each subcommand.

Those files import what is heavy inside their functions, so that every command starts quickly.
"""

import io
import sys

import typer

from wahoo.cli.backup import backup
from wahoo.cli.play import play
from wahoo.cli.review import review
from wahoo.cli.rules import rules
from wahoo.cli.serve import serve
from wahoo.cli.simulate import simulate
from wahoo.cli.template import template
from wahoo.engine.errors import WahooError

_FROM_A_CLONE = {
    "site": "To build Wahoo for a static host, run `python run.py site DIR` in a clone of its source.",
    "test": "To test Wahoo, run `python run.py test` in a clone of its source.",
}


def _needs_a_clone(context: typer.Context) -> None:
    raise WahooError(_FROM_A_CLONE[context.command.name or ""])


app = typer.Typer(
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # its boxes show every switch as taking a <bool>
    context_settings={"help_option_names": ["--help", "-h"]},
    epilog="\n\n".join(_FROM_A_CLONE.values()),
)
app.callback(invoke_without_command=True)(serve)
for command in (play, rules, template, simulate, review, backup):
    app.command()(command)
for name in _FROM_A_CLONE:
    takes_anything = {"allow_extra_args": True, "ignore_unknown_options": True}
    app.command(name, hidden=True, add_help_option=False, context_settings=takes_anything)(_needs_a_clone)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A console that cannot show a name still shows the rest.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="wahoo")
    except WahooError as error:
        print(f"wahoo: {error}", file=sys.stderr)
        sys.exit(2)
