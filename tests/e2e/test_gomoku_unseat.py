import pytest
from playwright.async_api import expect

from tests.e2e.gomoku import button, play, prompt_is, stones_are, two_players


@pytest.fixture
def server(common_server):
    return common_server


def ways_to_free_a_seat(page):
    return page.get_by_role("list", name="Players").get_by_role("button")


async def test_a_takeback_to_the_empty_board_does_not_let_seats_be_freed_again(person):
    ann, bob = await two_players(person)
    await expect(ways_to_free_a_seat(ann)).to_have_count(2)
    await expect(ways_to_free_a_seat(bob)).to_have_count(1)

    await play([ann], "h8")
    await button(ann, "Takeback").click()
    await button(bob, "Accept").click()

    for page, prompt in (ann, "Your turn"), (bob, "Black to move"):
        await prompt_is(page, prompt)
        await stones_are(page, black="")
        await expect(ways_to_free_a_seat(page)).to_have_count(0)
        await page.reload()
        await prompt_is(page, prompt)
        await expect(ways_to_free_a_seat(page)).to_have_count(0)
