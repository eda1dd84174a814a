"""The commit loop's promises, against real nodes and a real Redis."""

import asyncio
import zlib

from tests.support.games import BLACK_WINS, play, seat


async def test_a_game_and_a_maze_outlive_the_server_and_its_private_redis(start_server, connect):
    server = start_server(redis_url=None)
    black, white = await connect(server), await connect(server)
    game = await seat(black, white)
    await play(game, (black, white), BLACK_WINS[:4])
    maze = await black.create("maze", rows=["S..", "..G"])
    await black.join(maze)
    await black.ok("paint", room=maze, cells=[[1, 0]], tile=0)

    assert server.stop() == 0
    server.start()

    again = await connect(server, token=black.token)
    assert again.user == black.user
    assert (await again.join(game))["state"]["moves"] == BLACK_WINS[:4]
    await again.ok("move", room=game, at=BLACK_WINS[4])
    assert zlib.decompress((await again.join(maze))["state"]["tiles"]) == bytes([1, 0, 1, 1, 1, 1])


async def test_two_nodes_serve_one_room(start_server, connect):
    one, other = start_server(), start_server()
    black, white, watcher = await connect(one), await connect(other), await connect(other)
    room = await seat(black, white)
    first = (await watcher.join(room, "spectator"))["seq"]
    await play(room, (black, white), BLACK_WINS)

    for client in (black, white, watcher):
        assert (await client.expect("event", name="ended"))["winner"] == "black"
    assert [event["seq"] for event in watcher.events(room)] == list(range(first + 1, first + 11))
    assert black.events(room)[-10:] == white.events(room)[-10:] == watcher.events(room)


async def test_a_resent_move_gets_its_first_answer_on_any_node(start_server, connect):
    one = start_server()
    black, white = await connect(one), await connect(one)
    room = await seat(black, white)
    answer = await black.ok("move", id="once", room=room, at=[7, 7])
    await white.ok("move", id="once", room=room, at=[8, 8])  # Ids are per user.

    assert await black.ok("move", id="once", room=room, at=[7, 7]) == answer
    elsewhere = await connect(start_server(), token=black.token)
    assert await elsewhere.ok("move", id="once", room=room, at=[7, 7]) == answer
    assert (await elsewhere.join(room))["state"]["moves"] == [[7, 7], [8, 8]]


async def test_a_refused_request_is_judged_afresh(connect):
    black, white = await connect(), await connect()
    room = await seat(black, white)
    assert await white.refused("move", id="early", room=room, at=[1, 1]) == "not_your_turn"
    await black.ok("move", room=room, at=[0, 0])
    await white.ok("move", id="early", room=room, at=[1, 1])


async def test_pipelined_requests_take_effect_in_order(connect):
    room = await (await connect()).create("maze", width=8, height=8)
    client = await connect(hello=False)
    await client.send("hello")
    await client.send("join", room=room, role="player")
    strokes = [await client.send("paint", room=room, cells=[[3, 3]], tile=n) for n in range(10)]
    await client.send("leave", room=room)

    assert await client.refused("paint", room=room, cells=[[3, 3]], tile=0) == "not_allowed"
    assert [(await client.expect("ok", id=id))["seq"] for id in strokes] == list(range(2, 12))
    assert [event["tile"] for event in client.events(room)] == list(range(10))


async def test_a_request_repeated_within_one_batch_happens_once(connect):
    client = await connect()
    room = await client.create("maze", width=8, height=8)
    await client.join(room)
    for _ in range(20):
        await client.send("paint", id="same", room=room, cells=[[3, 3]], tile=0)
    assert {(await client.expect("ok", id="same"))["seq"] for _ in range(20)} == {2}
    await client.ok("leave", room=room)  # An event may come after its `ok`, but not after this.
    assert len(client.events(room)) == 1


async def test_leaving_ends_events_and_keeps_the_seat(connect):
    black, white = await connect(), await connect()
    room = await seat(black, white)
    await white.ok("leave", room=room)
    await black.ok("move", room=room, at=[0, 0])

    assert (await white.ok("join", room=room, role="player"))["role"] == "player"
    assert not [event for event in white.events(room) if event["name"] == "moved"]


async def test_a_repeated_create_finds_its_room(start_server, connect):
    one, other = start_server(), start_server()
    first = await connect(one)
    second = await connect(other, token=first.token)
    for number in range(10):
        answers = await asyncio.gather(
            *(tab.ok("create", id=f"new{number}", kind="gomoku") for tab in (first, second))
        )
        assert answers[0] == answers[1]
    assert len((await first.ok("list", shelf="mine"))["rooms"]) == 10
    stranger = await connect(one)
    assert (await stranger.ok("create", id="new9", kind="gomoku")) != answers[0]


async def test_two_tabs_moving_at_once_make_one_move(start_server, connect):
    one, other = start_server(), start_server()
    black, white = await connect(one), await connect(one)
    tab = await connect(other, token=black.token)
    for _ in range(10):
        room = await seat(black, white)
        await tab.join(room)
        answers = await asyncio.gather(
            black.ask("move", room=room, at=[0, 0]), tab.ask("move", room=room, at=[1, 1])
        )
        assert sorted(answer.get("code", "ok") for answer in answers) == ["not_your_turn", "ok"]


async def test_two_people_racing_for_the_last_seat_get_one(start_server, connect):
    one, other = start_server(), start_server()
    owner, racers = await connect(one), [await connect(one), await connect(other)]
    for _ in range(10):
        room = await owner.create("gomoku", colour="black")
        answers = await asyncio.gather(*(r.ok("join", room=room, role="player") for r in racers))
        assert sorted(answer["role"] for answer in answers) == ["player", "spectator"]
