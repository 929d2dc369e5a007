"""Reviews under way, as the link has them: with no threads, and worked out during play."""

import asyncio
import random
from contextlib import asynccontextmanager

import pytest
from pydantic import TypeAdapter

import wahoo
from tests.analysis.coach.games import first_steps, played
from wahoo.analysis.coach.review import review
from wahoo.bots import back_ends, evaluator
from wahoo.service.caller import ON_A_SERVER, Caller, Service
from wahoo.service.coach import advice as coach
from wahoo.service.coach import ending, puzzles, reviews
from wahoo.service.play import tables
from wahoo.service.replies import Working
from wahoo.storage.access import DirectStorage
from wahoo.storage.store import Store
from wahoo.tables.change import opening_change
from wahoo.tables.errors import NotNowError
from wahoo.tables.live import reviews as under_way
from wahoo.tables.live.interfaces import run_in_turn
from wahoo.tables.play.commands import Bare, Command, Play, Roll
from wahoo.tables.play.new_table import from_game
from wahoo.tables.play.table import COMPUTER_PLAYER, Visitor

GAME = played(wahoo.Rules(marbles=3, arm_holes=12), ["random", "random"], seed=4)


class Screen:
    def __init__(self, visitor):
        self.visitor = visitor

    def send(self, message):
        pass


@pytest.fixture(autouse=True)
def one_slice_a_request(monkeypatch):
    back_ends.fastest()
    monkeypatch.setattr(reviews, "PATIENCE_S", 0)
    monkeypatch.setattr(under_way, "_SLICE_S", 0)
    monkeypatch.setattr(under_way, "_SAVE_EVERY_S", 0)


@pytest.fixture
def judged(monkeypatch):
    """The positions whose rolls have been judged, which is nearly all the work of a review."""
    positions, mean_over_rolls = [], evaluator.mean_over_rolls
    monkeypatch.setattr(evaluator, "is_compiled", lambda: True)
    monkeypatch.setattr(
        evaluator, "mean_over_rolls", lambda some: positions.extend(some) or mean_over_rolls(some)
    )
    return positions


@asynccontextmanager
async def visiting(folder, can=frozenset()):
    service = Service(DirectStorage(Store(folder)), run_in_turn, can)
    yield Caller(service, Visitor("ann"))
    await service.close()


async def opened(ann, game):
    return (await tables.open_record(ann, wahoo.write_record(game).encode()))["id"]


async def patiently(question, *arguments):
    while isinstance(answer := await question(*arguments), Working):
        pass
    return answer


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.01)


def test_any_number_of_reviews_at_once_are_each_worked_out_once_in_bounded_memory(
    tmp_path, judged, monkeypatch
):
    monkeypatch.setattr(under_way, "MOST_STEPS", 12 * 600)
    game, held = first_steps(GAME, 100), []

    async def ask(ann, table_id):
        held.append(sum(work.size for work in ann.service.reviews._by_table.values()))
        return await coach.read_review(ann, table_id)

    async def main():
        async with visiting(tmp_path, ON_A_SERVER) as ann:
            ids = [await opened(ann, game) for _ in range(30)]
            return await asyncio.gather(*(patiently(ask, ann, table_id) for table_id in ids))

    found = asyncio.run(main())
    assert len(judged) == 30 * sum(isinstance(step, tuple) for step in game.steps)
    assert max(held) == 12 * 600
    assert found == [review(game)] * 30


def test_a_review_that_nobody_waits_for_makes_way(tmp_path, judged, monkeypatch):
    monkeypatch.setattr(under_way, "MOST_STEPS", 1)

    async def main():
        async with visiting(tmp_path) as ann:
            first, second = await opened(ann, GAME), await opened(ann, GAME)
            assert (await coach.read_review(ann, first)).progress > 0
            assert await coach.read_review(ann, second) == Working(0)
            monkeypatch.setattr(under_way, "ABANDONED_S", 0)
            assert (await coach.read_review(ann, second)).progress > 0

    asyncio.run(main())


def test_a_review_is_made_during_play_through_take_backs_and_a_closed_page(tmp_path, judged):
    luck = random.Random(1)

    async def play(ann, table_id, steps):
        room = await ann.service.rooms.room(table_id)

        async def send(kind, name, **fields):
            await tables.send_command(ann, table_id, kind(type=name, step=room.table.step, **fields))

        def has_caught_up():
            work = ann.service.reviews.find(table_id)
            return work and work.is_idle and work.step == room.table.step

        async with tables.watching(ann, table_id, Screen(ann.visitor)):
            for step in steps:
                others = [move for move in room.table.position.legal_moves() if move != step]
                if others and luck.random() < 0.1:
                    await send(Play, "move", move=str(others[0]))
                    await until(has_caught_up)
                    await send(Bare, "take-back")
                if isinstance(step, tuple):
                    await send(Roll, "roll", dice=list(step))
                else:
                    await send(Play, "move", move=str(step))
            await until(has_caught_up)

    async def main():
        async with visiting(tmp_path) as ann:
            person, empty = {"kind": "person"}, {"kind": "empty"}
            seats = [person | {"name": "Ann"}, empty, person | {"name": "Bob"}, empty]
            new = {"rules": {"options": {"marbles": 3, "arm_holes": 12}}, "seats": seats, "real_dice": True}
            view = await tables.make_table(ann, tables.NewTable.model_validate(new))
            for number, die in enumerate((6, 1)):
                await tables.send_command(
                    ann, view["id"], Roll(type="roll", step=view["step"] + number, dice=[die])
                )
            await play(ann, view["id"], GAME.steps[:-10])
        async with visiting(tmp_path) as ann:
            await play(ann, view["id"], GAME.steps[-10:])
            assert ann.service.reviews.find(view["id"]).review.finished
            return await coach.read_review(ann, view["id"])

    found = asyncio.run(main())
    assert len(judged) == sum(isinstance(step, tuple) for step in GAME.steps)
    assert found == review(GAME)


