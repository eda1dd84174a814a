"""What the owner learns of a maze's past, over real sockets."""

import zlib


async def test_another_node_shows_the_owner_who_cleared_and_left_and_the_way_back(
    connect, start_server
):
    first = start_server()
    teacher, pupil = await connect(first), await connect(first)
    room = await teacher.create("maze", rows=["S#G"])
    await pupil.join(room)
    await pupil.ok("clear", room=room)
    for request in ("versions", "editors", "save_version"):
        assert await pupil.refused(request, room=room) == "not_allowed"
    await pupil.ok("leave", room=room)

    answers = []
    for client in (teacher, await connect(start_server(), token=teacher.token)):
        await client.join(room, "spectator")
        [editor] = (await client.ok("editors", room=room))["editors"]
        [version] = (await client.ok("versions", room=room))["versions"]
        answers.append((editor, version))
    assert answers[0] == answers[1]
    assert (editor["user"], version["why"]) == (pupil.user, "left")
    assert editor["time"] == version["time"] > 10**12
    board = (await teacher.ok("version", room=room, version=version["id"]))["board"]
    await teacher.ok("restore_version", room=room, version=version["id"])
    for each in (board, version["preview"], (await teacher.join(room))["state"]):
        assert zlib.decompress(each["tiles"]) == b"\1\0\1"


async def test_a_removed_person_cannot_chat_until_readmitted(connect):
    teacher, pupil = await connect(), await connect()
    room = await teacher.create("maze")
    for client in (teacher, pupil):
        await client.join(room)
    await teacher.ok("remove", room=room, user=pupil.user)
    assert await pupil.refused("say", room=room, text="boo") == "not_allowed"
    await teacher.ok("readmit", room=room, user=pupil.user)
    await pupil.ok("say", room=room, text="sorry")


async def test_a_fork_can_keep_the_switches_but_is_never_listed(connect):
    teacher = await connect()
    on = dict.fromkeys(("restricted", "board_locked", "playhead_locked", "diagonal", "live"), True)
    room = await teacher.create("maze", listed=True, **on)
    await teacher.join(room)
    settings = (await teacher.ok("copy", room=room, switches=True))["settings"]
    state = (await teacher.join(await teacher.create("maze", **settings)))["state"]
    assert state.items() >= (on | {"listed": False}).items()
