from playwright.async_api import expect

from tests.e2e.gomoku import (
    board,
    button,
    new_game,
    place_of,
    play,
    prompt_is,
    sit,
    stones_are,
    two_players,
)
from tests.e2e.pages import assert_fits, room_code
from tests.e2e.relay import Relay


async def test_a_game_is_played_to_a_win_and_watched_through_a_reload(person):
    ann, bob = await two_players(person, phone=True)
    cat = await person(name="Cat")
    await cat.get_by_role("region", name="Live games").get_by_role("link", name="Ann").click()
    await prompt_is(cat, "Black to move")

    await play([ann, bob], "h8 a1 i9 o15 j10")
    await stones_are(bob, black="h8 i9 j10", white="a1 o15")
    await bob.reload()
    await assert_fits(bob)
    await play([bob, ann], "a15 k11 o1 g7")

    await prompt_is(ann, "You win: five in a row")
    for page in bob, cat:
        await prompt_is(page, "Black wins: five in a row")
    await board(bob).tap(position=await place_of(bob, "c3"))
    for page in ann, bob, cat:
        await stones_are(page, black="h8 i9 j10 k11 g7", white="a1 o15 a15 o1")
        await expect(page.locator(".winning-line circle")).to_have_count(5)
    await expect(cat.get_by_role("log")).to_contain_text("From k11 to g7")


async def test_a_stone_shows_at_once_and_is_taken_back_if_refused(person):
    ann = await person(None)
    relay = await Relay.on(ann)
    await ann.goto("/")
    await new_game(ann)
    await button(ann, "Play both sides").click()
    await prompt_is(ann, "Black to move")

    relay.lose = lambda message: True
    await board(ann).click(position=await place_of(ann, "h8"))
    await stones_are(ann, black="h8", white="")
    await prompt_is(ann, "Black to move")
    relay.lose = lambda message: False
    await relay.cut()
    await prompt_is(ann, "White to move")

    await board(ann).click(position=await place_of(ann, "h8"))
    await expect(ann.get_by_role("alert")).to_have_text("There is already a stone on h8.")
    relay.refuse = lambda request: request["type"] == "move" and "storage_full"
    await board(ann).click(position=await place_of(ann, "a1"))
    await expect(ann.get_by_role("alert")).to_have_text("No.")
    await stones_are(ann, black="h8", white="")


async def test_the_classic_preset_is_played_by_keyboard(person):
    ann = await person()
    await ann.get_by_role("button", name="Classic").press("Enter")
    await button(ann, "Play both sides").press("Enter")
    await prompt_is(ann, "White to move")
    await expect(board(ann)).to_be_focused()
    for key in "Enter", *["ArrowUp"] * 10, "ArrowLeft", "Enter":
        await ann.keyboard.press(key)
    await prompt_is(ann, "Black to move")
    for key in "ArrowDown", "Space":
        await ann.keyboard.press(key)
    await stones_are(ann, white="g18", black="g17")
    await expect(ann.get_by_role("log")).to_contain_text("g17, empty")
    await expect(ann.get_by_role("log")).to_contain_text("Black g17")


async def test_the_options_reach_the_game(person):
    ann = await person(phone=True)
    await ann.get_by_role("button", name="Options…").click()
    await ann.get_by_label("Standard").check()
    await ann.get_by_label("Columns").fill("9")
    await ann.get_by_label("Rows").fill("26")
    await ann.get_by_role("group", name="First move").get_by_label("White").check()
    await ann.get_by_label("Only watch").check()
    await ann.get_by_label("Private").check()
    await button(ann, "Create the game").click()

    await prompt_is(ann, "Waiting for players")
    await expect(ann.locator(".gomoku-terms")).to_contain_text("Standard · 9×26 Private")
    await assert_fits(ann)
    for _ in range(2):
        await sit(await person(f"/r/{await room_code(ann)}"))
    await prompt_is(ann, "White to move")