def test_the_ending_has_standings_and_awards_and_waits_for_no_review(tmp_path, judged):
    async def main():
        async with visiting(tmp_path) as ann:
            with pytest.raises(NotNowError, match="not been won"):
                await ending.read_ending(ann, await opened(ann, first_steps(GAME, 20)))
            return await ending.read_ending(ann, await opened(ann, GAME))

    found = asyncio.run(main())
    assert [tuple(row.arms) for row in found["standings"]] == list(GAME.position.places)
    assert found["awards"]
    assert not judged


def test_puzzles_are_a_persons_costliest_moves_and_every_try_is_answered(tmp_path):
    game = first_steps(GAME, len(GAME.steps))
    game.players[0] = wahoo.Player("Clover", "easy")
    costliest = sorted(review(game).players[1].costliest, key=lambda move: move.step)

    async def main():
        async with visiting(tmp_path) as ann:
            table_id = await opened(ann, game)
            (bob,) = (await patiently(puzzles.read_puzzles, ann, table_id))["players"]
            assert (bob["name"], bob["yours"], bool(costliest)) == ("Bob", True, True)
            for puzzle, move in zip(bob["puzzles"], costliest, strict=True):
                assert puzzle["step"] == move.step
                offered = ["", *(each["move"] for each in puzzle["moves"])]
                tries = {each: await puzzles.try_puzzle(ann, table_id, move.step, each) for each in offered}
                grades = [tries[each]["grade"] for each in ("", move.better.move, move.played.move)]
                assert grades == ["shown", "best", "same"]
                assert tries[""]["text"].endswith(
                    f"{move.better.percent}, in place of {move.played.percent}."
                )
            with pytest.raises(wahoo.WahooError, match="Cannot play"):
                await puzzles.try_puzzle(ann, table_id, costliest[0].step, "<b>")
            for step in (0, 10**30):
                with pytest.raises(NotNowError, match="No move was played"):
                    await puzzles.try_puzzle(ann, table_id, step)

    asyncio.run(main())


def test_a_deleted_game_that_comes_back_from_an_earlier_file_is_reviewed_afresh(tmp_path):
    earlier, later = first_steps(GAME, 4), first_steps(GAME, 10)

    async def main():
        async with visiting(tmp_path) as ann:
            for game in (later, earlier):
                await ann.service.storage.save([opening_change(from_game(game, "ann"), "same")])
                found = await patiently(coach.read_review, ann, "same")
                assert found.steps == (await coach.read_replay(ann, "same"))["steps"] == len(game.steps)
                await tables.delete_table(ann, "same")

    asyncio.run(main())


def test_what_the_computer_played_for_someone_is_neither_their_costly_move_nor_their_puzzle(tmp_path):
    costly = review(GAME).players[0].costliest[0].step

    async def main():
        async with visiting(tmp_path) as ann:
            seats = [
                {"kind": "person", "name": "Ann"},
                *({"kind": kind} for kind in ("empty", "open", "empty")),
            ]
            new = {"rules": {"options": {"marbles": 3, "arm_holes": 12}}, "seats": seats, "real_dice": True}
            table_id = (await tables.make_table(ann, tables.NewTable.model_validate(new)))["id"]
            room, bob = await ann.service.rooms.room(table_id), Caller(ann.service, Visitor("bob"))

            async def send(caller, kind, **fields):
                command = TypeAdapter(Command).validate_python(
                    {"type": kind, "step": room.table.step, **fields}
                )
                await tables.send_command(caller, table_id, command)

            await send(bob, "sit", arm=2, name="Bob")
            await send(ann, "start")
            for number, step in enumerate([(6,), (1,), *GAME.steps], -2):
                mover = bob if room.table.turn else ann
                if number == costly:
                    await send(ann, "hand-over", arm=0)
                    await room.submit(
                        Play(type="move", step=room.table.step, move=str(step)), COMPUTER_PLAYER
                    )
                    await send(ann, "resume-seat", arm=0)
                elif isinstance(step, tuple):
                    await send(mover, "roll", dice=list(step))
                else:
                    await send(mover, "move", move=str(step))
            asked = coach.read_review, puzzles.read_puzzles
            return [await patiently(question, ann, table_id) for question in asked]

    found, posed = asyncio.run(main())
    assert found.players[0].sentence.startswith("You had ")
    assert costly not in [move.step for move in found.players[0].costliest]
    assert posed["you"] == posed["players"][0]["arm"] == 0
    assert costly not in [puzzle["step"] for puzzle in posed["players"][0]["puzzles"]]
    assert all(puzzle["prompt"].startswith("You ") for puzzle in posed["players"][0]["puzzles"])
