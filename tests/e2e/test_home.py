import re

import pytest
from playwright.async_api import expect

from tests.e2e.conftest import SMALL_PHONE
from tests.e2e.gomoku import button
from tests.e2e.pages import client_as
from tests.support.games import seat


@pytest.fixture
def server(common_server):
    return common_server


async def test_a_newcomer_sees_three_choices_and_the_rest_is_folded(person):
    page = await person(phone=True)
    await page.set_viewport_size(SMALL_PHONE)
    choices = page.locator(".choice > button")
    await expect(choices).to_have_text(["Play the computer", "Play a friend", "New maze"])
    for part in *await choices.all(), button(page, "Watch"), page.get_by_label("Have a code?"):
        await expect(part).to_be_in_viewport(ratio=1)
    for folded in "Quick pairing", "Live games":
        await expect(page.get_by_text(folded)).to_have_count(0)


async def test_cards_have_dates_and_can_be_removed_and_empty_games_do_not_crowd_them(
    person, connect
):
    page = await person()
    ann = await client_as(page, connect)
    played = await seat(ann, await connect(name="Bob"))
    await ann.ok("move", room=played, at=[7, 7])
    for _ in range(3):
        await ann.next_millisecond()
        await ann.create("gomoku")
    await page.reload()

    cards = page.get_by_role("region", name="My games").get_by_role("listitem")
    await expect(cards.locator("time")).to_have_count(2)
    await button(cards.filter(has_text="Bob"), "Remove from this list").click()
    await button(page, "Remove").click()
    await expect(cards).to_have_text([re.compile("Waiting for players")])
