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

app = typer.Typer(pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve)
for command in (play, rules, template, simulate, review, backup):
    app.command()(command)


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
