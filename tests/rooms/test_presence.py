from gridhall.rooms.presence import NAMED
from tests.support.games import seat


def shows(*people):
    return lambda message: {(p["name"], p["role"]) for p in message["people"]} == set(people)


async def test_everyone_sees_who_is_there_on_any_node(start_server, connect):
    one, other = start_server(), start_server()
    ada, bo = await connect(one, name="Ada"), await connect(other, name="Bo")
    room = await seat(ada, bo)
    await (await connect(other, token=ada.token)).join(room, "spectator")
    watcher = await connect(other, name="Cy")
    await watcher.join(room, "spectator")
    await ada.expect("presence", shows(("Ada", "player"), ("Bo", "player"), ("Cy", "spectator")))

    await watcher.ok("rename", name="Di")
    await bo.close()
    left = await ada.expect("presence", shows(("Ada", "player"), ("Di", "spectator")), count=2)
    assert list(left["gone"]) == [bo.user]


async def test_a_crowd_is_counted_and_its_players_come_first(connect):
    black, white = await connect(), await connect()
    room = await black.create("gomoku")
    for _ in range(NAMED + 5):
        await (await connect()).join(room, "spectator")
    await black.join(room)
    await white.join(room)

    people = (await white.expect("presence", count=NAMED + 7))["people"]
    assert len(people) == NAMED
    assert {person["user"] for person in people[:2]} == {black.user, white.user}
