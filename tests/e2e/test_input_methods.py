"""Typing with an input method, which composes a word over several keys before it commits it."""

import pytest
from playwright.async_api import expect

from tests.e2e.mazes import Board, button
from tests.e2e.pages import chat, my_name, open_chat, room_code, said, say

PROCESS_KEY = 229


@pytest.fixture
def server(common_server):
    return common_server


async def compose(page, meanwhile):
    """Type 五目 over the field's selection, with `meanwhile` awaited in mid-word."""
    ime = await page.context.new_cdp_session(page)

    async def press(key):
        event = {"type": "rawKeyDown", "key": key, "windowsVirtualKeyCode": PROCESS_KEY}
        await ime.send("Input.dispatchKeyEvent", event)

    async def show(text):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        await ime.send("Input.imeSetComposition", {"text": text, **caret})

    await show("ご")
    await meanwhile()
    # Had a redraw ended the composition, this would be added to the first part.
    await show("ごもく")
    # Digits pick a candidate, Escape shuts the list of them, and Enter commits.
    for key in ("e", "2", "Escape", "Enter"):
        await press(key)
    await ime.send("Input.insertText", {"text": "五目"})
    await expect(page.locator("input:focus")).to_have_value("五目")


async def test_a_name_a_title_and_a_chat_line(person):
    board = await Board.start(await person(), "Shortest path")
    page = board.page
    other = await person(f"/r/{await room_code(page)}")
    await open_chat(other)

    async def redraw():
        """Another tab's change of language redraws every component that has a text."""
        for tag in ("ja", "en"):
            await page.evaluate(
                """(tag) => {
                  localStorage.setItem("gridhall.language", tag);
                  dispatchEvent(new StorageEvent("storage", { key: "gridhall.language" }));
                }""",
                tag,
            )
            await expect(page.locator("html")).to_have_attribute("lang", tag)

    await my_name(page).click()
    await compose(page, redraw)
    await expect(my_name(page)).to_contain_text("Guest")
    await page.keyboard.press("Enter")
    await expect(my_name(page)).to_have_text("五目")

    await board.menu("Give it a title…")
    await page.get_by_role("textbox", name="Title").select_text()
    await compose(page, redraw)
    await page.keyboard.press("Enter")
    await expect(other).to_have_title("五目 · gridhall")

    async def hear():
        await say(other, "hello")
        await said(page, "hello")
        await redraw()

    await open_chat(page)
    await chat(page).get_by_role("textbox").focus()
    await compose(page, hear)
    await page.keyboard.type("e2")
    await page.keyboard.press("Enter")
    await said(other, "hello", "五目e2")
    await page.keyboard.press("Escape")
    await expect(button(page, "Wall")).to_have_attribute("aria-pressed", "true")
