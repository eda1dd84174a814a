import pytest
from playwright.async_api import expect

from tests.e2e.conftest import SMALL_PHONE
from tests.e2e.gomoku import board, button, prompt_is, put, seat
from tests.e2e.pages import assert_fits, client_as, unfold
from tests.e2e.test_accessibility import audit  # noqa: F401
from tests.games.gomoku.analysis.test_requests import HANDED_OVER, QUICK
from tests.support.tuned import tuned


@pytest.fixture
def server(start_server):
    return start_server(program=tuned(QUICK))


async def analyse(page):
    await button(page, "Analyse").click()
    dialog = page.get_by_role("dialog", name="Analysis", exact=True)
    await expect(dialog.get_by_text("Proven win", exact=True)).to_be_visible()
    return dialog


async def test_a_missed_win_is_shown_and_tried_on_a_small_phone(person, connect, server, audit):  # noqa: F811
    ann = await person(phone=True)
    await ann.set_viewport_size(SMALL_PHONE)
    client = await client_as(ann, connect, server)
    room = await client.create("gomoku", moves=HANDED_OVER[:-1])
    await client.join(room)
    await client.ok("play_both", room=room)
    await ann.goto(f"/r/{room}")
    await prompt_is(ann, "White to move")
    await expect(button(ann, "Analyse")).to_have_count(0)
    await put(ann, "g3")
    await expect(button(ann, "Analyse")).to_be_in_viewport(ratio=1)
    await assert_fits(ann)

    dialog = await analyse(ann)
    await expect(dialog.get_by_role("figure")).to_contain_text("an estimate")
    assert await dialog.evaluate("box => box.scrollHeight <= box.clientHeight")
    await audit(ann, "Analysis")
    missed = "Black missed a forced win at move 7"
    await dialog.get_by_role("list", name="Moves").get_by_role("button", name=missed).tap()
    await expect(dialog.get_by_role("status")).to_contain_text("Proven: Black wins in 2 moves.")
    await expect(dialog.locator(".numbers text")).to_have_text(["1", "2", "3"])
    await expect(dialog.locator(".winning-line circle")).to_have_count(5)

    await button(dialog, "Try it yourself").tap()
    await prompt_is(ann, "Your turn")
    await expect(seat(ann, "White")).to_have_text("ComputerMaster")
    await expect(ann.locator(".stone")).to_have_count(6)


async def test_other_moves_are_tried_on_a_record_by_keyboard(person):
    ann = await person()
    await unfold(ann, "gomoku")
    await button(ann, "Open a record…").click()
    await ann.get_by_label("Or paste it").fill("h8 c3 i8 d3 j8 e3 o15 f3 b3 g3")
    await button(ann, "Open").click()
    dialog = await analyse(ann)
    comment, stones = dialog.get_by_role("status"), dialog.locator(".stone")
    await expect(comment).to_contain_text("Move 7 allowed White a forced win.")
    seventh = dialog.get_by_role("listitem").filter(has_text="o15")
    await expect(seventh.get_by_title("Estimate: White stands better.")).to_be_visible()
    for _ in range(3):
        await ann.keyboard.press("ArrowLeft")
    await expect(comment).to_contain_text("Black missed a forced win at move 7.")
    await expect(comment).to_contain_text("Proven: White wins in 2 moves.")

    await ann.keyboard.press("ArrowLeft")
    await expect(stones).to_have_count(6)
    await board(dialog).focus()
    for key in "Enter", "ArrowRight", "Enter", "Escape":
        await ann.keyboard.press(key)
    await expect(dialog.locator(".stone.black[data-point=f3]")).to_be_visible()
    await expect(comment).to_have_text("Your own moves. The game stays as it was.")
    await button(dialog, "Back to the game").press("Enter")
    await expect(comment).to_contain_text("Proven: Black wins in 2 moves.")
    await expect(stones).to_have_count(6)

    await ann.keyboard.press("Escape")
    await expect(dialog).to_have_count(0)
    await expect(ann.locator(".gomoku-viewer .stone")).to_have_count(10)


async def test_the_master_is_chosen_on_the_home_page_and_replies(person):
    ann = await person(phone=True)
    await ann.get_by_label("The computer’s level").select_option(label="Master")
    await button(ann, "Play the computer").tap()
    await prompt_is(ann, "Your turn")
    await expect(seat(ann, "White")).to_have_text("ComputerMaster")
    await put(ann, "h8")
    await expect(ann.locator(".stone.white")).to_have_count(1)
