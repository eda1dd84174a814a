from gridhall.rooms.lobby import PAGE_SIZE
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
    abandoned, finished = await seat(black, white), await seat(black, white)
    await comes_to_list(visitor, "games", [finished, abandoned])

    await black.ok("resign", room=finished)
    for player in (black, white):
        await player.ok("leave", room=abandoned)
    await comes_to_list(visitor, "games", [])


async def test_mazes_are_listed_by_their_owners_choice_a_page_at_a_time(server, connect):
    owner = await connect(server)
    unlisted = await owner.create("maze", width=4, height=4)
    rooms = [
        await owner.create("maze", width=4, height=4, listed=True) for _ in range(PAGE_SIZE + 1)
    ]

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
