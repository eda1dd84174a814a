import re
from pathlib import Path

import pytest

from examples.connect_four.rules import landing, winning_line
from gridhall.sdk import Refused, connect

ROOT = Path(__file__).parents[2]
DRAWN = "010101101010232323323232454545545454666666"


def played(columns):
    moves = []
    for column in columns:
        moves.append(landing(moves, int(column)))
    return moves


@pytest.mark.parametrize(
    ("columns", "line"),
    [
        ("0011332", {(0, 5), (1, 5), (2, 5), (3, 5)}),
        ("0101010", {(0, 5), (0, 4), (0, 3), (0, 2)}),
        ("01123223363", {(0, 5), (1, 4), (2, 3), (3, 2)}),
        ("65543443303", {(6, 5), (5, 4), (4, 3), (3, 2)}),
        ("0123", set()),
    ],
)
def test_four_of_one_colour_win_in_any_direction(columns, line):
    assert set(winning_line(played(columns))) == line


async def first_event(room, name):
    return await anext(event async for event in room if event.name == name)


@pytest.mark.parametrize(
    ("columns", "winner", "reason"), [("0101010", "black", "four"), (DRAWN, None, "full_board")]
)
async def test_the_python_client_plays_a_kind_that_it_does_not_know(
    connect_four, columns, winner, reason
):
    server = connect_four("--workers", 2)
    async with connect(server.url) as ann, connect(server.url) as bob:
        red = await ann.create("connect_four", clock={"initial": 600})
        yellow = await bob.join(red.code)
        with pytest.raises(Refused, match="no such column"):
            await red.request("drop", column=7)
        for number, column in enumerate(columns):
            await (red, yellow)[number % 2].request("drop", column=int(column))

        assert (await first_event(yellow, "moved"))["at"] == [0, 5]
        ended = await first_event(yellow, "ended")
        assert (ended["winner"], ended["reason"]) == (winner, reason)
        assert ended["clocks"]["since"] is None
        assert len((await bob.join(red.code)).state["moves"]) == len(columns)


def test_the_tutorial_shows_every_file_as_it_is():
    tutorial = (ROOT / "docs/add-a-game.md").read_text()
    shown = dict(re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)^```", tutorial, re.M | re.S))
    example = ROOT / "examples/connect_four"
    files = [*example.glob("*.py"), *example.glob("page/*.ts"), *example.glob("page/*.tsx")]
    assert shown == {
        file.relative_to(example).as_posix(): file.read_text()
        for file in files
        if file.name != "__init__.py"
    }
