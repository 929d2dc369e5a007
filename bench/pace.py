"""How long a person waits in a solo game, by the times that a table gives its screens.

Run as `python bench/pace.py`. It plays seeded Classic games of one person and three `medium` players through
the referee, and adds up the times without waiting them out. It fails if the median wait is 4 s or more.
"""

import argparse
import random
import re
import statistics
import sys
from dataclasses import dataclass, field, replace
from pathlib import Path
from unittest import mock

import wahoo
from wahoo.tables import referee
from wahoo.tables.change import changes_for, opening_change
from wahoo.tables.play import new_table
from wahoo.tables.play.commands import Command, Play, Roll
from wahoo.tables.play.computers import acts_by_itself
from wahoo.tables.play.table import COMPUTER_PLAYER, Pace, Settings, Visitor
from wahoo.tables.views import happenings

TARGET_S = 4
PERSON = Visitor("person")
TAP_S = 1.0  # assumed, and used only for the time to the first choice


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)  # from the end of a turn to the next
    waits_from_tap: list[float] = field(default_factory=list)
    had_choice: list[bool] = field(default_factory=list)
    first_choices: list[float] = field(default_factory=list)
    dead_rolls: list[float] = field(default_factory=list)
    own_s: float = 0
    computers_s: float = 0
    rolls: int = 0


def forced_pause_s(pace: Pace) -> float:
    """How long the page shows a move with no choice before it plays it."""
    script = (Path(wahoo.__file__).parent / "web/static/table/turn/auto-play.js").read_text(encoding="utf-8")
    return int(re.findall(rf"{pace}: (\d+)", script)[0]) / 1000


def play(seed: int, pace: Pace, tally: Tally) -> None:
    luck, bot, forced_s = random.Random(seed), wahoo.bot("medium", seed=seed), forced_pause_s(pace)
    players = {arm: wahoo.Player(f"Player {arm}", "medium" if arm else None) for arm in range(4)}
    game = wahoo.Game(
        wahoo.Rules.preset("classic"), players, [{arm: 1 + (arm == seed % 4) for arm in players}]
    )
    table = replace(opening_change(new_table.from_game(game, PERSON.id)).after, settings=Settings(pace=pace))
    now, last_tap, turn_ended, was_mine, has_chosen = 0.0, 0.0, None, False, False
    with mock.patch.object(referee, "roll_die", lambda: luck.randint(1, 6)):
        while table.turn is not None:
            position, mine = table.position, not acts_by_itself(table)
            if mine and not was_mine:
                tally.had_choice.append(False)
                if turn_ended is not None:
                    tally.waits.append(now - turn_ended)
                    tally.waits_from_tap.append(now - last_tap)
            command: Command = Roll(type="roll", step=table.step)
            forced = False
            if position and not table.must_roll:
                command = Play(type="move", step=table.step, move=str(bot(position)))
                forced = len({position.play(move) for move in position.legal_moves()}) == 1
                if mine and not forced:
                    tally.had_choice[-1] = True
                    tally.first_choices += [] if has_chosen else [now]
                    has_chosen = True
            now += (forced_s if forced else TAP_S) if mine else happenings.moment_ms(table) / 1000
            last_tap = now if mine and not forced else last_tap

            asked = referee.Referee(table, PERSON if mine else COMPUTER_PLAYER, {PERSON.id})
            change = changes_for(asked, command)[0]
            shown = happenings.happenings_of(table, change.fact, change.after)
            seconds = sum(event["ms"] for event in shown) / 1000
            now, table, was_mine = now + seconds, change.after, mine
            tally.rolls += shown[0]["type"] == "roll"
            if mine:
                tally.own_s, turn_ended = tally.own_s + seconds, now
            else:
                tally.computers_s += seconds
                tally.dead_rolls += [seconds] if [e["type"] for e in shown] == ["roll", "stuck"] else []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--pace", choices=("slow", "normal", "fast"), default="normal")
    args, tally = parser.parse_args(), Tally()
    for seed in range(args.games):
        play(seed, args.pace, tally)

    median, shown_s = statistics.median, tally.own_s + tally.computers_s
    print(f"{args.games} games at the {args.pace} pace, {len(tally.had_choice)} turns of the person")
    print(f"Wait between turns: median {median(tally.waits):.1f} s", end=", ")
    print(f"nine in ten under {statistics.quantiles(tally.waits, n=10)[-1]:.1f} s")
    print(f"From the last tap to the next turn: median {median(tally.waits_from_tap):.1f} s")
    print(f"A computer's dead roll: {median(tally.dead_rolls):.2f} s")
    print(f"Computers' share of the animation: {tally.computers_s / shown_s:.0%}")
    print(f"Animation: {shown_s / args.games / 60:.1f} minutes a game, {shown_s / tally.rolls:.2f} s a roll")
    print(f"Turns with no choice: {1 - statistics.mean(tally.had_choice):.0%}")
    print(
        f"First choice: median {median(tally.first_choices):.0f} s, latest {max(tally.first_choices):.0f} s"
    )
    sys.exit(args.pace == "normal" and median(tally.waits) >= TARGET_S)


if __name__ == "__main__":
    main()
