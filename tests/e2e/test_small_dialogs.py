"""A dialog that is taller than a phone still shows what to press next, and what was guessed."""

import pytest
from playwright.async_api import expect

from tests.e2e.conftest import SMALL_PHONE
from tests.e2e.mazes import button
from tests.e2e.pages import unfold


@pytest.fixture
def server(common_server):
    return common_server


async def in_view(page, *parts):
    for size in {"width": 640, "height": 320}, SMALL_PHONE:
        await page.set_viewport_size(size)
        for part in parts:
            await expect(part).to_be_in_viewport(ratio=0.99)
            is_on_top = """(it) => {
              const { left, bottom } = it.getBoundingClientRect();
              return it.contains(document.elementFromPoint(left + 12, bottom - 3));
            }"""
            await page.wait_for_function(is_on_top, arg=await part.element_handle())


async def test_a_games_options_and_records(person):
    page = await unfold(await person(phone=True), "gomoku")
    await button(page, "More options…").click()
    await in_view(page, page.locator("dialog [type=submit]"))
    await page.keyboard.press("Escape")
    await button(page, "Open a record…").click()
    await page.get_by_label("Or paste it").fill("h8 i9\nh8 g7")
    await in_view(page, button(page, "Open"))
    await button(page, "Open").click()
    await in_view(page, page.locator(".gomoku-play-on .button"), page.locator("dialog .duel-moves"))


async def test_a_mazes_import(person):
    page = await person(phone=True)
    await page.get_by_role("button", name="New maze").click()
    await button(page, "Maze menu").click()
    await button(page, "Import…").click()
    await page.locator("dialog textarea").fill("#####\n#a b#\n#####")
    await in_view(page, preview := page.locator(".dialog-actions .button"))
    await preview.click()
    await in_view(page, page.locator("dialog .note"), button(page, "Replace board"))


async def test_a_solvers_starter(person):
    page = await person(phone=True)
    await page.get_by_role("button", name="New maze").click()
    for name in "Maze menu", "Entries and races…", "Write a solver":
        await button(page, name).click()
    await in_view(page, button(page, "Copy"), button(page, "solver.py"))
