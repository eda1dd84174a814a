"""Talking in a room."""

import pytest
from playwright.async_api import expect

from tests.e2e.pages import assert_fits, chat, connected, open_chat, room_code, said, say
from tests.e2e.relay import Relay
from tests.support.games import seat


@pytest.fixture
def server(common_server):
    return common_server


@pytest.fixture
async def talker(connect):
    """A client in a maze, whose code is its `room`."""
    client = await connect(name="Ann")
    client.room = await client.create("maze")
    await client.join(client.room)
    return client


async def test_on_a_phone_lines_are_counted_read_answered_and_muted(person, talker):
    markup = '<img src=x onerror="throw 1">{name}' + "w" * 200
    await talker.ok("say", room=talker.room, text=markup)
    page = await person(f"/r/{talker.room}", phone=True)
    await talker.ok("say", room=talker.room, text="hello")
    await page.get_by_role("button", name="Chat, 2 unread messages").tap()
    await said(page, markup, "hello")
    await expect(chat(page).get_by_role("listitem").last).to_have_text("Ann hello")
    await assert_fits(page)
    await say(page, "hi")
    await talker.expect("chat", lambda each: each["lines"][-1]["text"] == "hi")

    await page.reload()
    await expect(page.locator(".people")).to_contain_text("2 people")
    await page.get_by_role("button", name="Chat", exact=True).tap()
    await page.get_by_role("button", name="Mute chat").tap()
    await talker.ok("say", room=talker.room, text="noise")
    await page.reload()
    await expect(page.locator(".people")).to_contain_text("2 people")
    await page.get_by_role("button", name="Chat", exact=True).tap()
    await expect(chat(page)).to_contain_text("Chat is muted")
    await expect(page.get_by_text("noise")).to_have_count(0)
    await page.get_by_role("button", name="Mute chat").tap()
    await said(page, markup, "hello", "hi", "noise")


async def test_the_last_line_stays_in_view_when_the_window_shrinks(person, talker):
    for text in "w" * 300, "hello":
        await talker.ok("say", room=talker.room, text=text)
    page = await person(f"/r/{talker.room}")
    await open_chat(page)
    await expect(last := chat(page).get_by_text("hello")).to_be_in_viewport()
    for width, height in (360, 400), (360, 550), (640, 320):
        await page.set_viewport_size({"width": width, "height": height})
        await page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        await expect(last).to_be_in_viewport(ratio=0.9)


async def test_composing_sends_nothing_and_a_refusal_gives_the_text_back(person, talker):
    page = await person(f"/r/{talker.room}")
    await open_chat(page)
    field = page.get_by_role("textbox", name="Message")
    await expect(field).to_be_focused()
    keyboard = await page.context.new_cdp_session(page)
    await keyboard.send(
        "Input.imeSetComposition", {"text": "ごもく", "selectionStart": 3, "selectionEnd": 3}
    )
    await keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter"})
    await keyboard.send("Input.insertText", {"text": "五目"})
    await page.keyboard.press("Enter")
    await said(page, "五目")

    await say(page, "x" * 301)
    await expect(chat(page).get_by_role("alert")).to_contain_text("300 characters at most")
    await expect(field).to_have_value("x" * 301)
    await page.keyboard.press("Escape")
    await expect(page.get_by_role("button", name="Chat", exact=True)).to_be_focused()


async def test_a_line_whose_answer_was_lost_shows_once(person, talker):
    page = await person(None)
    relay = await Relay.on(page)
    await page.goto(f"/r/{talker.room}")
    await open_chat(page)
    relay.lose = lambda message: message["type"] == "ok"
    await say(page, "once")
    await said(page, "once")
    relay.lose = lambda message: False
    await relay.cut()
    await relay.until_sent("say", 2)
    await connected(page)
    await say(page, "twice")
    await said(page, "once", "twice")


async def test_what_spectators_said_is_unread_when_the_game_ends(person, connect):
    black, spectator = await connect(), await connect()
    room = await black.create("gomoku")
    await black.join(room)
    page = await person(f"/r/{room}#second")
    await room_code(page)
    await spectator.join(room, "spectator")
    await spectator.ok("say", room=room, text="try h8")
    await black.ok("say", room=room, text="good luck")
    await open_chat(page)
    await said(page, "good luck")
    await page.keyboard.press("Escape")

    await black.ok("abort", room=room)
    await page.get_by_role("button", name="Chat, 1 unread message").click()
    await said(page, "try h8", "good luck")


async def test_with_chat_off_a_room_has_no_button_for_it(person, start_server, connect):
    quiet = start_server("--no-chat")
    room = await seat(await connect(quiet), await connect(quiet))
    page = await person(f"{quiet.url}/r/{room}")
    await room_code(page)
    await expect(page.get_by_role("button", name="Chat")).to_have_count(0)
