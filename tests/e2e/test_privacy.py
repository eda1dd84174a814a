"""Nothing is public by surprise."""

import pytest
from playwright.async_api import expect

from tests.e2e.gomoku import button, confirm, fill_options, play, resign, seat, two_players
from tests.e2e.pages import room_code, unfold


@pytest.fixture
def server(common_server):
    return common_server


@pytest.fixture
async def is_private(connect):
    witness = await connect()

    async def ask(page):
        return (await witness.join(await room_code(page), "spectator"))["state"]["private"]

    return ask


async def test_only_a_challenge_or_a_choice_makes_a_new_game_public(person, is_private):
    ann = await person()
    for start in "Play the computer", "Play a friend", "Classic 15×18":
        await unfold(ann, "gomoku")
        await button(ann, start).click()
        assert await is_private(ann)
        await expect(button(ann, "Private")).to_be_visible()
        await ann.go_back()
    for options in {}, {"Public": True}, {"Open challenge": True}:
        await fill_options(ann, options)
        assert await is_private(ann) == (not options)
        await ann.go_back()


async def test_the_owner_switches_and_everyone_sees_which_it_is(person):
    ann, bob = await two_players(person)
    cat = await unfold(await person(), "watch")
    card = cat.locator(f"a[href='/r/{await room_code(ann)}']")
    await confirm(ann, "Private", "Make it public")
    await expect(card).to_be_visible()
    await button(bob, "Public").click()
    await expect(bob.get_by_role("dialog").get_by_role("button")).to_have_count(1)
    await confirm(ann, "Public", "Make it private")
    await expect(bob.get_by_role("dialog", name="This room is private")).to_be_visible()
    await expect(card).to_have_count(0)


async def test_a_maze_says_so_too(person):
    ann = await person()
    await button(ann, "New maze").click()
    await confirm(ann, "Private", "Make it public")
    await expect(button(ann, "Public")).to_be_visible()


async def test_a_tournament_is_listed_once_its_organiser_says_so(person):
    ann = await unfold(await person(), "tournament")
    await button(ann, "Create the tournament").click()
    await confirm(ann, "Private", "Make it public")
    cat = await unfold(await person(), "watch")
    await cat.locator(f"a[href='/r/{await room_code(ann)}']").click()
    await expect(button(cat, "Public")).to_be_visible()


async def test_playing_on_is_private_and_can_be_against_the_computer(person, is_private):
    ann, bob = await two_players(person)
    await play([ann, bob], "h8 h9")
    await resign(bob)
    await expect(ann.get_by_role("link", name="New game")).to_be_visible()
    await button(ann, "More").click()
    await ann.get_by_label("Opponent").select_option(label="Computer (Medium)")
    await button(ann, "Play on after move 2").click()
    await expect(seat(ann, "White")).to_have_text("ComputerMedium")
    assert await is_private(ann)
