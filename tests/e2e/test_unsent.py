"""The page never claims what did not happen, and sends what it promised to."""

import time

import pytest
from playwright.async_api import expect

from tests.e2e.gomoku import button, play, prompt_is, put, resign, stones_are
from tests.e2e.mazes import Board
from tests.e2e.pages import client_as, connected, room_code, status_is
from tests.e2e.relay import Relay
from tests.support.games import seat


@pytest.fixture
def server(common_server):
    return common_server


@pytest.fixture
async def game(person, connect):
    """Black's page, behind a relay and with a clock that the test can stop, and white's client."""
    page = await person(None)
    relay = await Relay.on(page)
    await page.clock.install()
    await page.goto("/")
    await connected(page)
    white = await connect()
    room = await seat(await client_as(page, connect), white)
    await page.goto(f"/r/{room}")
    await play([page], "h8")
    await white.ok("move", room=room, at=[0, 0])
    await prompt_is(page, "Your turn")
    return page, relay, white


async def stop_time(page):
    now = time.time() + 5
    await page.clock.set_fixed_time(now)  # A running clock could pass the time to pause at.
    await page.clock.pause_at(now)


async def test_an_unanswered_move_looks_unsent_in_a_second_and_reconnects_in_three(game):
    page, relay, _ = game
    await stop_time(page)
    relay.lose = lambda message: True
    await put(page, "i8")
    await page.clock.run_for(1000)
    await expect(page.locator(".stone[data-unsent=true]")).to_have_attribute("data-point", "i8")
    await expect(page.locator(".connection")).to_have_text("Sending…")
    await page.clock.run_for(2000)
    await status_is(page, "down")

    relay.lose = lambda message: False
    await page.clock.resume()
    await prompt_is(page, "White to move")
    await stones_are(page, black="h8 i8")
    await expect(page.locator("[data-unsent=true]")).to_have_count(0)


async def test_a_resignation_after_a_draw_offer_is_sent_too(game):
    page, relay, white = game
    relay.refuse = lambda request: "unavailable"
    for _ in range(2):
        await button(page, "Draw").click()
    await resign(page)
    relay.refuse = lambda request: None
    await white.expect("event", name="offered")
    await white.expect("event", name="ended", reason="resignation")
    assert len({request["id"] for request in relay.sent("offer")}) == 1


async def test_a_refusal_goes_away_by_itself(game):
    page, relay, _ = game
    await button(page, "Draw").hover()
    await stop_time(page)
    relay.refuse = lambda request: "not_allowed" if request["type"] == "offer" else None
    await button(page, "Draw").click()
    await expect(page.get_by_role("alert")).to_be_visible()
    await page.clock.resume()
    await expect(page.get_by_role("alert")).to_have_count(0)


async def test_strokes_that_have_no_answer_outlive_a_reload(person, connect):
    page = await person(None)
    relay = await Relay.on(page)
    await page.goto("/")
    board = await Board.start(page, "New maze")
    witness = await connect()
    await witness.join(await room_code(page), "spectator")
    relay.refuse = lambda request: "unavailable" if request["type"] == "paint" else None
    for _ in range(2):
        await board.canvas.press("ArrowRight")
        await page.keyboard.press("Space")
    await relay.until_sent("paint")

    await page.goto("about:blank")
    relay.refuse = lambda request: None
    await page.go_back()
    first, second = [await witness.expect("event", name="painted", seq=seq) for seq in (2, 3)]
    assert second["cells"][0][0] == first["cells"][0][0] + 1
