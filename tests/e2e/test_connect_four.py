"""The tutorial's game, with its own server and page."""

import subprocess

import pytest
from playwright.async_api import expect

from tests.e2e.conftest import ROOT, SMALL_PHONE
from tests.e2e.gomoku import button
from tests.e2e.pages import assert_fits, room_code, unfold

EXAMPLE = "examples/connect_four"


@pytest.fixture
def server(connect_four):
    build = ["node", "client/build.js", f"{EXAMPLE}/page/main.ts", f"{EXAMPLE}/static"]
    subprocess.run(build, cwd=ROOT, check=True)
    return connect_four()


async def prompt_is(page, text):
    await expect(page.locator(".duel-prompt")).to_have_text(text)


async def pair(*pages):
    """The same pages, red first: the colours are drawn by lot."""
    for page in pages:
        await page.get_by_role("group", name="Quick pairing").get_by_text("Rapid").click()
    assert await room_code(pages[0]) == await room_code(pages[1])
    mine = pages[0].locator(".duel-seat:has(.mine) .duel-piece")
    return pages if await mine.get_attribute("aria-label") == "Red" else pages[::-1]


async def play(pages, columns):
    for number, letter in enumerate(columns):
        page = pages[number % 2]
        await prompt_is(page, "Your turn")
        await button(page, f"Column {letter}").click()


async def test_two_strangers_play_to_a_win_and_a_rematch_while_a_third_watches(person):
    ann, bob = await person(name="Ann"), await person(name="Bob", phone=True)
    await bob.set_viewport_size(SMALL_PHONE)
    red, yellow = await pair(ann, bob)
    first_game = red.url
    await play([red, yellow], "dd")

    watcher = await unfold(await person(), "watch")
    card = watcher.get_by_role("region", name="Live games").get_by_role("link")
    await expect(card.locator(".board span")).to_have_count(2)
    await card.click()
    await prompt_is(watcher, "Red to move")
    await expect(button(watcher, "Column a")).to_be_disabled()
    await expect(watcher.get_by_role("timer")).to_have_count(2)

    await button(ann, "Draw").click()
    await expect(bob.get_by_text("Ann offers a draw.")).to_be_in_viewport(ratio=1)
    await assert_fits(bob)
    await button(bob, "Decline").click()
    await expect(ann.get_by_text("The draw was declined.")).to_be_visible()

    await play([red, yellow], "eeff")
    await prompt_is(red, "Your turn")
    await button(red, "Column f").focus()
    await red.keyboard.press("Tab")
    await red.keyboard.press("Enter")
    await prompt_is(red, "You win: four in a row")
    for page in yellow, watcher:
        await prompt_is(page, "Red wins: four in a row")
        await expect(page.locator(".board [data-wins=true]")).to_have_count(4)

    await button(yellow, "Rematch").click()
    await button(red, "Accept").click()
    await prompt_is(yellow, "Your turn")
    await prompt_is(watcher, "Red to move")
    assert watcher.url == yellow.url != first_game


async def test_a_disc_that_does_not_fit_is_refused_in_words(person):
    red, yellow = await pair(await person(), await person())
    await play([red, yellow], "aaaaaaa")
    await expect(red.get_by_role("alert")).to_contain_text("full")
    await expect(red.locator(".board span")).to_have_count(6)
    await expect(red.locator("[data-pending=true]")).to_have_count(0)
    await play([red], "b")
    await prompt_is(yellow, "Your turn")
