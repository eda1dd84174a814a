from tests.support.games import play, seat
from tests.support.waiting import comes_to_be

SLOW = {"initial": 2 * 24 * 3600, "reset": True}


async def turns(client):
    return {each["room"]: each["yours"] for each in (await client.ok("turns"))["rooms"]}


async def test_a_slow_game_is_listed_with_whose_turn_it_is_until_it_ends(connect):
    ada, bo = await connect(), await connect()
    await seat(ada, bo)
    room = await seat(ada, bo, clock=SLOW)
    await comes_to_be(lambda: turns(bo), {room: False})
    assert await turns(ada) == {room: True}
    await play(room, [ada], [[7, 7]])
    assert (await turns(ada), await turns(bo)) == ({room: False}, {room: True})

    await bo.ok("resign", room=room)
    assert await turns(bo) == {}
    await bo.ok("offer", room=room, what="rematch")
    await bo.close()
    await ada.ok("accept", room=room, what="rematch")
    rematch = (await ada.expect("event", name="continued"))["next"]
    assert await turns(await connect(token=bo.token)) == {rematch: True}


async def test_a_challenge_waits_for_its_person(connect):
    ada, bo = await connect(), await connect()
    await bo.close()
    taken, refused = [await ada.create("gomoku", opponent=bo.user, colour="black") for _ in "12"]
    bo = await connect(token=bo.token)
    assert await turns(bo) == {taken: True, refused: True}
    assert (await bo.join(taken))["state"]["players"]["white"] == bo.user
    await bo.join(refused, "spectator")
    await bo.ok("turn_down", room=refused)
    assert await turns(bo) == {}
    assert await ada.refused("create", kind="gomoku", settings={"opponent": "x"}) == "no_such_user"


async def test_a_challenge_from_someone_muted_is_not_shown(connect):
    ada, pest = await connect(), await connect()
    await ada.ok("ignore", user=pest.user)
    await pest.create("gomoku", opponent=ada.user, colour="black")
    assert await turns(ada) == {}
    assert (await (await connect(hello=False)).hello(token=ada.token))["ignored"] == [pest.user]
    await ada.ok("ignore", user=pest.user, on=False)
    await ada.expect("user", ignored=[])
