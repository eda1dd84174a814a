from gridhall.features.chat import LINE_LENGTH
from gridhall.store.chats import LINES_KEPT
from tests.support.games import play, seat
from tests.support.waiting import eventually


def lines(client):
    return [line for each in client.received if each["type"] == "chat" for line in each["lines"]]


async def heard_until(client, text):
    """Every text that the client has been sent, once this one is among them."""
    await eventually(lambda: any(line["text"] == text for line in lines(client)), text)
    return [line["text"] for line in lines(client)]


async def test_a_line_reaches_the_room_as_plain_text(connect):
    speaker, listener = await connect(), await connect()
    room = await speaker.create("maze")
    assert await speaker.refused("say", room=room, text="hello") == "not_allowed"
    await speaker.join(room)
    await listener.join(room, "spectator")
    await speaker.ok("say", room=room, text=" <b>五目</b>\n\x1b[2J\u202e{x} ")
    await listener.ok("say", room=room, text="é" * LINE_LENGTH)

    for client in (speaker, listener):
        assert await heard_until(client, "é" * LINE_LENGTH) == [
            "<b>五目</b> [2J{x}",
            "é" * LINE_LENGTH,
        ]
    assert [(line["user"], line["role"]) for line in lines(listener)] == [
        (speaker.user, "player"),
        (listener.user, "spectator"),
    ]
    assert await speaker.refused("say", room=room, text="é" * (LINE_LENGTH + 1)) == "too_large"
    assert await speaker.refused("say", room=room, text=" \u200b\n") == "bad_request"


async def test_a_joiner_gets_the_last_lines_in_order_and_a_late_resend_adds_none(connect):
    speaker, joiner = await connect(), await connect()
    room = await speaker.create("maze")
    await speaker.join(room)
    texts = [str(number) for number in range(LINES_KEPT + 20)]
    for text in texts:
        await speaker.send("say", room=room, text=text, id=text)
    await heard_until(speaker, texts[-1])
    await speaker.expect("ok", id="0")
    await speaker.ok("say", room=room, text="0", id="0")

    await joiner.join(room, "spectator")
    assert await heard_until(joiner, texts[-1]) == texts[-LINES_KEPT:]
    await speaker.ok("say", room=room, text="last")
    assert (await heard_until(joiner, "last"))[-2:] == [texts[-1], "last"]
    times = [line["time"] for line in lines(joiner)]
    assert times == sorted(set(times))


async def test_lines_resends_and_the_rate_hold_across_nodes(start_server, connect):
    first, second = start_server("--chat-lines", "3"), start_server("--chat-lines", "3")
    speaker, listener = await connect(first), await connect(second)
    other_tab = await connect(second, token=speaker.token)
    room = await speaker.create("maze")
    for client in (speaker, listener, other_tab):
        await client.join(room)
    await speaker.ok("say", room=room, text="one", id="one")
    await heard_until(listener, "one")
    await speaker.ok("say", room=room, text="two")
    await other_tab.ok("say", room=room, text="three")
    assert await speaker.refused("say", room=room, text="four") == "rate_limited"

    first.kill()
    await other_tab.ok("say", room=room, text="one", id="one")
    await listener.ok("say", room=room, text="mine")
    assert await heard_until(listener, "mine") == ["one", "two", "three", "mine"]


async def test_players_hear_spectators_only_after_the_game(start_server, connect):
    first, second = start_server(), start_server()
    black, white, spectator = await connect(first), await connect(second), await connect(second)
    room = await seat(black, white)
    await play(room, (black, white), [[7, 7], [8, 8]])
    await spectator.join(room, "spectator")
    await spectator.ok("say", room=room, text="play h9")
    spy = await connect(first, token=black.token)
    await spy.join(room, "spectator")
    await spy.ok("say", room=room, text="good luck")

    assert await heard_until(spectator, "good luck") == ["play h9", "good luck"]
    for player in (black, white, spy):
        assert await heard_until(player, "good luck") == ["good luck"]
    await white.ok("resign", room=room)
    for player in (black, white, spy):
        assert await heard_until(player, "play h9") == ["good luck", "play h9"]


async def test_the_operator_can_turn_chat_off(start_server, connect):
    speaker = await connect(start_server())
    room = await speaker.create("maze")
    await speaker.join(room)
    await speaker.ok("say", room=room, text="from before")

    client = await connect(start_server("--no-chat"), hello=False)
    assert (await client.hello())["site"]["chat"] is False
    await client.join(room)
    assert await client.refused("say", room=room, text="hello") == "not_allowed"
    await client.expect("presence", count=2)
    assert lines(client) == []


async def test_rematches_keep_the_chat(connect):
    ann, bob, fan = await connect(), await connect(), await connect()
    room = await seat(ann, bob)
    for text in "one", "two":
        await fan.join(room, "spectator")
        await fan.ok("say", room=room, text=text)
        await ann.ok("resign", room=room)
        for player in ann, bob:
            await player.ok("offer", room=room, what="rematch")
        room = (await ann.expect("event", name="continued", room=room))["next"]
        for player in ann, bob:
            await player.join(room)

    await ann.ok("say", room=room, text="three")
    await heard_until(bob, "three")
    here = [each for each in bob.received if each["type"] == "chat" and each["room"] == room]
    assert [line["text"] for each in here for line in each["lines"]] == ["one", "two", "three"]
