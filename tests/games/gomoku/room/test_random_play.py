"""Random play through every opening, followed by a reader that knows only the documented events."""

from contextlib import suppress

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridhall.duel.commands import (
    Abort,
    Accept,
    Claim,
    Decline,
    Offer,
    Withdraw,
)
from gridhall.games.gomoku.engine.opening import open_points
from gridhall.games.gomoku.room import commands
from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.games.gomoku.rules.openings import OPENINGS, RENJU_OPENINGS
from gridhall.games.gomoku.rules.wins import RULES
from gridhall.rooms.kind import Context
from gridhall.wire.refusal import Refusal
from tests.games.gomoku.table import Table

FOLLOWED = "players", "moves", "turn", "expects", "forbidden", "clocks", "may", "offers"
MANNERS = [
    request(what)
    for request in (Offer, Accept, Decline, Withdraw)
    for what in ("takeback", "takeback", "draw")
]


def on_the_wire(value):
    return msgspec.msgpack.decode(msgspec.msgpack.encode(value))


def follow(state, event):
    match event["name"]:
        case "moved":
            state["moves"].append(event["at"])
        case "took_back":
            del state["moves"][-event["count"] :]
        case "chose" if event["swapped"]:
            players = state["players"]
            players["black"], players["white"] = players["white"], players["black"]
        case "offered":
            state["offers"][event["what"]] = event["colour"]
        case "withdrawn" | "declined":
            del state["offers"][event["what"]]
        case "ended":
            event |= {"turn": None, "may": {"black": [], "white": []}}
    if "turn" in event:
        state |= {"expects": None, "forbidden": [], "offers": {}}
        state |= {field: event[field] for field in FOLLOWED if field in event}


def fulfil(game, chance):
    task, points = game.expects, open_points(game)
    match task and task.action:
        case "choose":
            return commands.Choose(chance.choice(task.choices))
        case "declare":
            return commands.Declare(chance.randint(1, task.count))
        case "propose":
            return commands.Propose(tuple(chance.sample(points, task.count)))
    # Crowding the centre brings about fives and fouls.
    nearest = sorted(points, key=lambda point: abs(point[0] - 7) + abs(point[1] - 7))
    return commands.Move(chance.choice(nearest[:25]))


def check_rights(table):
    """`may` lists exactly what the server would grant."""
    context = Context(table.now, gone={"ann": 0, "bob": 0})
    asks = {"abort": Abort(), "claim": Claim(), "pass": commands.Pass()}
    if not table.game.offers:
        asks |= {what: Offer(what) for what in ("draw", "takeback")}
    for colour, user in table.view["players"].items():
        for right, command in asks.items():
            granted = False
            with suppress(Refusal):
                granted = bool(GOMOKU.decide(table.game, user, command, context))
            in_turn = right != "pass" or colour == table.game.turn
            assert granted == (right in table.game.may[colour] and in_turn), (colour, right)


@pytest.mark.parametrize("opening", OPENINGS)
@settings(max_examples=15)
@given(
    rule=st.sampled_from(list(RULES)),
    clock=st.sampled_from([None, {"initial": 40, "increment": 0.5}]),
    chance=st.randoms(use_true_random=True),
)
def test_somebody_can_act_until_the_game_is_over(opening, rule, clock, chance):
    rule = "renju" if opening in RENJU_OPENINGS else rule
    table = Table.seated(opening=opening, rule=rule, clock=clock)
    seen = on_the_wire(table.view)
    while seat := table.game.turn:
        user = table.game.seats[seat].user
        check_rights(table)
        events, roll = [], chance.random()
        if roll < 0.1:
            events = table.wait(chance.uniform(0, 10))
        elif roll < 0.6:
            with suppress(Refusal):
                events = table.send(chance.choice(["ann", "bob"]), chance.choice(MANNERS))
        elif roll < 0.63 and "pass" in table.game.may[seat]:
            events = table.send(user, commands.Pass())
        else:
            events = table.send(user, fulfil(table.game, chance))
        for event in events:
            follow(seen, on_the_wire(event))
        state = on_the_wire(table.view)
        assert {key: seen[key] for key in FOLLOWED} == {key: state[key] for key in FOLLOWED}
        stones = len(list(filter(None, state["moves"])))
        assert table.game.board.free_points() == 225 - stones
    assert table.game.result
    check_rights(table)
