"""Someone's own bot in a process of its own, so that it cannot hang or crash the game that it plays in."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

from wahoo.bots.levels import STAND_IN_LEVEL, live_bot
from wahoo.bots.own_bots import load_bot
from wahoo.engine.errors import WahooError
from wahoo.engine.move import Move
from wahoo.engine.position import Position

LOADING_S = 60.0
THINKING_S = 5.0
# A late bot may only be loading something. One that stays silent this much longer is ended.
HUNG_S = 120.0


class BotProcess:
    """A bot that always answers. Where `module:function` does not, this calls `report` and medium moves."""

    def __init__(self, source: str, report: Callable[[str], None]) -> None:
        self._source, self._report = source, report
        self._one_at_a_time = threading.Lock()
        self.is_failing = False
        self._reported: set[str] = set()
        self._late: threading.Timer | None = None  # runs while an answer is overdue
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(source, far_end), daemon=True)
        self._process.start()
        far_end.close()
        try:
            if not self._pipe.poll(LOADING_S):
                raise WahooError(f"The bot {source} did not load within {LOADING_S:g} seconds.")
            self._answer()
        except WahooError:
            self.close()
            raise

    def __call__(self, position: Position) -> Move:
        moves = position.legal_moves()
        if len(moves) > 1:
            with self._one_at_a_time:
                try:
                    move, self.is_failing = moves[self._ask(position)], False
                    return move
                except WahooError as error:
                    self.is_failing = True
                    self._report_once(str(error))
        return live_bot(STAND_IN_LEVEL)(position)

    def close(self) -> None:
        if self._late:
            self._late.cancel()
        self._process.kill()
        self._process.join()

    def _ask(self, position: Position) -> int:
        if self._late and self._pipe.poll():
            self._late.cancel()
            self._late = None
            with suppress(WahooError):  # it was meant for an earlier position
                self._answer()
        if not self._late:
            with suppress(OSError):  # if it has ended, its answer says so
                self._pipe.send(position)
            if self._pipe.poll(THINKING_S):
                return self._answer()
            self._late = threading.Timer(HUNG_S, self._end_if_silent)
            self._late.daemon = True
            self._late.start()
        raise WahooError(
            f"The bot {self._source} gave no move within {THINKING_S:g} seconds.\nIt was given {position!r}"
        )

    def _end_if_silent(self) -> None:
        if not self._pipe.poll():
            self._process.kill()

    def _answer(self) -> int:
        try:
            answer: int | WahooError = self._pipe.recv()
        except (EOFError, OSError):
            raise WahooError(f"The bot {self._source} has stopped running.") from None
        if isinstance(answer, WahooError):
            raise answer
        return answer

    def _report_once(self, problem: str) -> None:
        what, *details = problem.split("\n")
        if what not in self._reported:
            self._reported.add(what)
            self._report("\n".join([what, *details, f"While that lasts, {STAND_IN_LEVEL} stands in."]))


def _serve(source: str, pipe: Connection) -> None:
    """Answers first with 0, once loaded, and then with the index of each move. Or with what went wrong."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game
    threading.Thread(target=_end_with_parent, daemon=True).start()
    sys.stdout = sys.stderr
    try:
        choose = load_bot(source)
    except WahooError as error:
        pipe.send(error)
        return
    pipe.send(0)
    with suppress(EOFError, OSError):
        while True:
            position = pipe.recv()
            try:
                pipe.send(position.legal_moves().index(choose(position)))
            except WahooError as error:
                pipe.send(error)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
