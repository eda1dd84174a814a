"""Here a busy room would gather for an hour, so whatever is answered did not wait for that."""

import pytest

from gridhall.rooms.commit.gathering import CROWD
from tests.support.tuned import tuned

NEVER_CALM = {"rooms.commit.gathering.CROWD_SECONDS": 3600}
FOR_AN_HOUR = NEVER_CALM | {"rooms.commit.loop.GATHER_SECONDS": 3600}


def stroke(room, x):
    return {"room": room, "cells": [[x, 3]], "tile": 0}


@pytest.fixture
def almost_busy(start_server, connect):
    """A maze in which all but the last of a crowd have drawn."""

    async def almost_busy(constants):
        server = start_server(program=tuned(constants))
        people = [await connect(server) for _ in range(CROWD)]
        room = await people[0].create("maze")
        for person in people:
            await person.join(room)
        for x, person in enumerate(people[:-1]):
            await person.ok("paint", **stroke(room, x))
        return server, room, people

    return almost_busy


async def test_fewer_than_a_crowd_never_wait_however_much_they_draw(almost_busy):
    _, room, people = await almost_busy(FOR_AN_HOUR)
    seqs = [(await people[0].ok("paint", **stroke(room, x)))["seq"] for x in range(10, 20)]
    assert seqs == list(range(seqs[0], seqs[0] + 10))


async def test_a_crowds_strokes_share_a_commit_which_any_other_request_brings_on(almost_busy):
    server, room, people = await almost_busy(FOR_AN_HOUR)
    commits, held = server.metric("gridhall_commits_total"), {}
    for x, person in enumerate(reversed(people), start=10):
        held[person] = await person.send("paint", **stroke(room, x))
        await person.ok("ping")  # So the node has the stroke.
    assert not any(each.get("id") == id for who, id in held.items() for each in who.received)

    last = await people[0].ok("undo", room=room)
    seqs = [(await person.expect("ok", id=id))["seq"] for person, id in held.items()]
    assert seqs == list(range(last["seq"] - CROWD, last["seq"]))
    assert server.metric("gridhall_commits_total") == commits + 1
    for person in people:
        await person.expect("event", seq=last["seq"])
        heard = [event["seq"] for event in person.events(room)]
        assert heard == list(range(heard[0], heard[-1] + 1))


async def test_a_stroke_that_nothing_follows_is_committed_all_the_same(almost_busy):
    _, room, people = await almost_busy(NEVER_CALM)
    seq = (await people[-1].ok("paint", **stroke(room, 10)))["seq"]
    assert (await people[0].expect("event", seq=seq))["cells"] == [[10, 3]]
