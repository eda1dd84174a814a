"""No tap does what was not meant, and what cannot be undone asks first."""

import pytest
from playwright.async_api import expect

from tests.e2e.gomoku import (
    board,
    button,
    confirm,
    new_game,
    place_of,
    play,
    prompt_is,
    put,
    stones_are,
    tap,
    two_players,
)
from tests.e2e.pages import double_tap, unfold


@pytest.fixture
def server(common_server):
    return common_server


async def test_a_double_tap_on_the_home_page_does_what_one_tap_does(person):
    ann = await unfold(await person(phone=True), "gomoku")
    tile = button(ann.get_by_role("group", name="Quick pairing"), "Renju 15+10")
    for opener, title in (tile, "Looking for an opponent"), (button(ann, "More options…"), "New"):
        dialog = ann.get_by_role("dialog", name=title)
        await double_tap(ann, opener, until=dialog)
        await button(dialog, "Close").tap()

    await double_tap(ann, button(ann, "Play the computer"), until=board(ann))
    await ann.go_back()
    card = ann.get_by_role("region", name="My games").get_by_role("link")
    await double_tap(ann, card, until=board(ann))
    await expect(board(ann).locator(".ghost, .stone")).to_have_count(0)


async def test_a_double_tap_on_play_rematch_or_accept_does_not_end_the_game(person):
    ann = await person(phone=True)
    bob = await person(await new_game(ann), phone=True)
    await double_tap(bob, button(bob, "Play"), until=button(bob, "Abort"))
    await confirm(ann, "Abort")
    await double_tap(ann, button(ann, "Rematch"), until=button(ann, "Withdraw"))
    await double_tap(bob, button(bob, "Accept"), until=button(bob, "Abort"))
    await prompt_is(bob, "Your turn")


async def test_quick_deliberate_taps_all_count(person):
    ann = await person()
    await new_game(ann)
    await button(ann, "Play both sides").click()
    await prompt_is(ann, "Black to move")
    corner = await board(ann).bounding_box()
    for point, then in ("h8", "White"), ("i8", "Black"), ("i9", "White"):
        place = await place_of(ann, point)
        await ann.mouse.click(corner["x"] + place["x"], corner["y"] + place["y"])
        await prompt_is(ann, f"{then} to move")
    await button(ann, "Previous move").dblclick()
    await stones_are(ann, black="h8", white="")


async def test_a_phones_first_tap_says_to_tap_again(person):
    ann = await person(phone=True)
    await button(ann, "Play the computer").tap()
    await tap(ann, "h8")
    await expect(ann.get_by_text("Tap again to play h8")).to_be_visible()
    await tap(ann, "h8")
    await stones_are(ann, black="h8")
    await expect(ann.get_by_text("Tap again")).to_have_count(0)


async def test_a_challenge_that_has_just_come_or_moved_takes_no_tap(person, connect, start_server):
    quiet = start_server()
    first, second = await connect(quiet, name="Ann"), await connect(quiet)
    await first.join(await first.create("gomoku", challenge=True))
    page = await person(quiet.url, phone=True)
    await page.get_by_role("link", name="Ann").hover()
    await page.evaluate(
        """() => new MutationObserver(() => {
          const cards = [...document.querySelectorAll(".card-accept")];
          const taps = cards.map((card) => getComputedStyle(card).pointerEvents);
          if (taps.length === 2) window.taken ??= taps;
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    await second.join(await second.create("gomoku", challenge=True))
    await page.wait_for_function("() => window.taken")
    assert await page.evaluate("taken") == ["none", "none"]


async def test_a_question_about_aborting_does_not_become_one_about_resigning(person):
    ann, bob = await two_players(person)
    await play([ann], "h8")
    await button(ann, "Abort").click()
    await expect(ann.get_by_role("dialog", name="Abort this game?")).to_be_visible()
    await play([bob], "h9")
    await expect(ann.get_by_role("dialog")).to_have_count(0)


async def test_a_draw_with_oneself_asks_first(person):
    ann = await person()
    await new_game(ann)
    await button(ann, "Play both sides").click()
    for point, colour in ("h8", "Black"), ("h9", "White"):
        await prompt_is(ann, f"{colour} to move")
        await put(ann, point)
    await button(ann, "Draw").click()
    await button(ann, "Keep playing").click()
    await prompt_is(ann, "Black to move")
    await confirm(ann, "Draw")
    await prompt_is(ann, "Draw: both players agreed")
