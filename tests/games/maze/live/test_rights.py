"""A class in a maze, over real sockets."""

WALL = {"cells": [[1, 1]], "tile": 0}


async def test_a_key_lets_people_draw_until_it_is_revoked(connect):
    teacher, pupil, viewer = [await connect() for _ in range(3)]
    room = await teacher.create("maze", restricted=True)
    await teacher.join(room, "spectator")
    await teacher.expect("rights", role="spectator", may=["manage"])
    key = (await teacher.ok("key", room=room))["key"]
    assert (await viewer.ok("join", room=room, role="player"))["role"] == "spectator"
    await pupil.join(room, key=key)
    await pupil.expect("rights", role="player", may=["draw", "solve"])
    await pupil.ok("paint", room=room, **WALL)
    assert await viewer.refused("paint", room=room, **WALL) == "not_allowed"
    for request in ("key", "clear", "revoke"):
        assert await pupil.refused(request, room=room) == "not_allowed"
    assert key not in repr(viewer.received + pupil.received)

    await teacher.ok("revoke", room=room)
    await pupil.expect("rights", role="spectator", may=[])
    assert await pupil.refused("paint", room=room, **WALL) == "not_allowed"
    assert await pupil.refused("join", room=room, role="player", key=key) == "not_allowed"
    await pupil.join(room, key=(await teacher.ok("key", room=room))["key"])
    await pupil.ok("paint", room=room, **WALL)


async def test_rights_follow_the_pen_the_history_and_removal(connect):
    teacher, pupil = await connect(), await connect()
    room = await teacher.create("maze", restricted=True)
    await teacher.join(room)
    blank = (await pupil.join(room))["state"]["tiles"]
    await pupil.expect("rights", role="spectator")
    await teacher.ok("hand_pen", room=room, user=pupil.user)
    await pupil.expect("rights", role="player", may=["draw", "solve"])
    for request, right in (("paint", "undo"), ("undo", "redo"), ("redo", "undo")):
        await pupil.ok(request, room=room, **WALL)
        await pupil.expect("rights", may=["draw", "solve", right])

    await teacher.ok("remove", room=room, user=pupil.user, revert=True)
    await pupil.expect("rights", role="spectator", may=[])
    state = (await pupil.join(room))["state"]
    assert (state["tiles"], state["removed"], state["pen"]) == (blank, [pupil.user], None)
