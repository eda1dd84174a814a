import pytest

from tests.support.commands import gridhall
from tests.support.games import seat
from tests.support.people import PASSWORD, appoint, assert_signed_out, register, win
from tests.support.waiting import comes_to_be


@pytest.fixture
async def moderator(server, redis, connect):
    return await appoint(await register(await connect(server), "Mo"), redis.url)


async def acts(moderator, *fields):
    found = (await moderator.ok("moderation_log"))["acts"]
    return [tuple(act[field] for field in fields) for act in reversed(found)]


async def test_only_a_moderator_may_and_only_until_dismissed(moderator, redis):
    await moderator.expect("user", moderator=True)
    assert await moderator.refused("moderate_user", user=moderator.user, act="ban") == "not_allowed"
    room = await moderator.create("maze")
    gridhall("users", "moderator", "mo", "--revoke", "--redis-url", redis.url)
    for type, fields in {
        "moderate_user": {"user": "anyone", "act": "mute"},
        "moderate_room": {"room": room, "act": "delete_room"},
        "delete_line": {"room": room, "time": 1},
        "moderation_log": {},
    }.items():
        assert await moderator.refused(type, **fields) == "not_allowed"


async def test_a_deleted_line_leaves_every_node_and_stays_gone(
    moderator, server, start_server, redis, connect
):
    rude, polite = await connect(server), await connect(start_server())
    room = await seat(rude, polite)
    await rude.ok("say", room=room, text="insult")
    [line] = (await polite.expect("chat"))["lines"]
    await polite.ok("say", room=room, text="really?")
    await moderator.ok("delete_line", room=room, time=line["time"], reason="rude")
    for client in rude, polite:
        await client.expect("chat", deleted=[line["time"]])
    assert (await acts(moderator, "by", "act", "user", "text", "reason")) == [
        (None, "appoint", moderator.user, None, ""),
        (moderator.user, "delete_line", rude.user, "insult", "rude"),
    ]

    await rude.ok("resign", room=room)
    assert gridhall("rooms", "pack", "--redis-url", redis.url).returncode == 0
    for node in server, start_server():
        reader = await connect(node)
        await reader.join(room, "spectator")
        assert [each["text"] for each in (await reader.expect("chat"))["lines"]] == ["really?"]


async def test_a_line_that_a_rematch_shows_is_deleted_where_it_was_said(moderator, server, connect):
    rude, polite = await connect(server), await connect(server)
    room = await seat(rude, polite)
    await rude.ok("say", room=room, text="insult")
    [line] = (await polite.expect("chat"))["lines"]
    await rude.ok("resign", room=room)
    for client in rude, polite:
        await client.ok("offer", room=room, what="rematch")
    rematch = (await polite.expect("event", name="continued"))["next"]
    await polite.join(rematch)
    await moderator.ok("delete_line", room=rematch, time=line["time"])
    for code in room, rematch:
        await polite.expect("chat", room=code, deleted=[line["time"]])


async def test_a_name_is_reset_and_its_user_muted_and_banned(
    moderator, server, start_server, connect
):
    rude = await register(await connect(start_server()), "Rude")
    room = (await win(rude, await register(await connect(server))))["room"]

    async def act(act):
        await moderator.ok("moderate_user", user=rude.user, act=act)

    async def is_ranked():
        leaders = (await moderator.ok("leaderboard", rule="freestyle"))["players"]
        return rude.user in [each["user"] for each in leaders]

    await act("reset_name")
    await act("mute")
    await rude.expect("user", name=f"Player {rude.user[:4].upper()}", muted=True)
    assert await rude.refused("say", room=room, text="insult") == "not_allowed"
    assert await rude.refused("rename", name="Ruder") == "not_allowed"
    await act("ban")
    await assert_signed_out(rude)
    for secret in {"token": rude.token}, {"name": "Rude", "password": PASSWORD}:
        assert await (await connect(server, hello=False)).refused("hello", **secret) == "banned"
    assert not await is_ranked()

    await act("unban")
    await act("unmute")
    back = await connect(server, name="Rude", password=PASSWORD)
    await back.join(room)
    await back.ok("say", room=room, text="sorry")
    assert await is_ranked()
    assert (await acts(moderator, "act", "text"))[1:3] == [("reset_name", "Rude"), ("mute", None)]


async def test_a_room_is_taken_off_the_lists_or_deleted(moderator, server, connect):
    black = await connect(server)
    room = await seat(black, await connect(server))

    async def listed():
        return [each["room"] for each in (await black.ok("list", shelf="games"))["rooms"]]

    await comes_to_be(listed, [room])
    for act, shown in ("unlist", []), ("relist", [room]):
        await moderator.ok("moderate_room", room=room, act=act)
        await comes_to_be(listed, shown)
    await moderator.ok("moderate_room", room=room, act="delete_room")
    await black.expect("closed", room=room)
    assert await moderator.refused("moderate_room", room=room, act="unlist") == "no_such_room"
    assert (await acts(moderator, "act", "room"))[-1] == ("delete_room", room)
