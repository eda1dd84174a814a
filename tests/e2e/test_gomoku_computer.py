import pytest
from playwright.async_api import expect

from tests.e2e.gomoku import button, fill_options, prompt_is, put, resign, seat, stones_are
from tests.e2e.pages import assert_fits, room_code


@pytest.fixture
def server(common_server):
    return common_server


async def test_a_newcomer_on_a_phone_is_one_tap_from_a_game(person):
    ann = await person(phone=True)
    await expect(button(ann, "Play the computer")).to_be_in_viewport(ratio=1)
    await ann.get_by_label("The computer’s level").select_option(label="Hard")
    await button(ann, "Play the computer").tap()
    await prompt_is(ann, "Your turn")
    await expect(seat(ann, "White")).to_have_text("ComputerHard")
    await expect(ann.get_by_role("list", name="Players").get_by_role("button")).to_have_count(0)
    await expect(button(ann, "Invite")).to_be_hidden()
    await assert_fits(ann)

    await put(ann, "h8")
    await expect(ann.locator(".stone.white")).to_have_count(1)
    await button(ann, "Takeback").tap()
    await stones_are(ann, black="", white="")
    await expect(button(ann, "Takeback")).to_be_disabled()
    await expect(button(ann, "Takeback")).to_be_focused()

    code = await room_code(ann)
    await resign(ann)
    await expect(button(ann, "Rematch")).to_be_focused()
    await ann.keyboard.press("Enter")
    await expect(seat(ann, "Black")).to_contain_text("Computer")
    await prompt_is(ann, "Your turn")
    assert await room_code(ann) != code

    await ann.goto("/")
    await expect(ann.get_by_role("region", name="My games")).to_contain_text("Computer (Hard)")
    await expect(ann.get_by_label("The computer’s level")).to_have_value("3")


async def test_the_options_seat_the_computer_under_any_opening(person):
    ann = await person()
    options = {"Open challenge": True, "Opponent": "Computer (Medium)", "Your colour": "White"}
    await fill_options(ann, options | {"Rule": "Standard", "Opening": "Swap2"})
    await prompt_is(ann, "Choose your colour")
    await expect(ann.locator(".gomoku-board .stone")).to_have_count(3)
    await button(ann, "Play black").click()
    await expect(seat(ann, "White")).to_have_text("ComputerMedium")
    await prompt_is(ann, "Your turn")

    visitor = await person(f"/r/{await room_code(ann)}")
    await expect(seat(visitor, "White")).to_have_text("ComputerMedium")
    await expect(button(ann, "Chat")).to_be_visible()
