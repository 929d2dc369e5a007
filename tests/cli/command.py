"""The `wahoo` command, run in this process."""

import io
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

import pytest

from wahoo.cli import main


def wahoo(*arguments):
    """The exit status, the output and the errors."""
    out, errors = io.StringIO(), io.StringIO()
    with (
        patch("sys.argv", ["wahoo", *map(str, arguments)]),
        redirect_stdout(out),
        redirect_stderr(errors),
        pytest.raises(SystemExit) as end,
    ):
        main()
    return end.value.code, out.getvalue(), errors.getvalue()
