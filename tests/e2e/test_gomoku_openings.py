import pytest
from playwright.async_api import expect

from tests.e2e.gomoku import (
    board,
    button,
    clock,
    fill_options,
    marks_are,
    play,
    prompt_is,
    put,
    seat,
    stones_are,
    tap,
    two_phones,
)
from tests.e2e.pages import assert_fits, let_notices_linger
from tests.support.waiting import comes_to_be


@pytest.fixture
def server(common_server):
    return common_server


async def place(page, prompt, point):
    await prompt_is(page, prompt)
    await put(page, point)
    await expect(board(page).locator(f".stone[data-point={point}]")).to_be_visible()


async def decide(page, name):
    await expect(button(page, name)).to_be_in_viewport(ratio=1)
    await button(page, name).click()


async def shaded_lines(page):
    return round(await board(page).locator(".area").evaluate("area => area.getBBox().width"))


async def test_swap2_is_played_to_a_loss_on_time_on_phones(person):
    ann, bob = await two_phones(person, {"Opening": "Swap2", "Minutes": 0.3})
    await prompt_is(bob, "Ann places a black stone")
    for colour, point in ("black", "h8"), ("white", "h9"), ("black", "i9"):
        await place(ann, f"Place a {colour} stone", point)
    await prompt_is(ann, "Bob chooses a colour")
    await expect(bob.get_by_text("you place two more stones")).to_be_visible()
    await decide(bob, "Add two")
    for colour, point in ("white", "g7"), ("black", "j10"):
        await place(bob, f"Place a {colour} stone", point)
    await decide(ann, "Play white")
    await expect(seat(bob, "White")).to_contain_text("Ann")
    await expect(bob.get_by_text("Ann swapped: you now play Black.")).to_be_visible()
    await play([ann], "k11")

    await prompt_is(ann, "You win: Black ran out of time")
    await prompt_is(bob, "White wins: Black ran out of time")
    await expect(bob.get_by_role("log")).to_contain_text("seconds left")
    for page in ann, bob:
        await stones_are(page, black="h8 i9 j10", white="h9 g7 k11")
        await expect(clock(page, "Black")).to_have_text("0:00.0")
        await expect(clock(page, "White")).not_to_have_text("0:00.0")
        await assert_fits(page)
        for part in board(page), clock(page, "Black"), clock(page, "White"):
            await expect(part).to_be_in_viewport(ratio=1)


async def test_renju_is_played_through_taraguchi10_on_phones(person):
    options = {"Rule": "Renju", "Opening": "Taraguchi-10", "Minutes": 15}
    ann, bob = await two_phones(person, options)
    await let_notices_linger(ann, bob)
    await place(ann, "Place a black stone in the shaded area", "h8")
    await decide(bob, "Play black")
    black, white = bob, ann

    await prompt_is(white, "Place a white stone in the shaded area")
    assert await shaded_lines(white) == 3
    await tap(white, "a1")
    await expect(white.get_by_role("alert")).to_be_visible()
    await place(white, "Place a white stone in the shaded area", "h9")
    await decide(black, "Play black")
    await place(black, "Place a black stone in the shaded area", "i8")
    await decide(white, "Play white")
    await comes_to_be(lambda: shaded_lines(black), 7)
    await place(white, "Place a white stone in the shaded area", "g10")

    await decide(black, "Offer ten")
    await prompt_is(black, "Mark 10 different fifth moves")
    fifths = "j9 f6 g6 h6 i6 j6 k7 k8 e8 e9"
    for point in "a1", "a1", *fifths.split():
        await tap(black, point)
    await decide(black, "Offer 10 of 10")
    await prompt_is(black, "Ann keeps one fifth move")
    await white.reload()
    await marks_are(white, ".candidate", fifths)
    await assert_fits(white)
    await place(white, "Keep one of the marked fifth moves", "j9")

    await play([white, black], "a1 j10 a3")
    await marks_are(black, ".forbidden", "j8")
    await expect(black.get_by_role("log")).to_contain_text("Forbidden for black: j8")
    await tap(black, "j8")
    await expect(black.get_by_role("alert")).to_contain_text("j8")
    await button(black, "Pass").click()
    await button(black.get_by_role("dialog"), "Pass").click()
    await expect(button(white, "9 pass")).to_be_visible()
    await expect(white.get_by_text("Bob passed.")).to_be_visible()
    await play([white, black], "a5 j11 a7 j12 a9 j8")
    await prompt_is(black, "You win: five in a row")


async def test_soosyrv8_names_a_number_and_marks_a_repeated_shape(person):
    ann = await person(phone=True)
    await fill_options(ann, {"Rule": "Renju", "Opening": "Soosyrv-8"})
    await button(ann, "Play both sides").click()
    for colour, point in ("black", "h8"), ("white", "h9"), ("black", "h10"):
        await place(ann, f"Place a {colour} stone in the shaded area", point)
    await decide(ann, "Play white")
    await place(ann, "Place a white stone", "h7")
    await expect(ann.locator(".gomoku-decision")).to_be_focused()
    for key in "Tab", "Tab", "Enter":
        await ann.keyboard.press(key)
    await prompt_is(ann, "Choose your colour (2 fifth moves)")
    await decide(ann, "Play black")

    await prompt_is(ann, "Mark 2 different fifth moves")
    await tap(ann, "g8")
    await marks_are(ann, ".mirrored", "i8")
    await ann.reload()
    await marks_are(ann, ".candidate", "g8")
    await marks_are(ann, ".mirrored", "i8")
    await let_notices_linger(ann)
    await tap(ann, "i8")
    await expect(ann.get_by_role("alert")).to_have_text("i8 gives the same shape as g8.")
    await tap(ann, "i9")
    await decide(ann, "Offer 2 of 2")
    await place(ann, "Keep one of the marked fifth moves", "i9")
    await stones_are(ann, black="h8 h10 i9", white="h9 h7")
