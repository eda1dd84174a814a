from playwright.async_api import expect

from tests.e2e.gomoku import (
    board,
    button,
    listen_to,
    new_game,
    place_of,
    play,
    prompt_is,
    put,
    stones_are,
    tap,
    two_players,
)
from tests.e2e.pages import assert_fits, let_notices_linger, unfold
from tests.e2e.relay import Relay


async def test_a_game_is_played_to_a_win_and_watched_through_a_reload(person):
    ann, bob = await two_players(person, phone=True)
    cat = await person(ann.url, name="Cat")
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

    await let_notices_linger(ann)
    await board(ann).click(position=await place_of(ann, "h8"))
    await expect(ann.get_by_role("alert")).to_have_text("There is already a stone on h8.")
    relay.refuse = lambda request: request["type"] == "move" and "storage_full"
    await board(ann).click(position=await place_of(ann, "a1"))
    await expect(ann.get_by_role("alert")).to_have_text("No.")
    await stones_are(ann, black="h8", white="")


async def test_the_classic_preset_is_played_by_keyboard(person):
    ann = await person()
    await unfold(ann, "gomoku")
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


async def test_a_first_tap_previews_and_a_second_on_the_same_point_plays(person):
    ann, bob = await two_players(person, phone=True)
    await play([ann], "h8")
    await prompt_is(bob, "Your turn")
    for point in "c3", "d4", "c3":
        await tap(bob, point)
        await expect(bob.get_by_role("log").locator("p").last).to_have_text(f"{point}, empty")
        await expect(board(bob).locator(".ghost")).to_be_visible()
    await tap(bob, "c3")
    await stones_are(ann, black="h8", white="c3")
    await expect(board(bob).locator(".ghost")).to_have_count(0)


async def test_a_live_move_leaves_someone_who_looks_back_where_they_are(person):
    ann, bob = await two_players(person)
    await play([ann, bob], "h8 h9 i8")
    await expect(bob).to_have_title("● Your turn · gridhall")
    await expect(ann).to_have_title("White to move · gridhall")
    for _ in range(2):
        await ann.keyboard.press("ArrowLeft")
    await stones_are(ann, black="h8", white="")
    await expect(ann.get_by_role("log")).to_contain_text("Move 1: Black h8")

    await play([bob], "i9")
    await expect(button(ann, "4 i9")).to_be_visible()
    await stones_are(ann, black="h8", white="")
    await button(ann, "Next move").click()
    await stones_are(ann, black="h8", white="h9")
    await ann.keyboard.press("Home")
    await stones_are(ann, black="", white="")
    await button(ann, "3 i8").click()
    await stones_are(ann, black="h8 i8", white="h9")

    await put(ann, "a1")  # a click on an earlier position only leaves it
    await play([ann, bob], "j8 j9")
    await stones_are(ann, black="h8 i8 j8", white="h9 i9 j9")

    await button(ann, "More").click()
    await ann.get_by_label("Move numbers").check()
    await ann.reload()
    await expect(board(ann).locator(".numbers text")).to_have_text(list("123456"))


async def test_moves_make_a_sound_until_muted(person):
    ann = await person(None)
    await listen_to(ann)
    await ann.goto("/")
    await new_game(ann)
    await button(ann, "Play both sides").click()
    await prompt_is(ann, "Black to move")
    await put(ann, "h8")
    await prompt_is(ann, "White to move")
    await ann.wait_for_function("() => tones.length")

    await button(ann, "Mute").click()
    await ann.reload()
    await put(ann, "h9")
    await prompt_is(ann, "Black to move")
    assert await ann.evaluate("tones") == []
    await expect(button(ann, "Unmute")).to_be_visible()
