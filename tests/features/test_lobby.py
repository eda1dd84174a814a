from gridhall.features.lobby.lists import PAGE_SIZE
from gridhall.store.keys import RoomKeys
from tests.support.games import seat
from tests.support.waiting import eventually


async def listed(client, shelf, **fields):
    return [each["room"] for each in (await client.ok("list", shelf=shelf, **fields))["rooms"]]


async def comes_to_list(client, shelf, rooms):
    async def does():
        return await listed(client, shelf) == rooms

    await eventually(does, f"{shelf} to be {rooms}")


async def test_only_public_games_in_play_are_listed(start_server, connect):
    server = start_server()
    black, white, visitor = (
        await connect(server),
        await connect(server),
        await connect(start_server()),
    )
    await black.join(await black.create("gomoku"))
    await seat(black, white, private=True)
    abandoned = await seat(black, white)
    await black.next_millisecond()
    finished = await seat(black, white)
    await comes_to_list(visitor, "games", [finished, abandoned])

    await black.ok("resign", room=finished)
    for player in (black, white):
        await player.ok("leave", room=abandoned)
    await comes_to_list(visitor, "games", [])


async def test_mazes_are_listed_by_their_owners_choice_a_page_at_a_time(server, connect):
    owner = await connect(server)
    unlisted = await owner.create("maze", width=4, height=4)
    rooms = []
    for _ in range(PAGE_SIZE + 1):
        await owner.next_millisecond()
        rooms.append(await owner.create("maze", width=4, height=4, listed=True))

    pages = [await owner.ok("list", shelf="mazes", page=page) for page in (0, 1)]
    assert [page["more"] for page in pages] == [True, False]
    assert sorted(each["room"] for page in pages for each in page["rooms"]) == sorted(rooms)
    assert await listed(owner, "mine", page=1) == [rooms[0], unlisted]
    assert await listed(await connect(server), "mine") == []


async def test_the_operator_can_turn_the_lists_off(start_server, connect):
    client = await connect(start_server("--no-lists"), hello=False)
    assert (await client.hello())["site"]["lists"] is False
    room = await client.create("maze", width=4, height=4, listed=True)
    assert await listed(client, "mazes") == []
    assert await listed(client, "mine") == [room]


async def test_own_rooms_come_by_kind_in_full_pages(server, redis, connect):
    owner = await connect(server)
    game = await owner.create("gomoku")
    mazes = [await owner.create("maze", width=4, height=4) for _ in range(2 * PAGE_SIZE + 2)]
    for expired in mazes[1::2]:
        redis.client.delete(RoomKeys(expired).head, RoomKeys(expired).log)

    pages = [await owner.ok("list", shelf="mine", kind="maze", page=page) for page in (0, 1)]
    assert [(len(page["rooms"]), page["more"]) for page in pages] == [(PAGE_SIZE, True), (1, False)]
    assert {each["room"] for page in pages for each in page["rooms"]} == set(mazes[::2])
    assert await listed(owner, "mine", kind="gomoku") == [game]
    assert await listed(owner, "mine", page=2**63) == []
    assert await owner.refused("list", shelf="mine", kind="chess") == "bad_request"


async def test_a_card_follows_a_game_that_is_played_on_another_node(start_server, connect):
    server = start_server()
    black, white = await connect(server), await connect(server)
    elsewhere = await connect(start_server(), token=black.token)
    room = await seat(black, white)
    for player, point in ((black, [1, 1]), (white, [2, 2])):
        await player.ok("move", room=room, at=point)
        for client in (black, elsewhere, elsewhere):
            assert (await client.ok("list", shelf="mine"))["rooms"][0]["card"]["last"] == point


async def test_a_game_with_only_spectators_leaves_no_hole_in_a_page(server, connect):
    black, white, spectator = [await connect(server) for _ in range(3)]
    *live, abandoned = [await seat(black, white) for _ in range(PAGE_SIZE + 1)]
    await spectator.join(abandoned, "spectator")
    for player in (black, white):
        await player.ok("leave", room=abandoned)

    async def page_is_full():
        return set(await listed(spectator, "games")) == set(live)

    await eventually(page_is_full)


async def test_a_challenge_is_listed_once_while_its_maker_waits(server, connect):
    maker, taker = await connect(server), await connect(server)
    create = {"id": "same", "kind": "gomoku", "settings": {"challenge": True}}
    room = (await maker.ok("create", **create))["room"]
    await maker.join(room)
    await comes_to_list(taker, "challenges", [room])
    await maker.close()
    await comes_to_list(taker, "challenges", [])

    reloaded = await connect(server, token=maker.token)
    await reloaded.join((await reloaded.ok("create", **create))["room"])
    await comes_to_list(taker, "challenges", [room])
    await taker.join(room)
    await comes_to_list(taker, "challenges", [])


async def test_empty_rooms_do_not_crowd_a_tidy_list_and_a_room_can_be_forgotten(connect):
    ann, bob = await connect(), await connect()
    played = await seat(ann, bob)
    await ann.ok("move", room=played, at=[7, 7])
    empty = []
    for _ in range(PAGE_SIZE + 1):
        await ann.next_millisecond()
        empty.append(await ann.create("gomoku"))
    await bob.join(empty[0])
    assert played not in await listed(ann, "mine")

    async def is_tidy():
        return await listed(ann, "mine", tidy=True) == [empty[-1], empty[0], played]

    await eventually(is_tidy)
    latest, _, oldest = (await ann.ok("list", shelf="mine", tidy=True))["rooms"]
    assert oldest["time"] < latest["time"] <= (await ann.ok("ping"))["now"]

    await ann.ok("forget", room=played)
    assert played not in await listed(ann, "mine", tidy=True)
    assert played in await listed(bob, "mine")
