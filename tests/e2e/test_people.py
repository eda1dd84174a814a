import re

import pytest
from playwright.async_api import expect

from tests.e2e.gomoku import button, clock, play, seat
from tests.e2e.pages import assert_fits, chat, open_chat, room_code, said
from tests.e2e.people import arrive_as, dialog, open_mine
from tests.support import games
from tests.support.people import appoint, assert_signed_out, register


@pytest.fixture
async def ada_and_bo(server, connect):
    return [await register(await connect(server), name) for name in ("Ada", "Bo")]


async def test_a_slow_rated_challenge_from_the_search_to_the_leaderboard(ada_and_bo, person):
    ada, bo = ada_and_bo
    laptop = await arrive_as(person, ada, "/players")
    await laptop.get_by_role("textbox").fill("bo")
    await button(laptop, "Find").click()
    await button(laptop, "Challenge").click()
    await laptop.get_by_label("Slow game").select_option("3")
    await laptop.get_by_label("Rated").check()
    await dialog(laptop).locator("[type=submit]").click()
    room = await room_code(laptop)

    phone = await arrive_as(person, bo, phone=True)
    waiting = phone.get_by_role("region", name="Your turn")
    await expect(waiting).to_contain_text("Challenges you")
    await expect(phone).to_have_title("(1) gridhall")
    await button(phone, "Accept").click()
    await play([laptop, phone, laptop], "h8 i9 h9")
    await expect(clock(phone, "White")).to_have_text("2d 23h")
    await assert_fits(phone)
    await phone.goto("/")
    await expect(waiting).to_contain_text("3 days a move")
    await expect(phone).to_have_title("(1) gridhall")

    await bo.join(room)
    await bo.ok("resign", room=room)
    await expect(seat(laptop, "Black")).to_contain_text("1741? +241")
    await expect(seat(laptop, "White")).to_contain_text("1259? −241")
    await expect(phone).to_have_title("gridhall")
    await open_mine(phone, "Players")
    await expect(phone.locator("ol li")).to_have_text(
        [re.compile("Ada.*1741"), re.compile("Bo.*1259")]
    )
    await phone.get_by_role("link", name="Ada").click()
    await expect(phone.locator("main")).to_contain_text("0 won, 0 drawn, 1 lost")
    await expect(phone.get_by_role("link", name="Won")).to_have_attribute("href", f"/r/{room}")

    refused = await ada.create("gomoku", opponent=bo.user, colour="black")
    await ada.join(refused)
    await phone.goto("/")
    await button(phone, "Decline").click()
    await dialog(phone).get_by_role("button", name="Decline").click()
    await ada.expect("event", room=refused, name="ended", reason="aborted")
    await expect(waiting).to_have_count(0)


async def test_a_namesake_is_told_apart_muted_and_moderated(
    ada_and_bo, server, redis, person, connect
):
    ada, moderator = ada_and_bo
    await appoint(moderator, redis.url)
    pest = await connect(server, name="Ada")
    room = await games.seat(ada, pest)
    for client, text in (ada, "hello"), (pest, "insult"), (pest, "pardon"):
        await client.ok("say", room=room, text=text)
    player, watcher = [await arrive_as(person, each, f"/r/{room}") for each in ada_and_bo]
    await expect(seat(watcher, "White")).to_contain_text("Guest “Ada”")
    await expect(watcher.locator(".duel-seat .account-mark")).to_have_count(1)

    for page in player, watcher:
        await open_chat(page)
    line = chat(watcher).get_by_role("listitem").filter(has_text="insult")
    await line.get_by_role("button").click()
    await dialog(watcher).get_by_role("button", name="Delete line").click()
    await said(player, "hello", "pardon")

    for page in player, watcher:
        await page.locator(".people").click()
        await button(page, "About Guest “Ada”").click()
    await button(player, "Mute for me").click()
    await expect(player.locator(".chat-text")).to_have_text(["hello"])
    await button(watcher, "Ban").click()
    await watcher.get_by_label("Reason").fill("an impostor")
    await watcher.keyboard.press("Enter")
    await assert_signed_out(pest)
    await watcher.goto("/moderation")
    await expect(watcher.locator(".rows li").first).to_contain_text("an impostor")

    banned = await arrive_as(person, pest)
    await expect(banned.get_by_role("heading")).to_have_text("You are banned")
