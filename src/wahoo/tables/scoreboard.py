"""Each won game's score, and the scoreboard that they add up to."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from wahoo.engine.game import Game, to_the_win
from wahoo.engine.phrases import listed
from wahoo.engine.players import identity, names_of
from wahoo.engine.position import state_of


@dataclass(frozen=True)
class PlayerScore:
    name: str
    level: str | None
    won: bool
    captures: int
    luck: float | None


@dataclass(frozen=True)
class Score:
    """One game, up to its win. Copies of a game, opened from its record, share a `fingerprint`."""

    fingerprint: str
    players: list[PlayerScore]


@dataclass
class Standing:
    """`streak` is the wins in a row up to now. `luck` is in wins, and null unless every game has one."""

    name: str
    level: str | None
    games: int
    wins: int
    captures: int
    streak: int
    best_streak: int
    luck: float | None


@dataclass
class Group:
    """The games that the same people have played together, with or without computers."""

    name: str
    games: int
    standings: list[Standing]


def score_of(game: Game, lucks: Mapping[int, float]) -> Score:
    captures, names, steps = Counter[int](), names_of(game.players), list[str]()
    for before, step, after in to_the_win(game.replay()):
        state = state_of(after)
        victims = (event.arm for event in state.events if event.kind == "capture")
        captures[before.turn] += sum(victim not in state.side(before.turn) for victim in victims)
        steps.append(str(step))
    players = [
        PlayerScore(names[arm], player.level, arm in game.position.places[0], captures[arm], lucks.get(arm))
        for arm, player in game.players.items()
    ]
    course = repr(([identity(name, None) for name in names.values()], game.roll_off, steps))
    return Score(hashlib.sha256(course.encode()).hexdigest()[:16], players)


def groups_of(scores: Sequence[Score]) -> list[Group]:
    """From the oldest win to the newest. All games come first, unless one group played them all."""
    # A copy keeps the place of the first, as a dictionary does.
    games = list({score.fingerprint: score for score in scores}.values())
    by_people = defaultdict[frozenset[object], list[Score]](list)
    for score in games:
        by_people[frozenset(identity(name, None) for name in _people(score))].append(score)
    groups = [
        _group(listed(_people(played[-1])) or "Computers only", played)
        for played in sorted(by_people.values(), key=len, reverse=True)
    ]
    return [_group("All games", games), *groups] if len(groups) > 1 else groups


def _people(score: Score) -> list[str]:
    return sorted((player.name for player in score.players if not player.level), key=str.casefold)


def _group(name: str, games: Sequence[Score]) -> Group:
    standings: dict[tuple[str, str | None], Standing] = {}
    for player in (player for score in games for player in score.players):
        row = standings.setdefault(
            identity(player.name, player.level), Standing(player.name, player.level, 0, 0, 0, 0, 0, 0.0)
        )
        row.name = player.name
        row.games += 1
        row.wins += player.won
        row.captures += player.captures
        row.streak = row.streak + 1 if player.won else 0
        row.best_streak = max(row.best_streak, row.streak)
        row.luck = None if row.luck is None or player.luck is None else row.luck + player.luck
    return Group(
        name, len(games), sorted(standings.values(), key=lambda row: (-row.wins, row.games, -row.captures))
    )
