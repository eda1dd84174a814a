"""One address, such as a classroom's, with someone at it who guesses room codes."""

import asyncio

import pytest

from tests.support.games import BLACK_WINS, play, seat


@pytest.fixture
def server(start_server):
    return start_server("--misses-per-minute", 1)


async def guess(client, count):
    joins = [{"type": "join", "room": f"{n:010}", "role": "player"} for n in range(count)]
    return [await client.expect(id=each) for each in client.send_together(*joins)]


async def test_a_dead_link_is_one_guess_however_many_follow_it(server, connect):
    for _ in range(12):
        pupil = await connect(server)
        for room in ("0000000000", "not a code"):
            assert await pupil.refused("join", room=room, role="player") == "no_such_room"
    await pupil.join(await (await connect(server)).create("maze"))


async def test_nobody_is_kept_from_a_room_that_they_own_sit_in_or_were_in(
    server, start_server, connect
):
    other_node = start_server()
    black, white, fan = [await connect(other_node) for _ in range(3)]
    made, game = await black.create("maze"), await seat(black, white)
    await fan.join(game, "spectator")
    await play(game, (black, white), BLACK_WINS)
    for player in (black, white):
        await player.ok("offer", room=game, what="rematch")
    never_joined = (await white.expect("event", name="continued"))["next"]
    await guess(await connect(server), 20)

    for user, room in ((black, made), (black, game), (fan, game)):
        await (await connect(server, token=user.token)).join(room, "spectator")
    back = await connect(server, token=white.token)
    ids = back.send_together(
        {"type": "join", "room": never_joined, "role": "player"},
        {"type": "move", "room": never_joined, "at": [7, 7]},
    )
    assert [(await back.expect(id=each))["type"] for each in ids] == ["ok", "ok"]
    assert await back.refused("join", room=made, role="spectator") == "rate_limited"


async def test_a_burst_of_guesses_runs_up_no_debt_and_the_stated_wait_is_true(
    start_server, connect
):
    server = start_server("--misses-per-minute", 20)
    room, guesser = await (await connect(server)).create("maze"), await connect(server)
    answers = await guess(guesser, 400)
    waits = [each["values"]["seconds"] for each in answers if each["code"] == "rate_limited"]
    assert len(waits) > 250
    assert max(waits) <= 3
    await asyncio.sleep(waits[-1])
    await guesser.join(room)
