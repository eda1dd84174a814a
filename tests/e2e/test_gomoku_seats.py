import pytest
from playwright.async_api import expect

from tests.e2e.gomoku import (
    board,
    button,
    confirm,
    new_game,
    play,
    prompt_is,
    resign,
    seat,
    sit,
    stones_are,
    two_players,
)
from tests.e2e.pages import let_notices_linger


@pytest.fixture
def server(common_server):
    return common_server


async def test_a_link_seats_nobody_and_the_owner_can_free_a_seat(person):
    ann = await person()
    bob = await person(await new_game(ann), name="<b>Bob</b>")
    await button(bob, "Watch").click()
    await prompt_is(ann, "Waiting for an opponent")
    await button(bob, "Take a seat").click()
    await expect(seat(ann, "White")).to_contain_text("<b>Bob</b>")

    await confirm(ann, "Free the seat of <b>Bob</b>", "Free the seat")
    await expect(bob.get_by_text("Your seat is free again")).to_be_visible()
    await bob.reload()
    await prompt_is(bob, "A seat is free")
    await sit(bob)
    await play([ann, bob], "h8 h9")
    await expect(ann.get_by_role("button", name="Free the seat")).to_have_count(0)


async def test_a_second_tab_is_the_same_player_unless_opened_as_the_second(person):
    ann = await person()
    path = await new_game(ann)
    same = await ann.context.new_page()
    await same.goto(path)
    await prompt_is(same, "Waiting for an opponent")

    async with ann.context.expect_page() as opened:
        await ann.get_by_role("link", name="Open as second player").click()
    second = await opened.value
    await play([ann, second], "h8 h9")
    await second.reload()
    await play([same, second], "i8 i9")
    await stones_are(ann, black="h8 i8", white="h9 i9")


async def test_a_seat_link_moves_the_seat_once_and_not_to_the_opponent(person):
    ann, bob = await two_players(person)
    await play([ann, bob], "h8 h9")
    await button(ann, "More").click()
    await button(ann, "Move my seat").click()
    link = (
        await ann.get_by_role("dialog", name="Move your seat")
        .get_by_label("Link", exact=True)
        .input_value()
    )

    await bob.goto("about:blank")
    await bob.goto(link)
    await expect(bob.get_by_role("alert")).to_contain_text("your opponent's seat")

    phone = await person(link, phone=True)
    await button(phone, "Take over the seat").click()
    await expect(ann.get_by_text("Your seat has moved to another browser")).to_be_visible()
    await expect(bob.get_by_text("The seat of Black has moved to Guest")).to_be_visible()
    await play([phone, bob], "i8 i9")
    await stones_are(ann, black="h8 i8", white="h9 i9")

    cat = await person(link)
    await button(cat, "Take over the seat").click()
    await expect(cat.get_by_role("alert")).to_be_visible()
    await prompt_is(cat, "Black to move")
    await prompt_is(phone, "Your turn")


async def test_a_rematch_exchanges_colours_and_takes_the_spectator_along(person):
    ann, bob = await two_players(person)
    cat = await person(ann.url)
    await play([ann, bob], "h8 h9")
    await button(bob, "Resign").click()
    await button(bob, "Keep playing").click()
    await play([ann], "i8")
    await resign(bob)
    await prompt_is(cat, "Black wins: White resigned")

    await let_notices_linger(bob)
    await button(bob, "Rematch").click()
    await button(ann, "Decline").click()
    await expect(bob.get_by_text("The rematch was declined.")).to_be_visible()
    await button(ann, "Rematch").click()
    await expect(cat.get_by_text("Ann offers a rematch.")).to_be_visible()
    await button(bob, "Accept").click()

    await prompt_is(bob, "Your turn")
    await confirm(bob, "Leave your seat")
    await sit(bob)
    await play([bob, ann], "c3 d4")
    await stones_are(cat, black="c3", white="d4")
    await expect(seat(cat, "White")).to_have_text("Ann1")
    await expect(seat(cat, "Black")).to_have_text("Bob0")

    await cat.get_by_role("link", name="Previous game").click()
    await stones_are(cat, black="h8 i8", white="h9")
    await cat.get_by_role("link", name="Go to the rematch").click()
    await stones_are(cat, black="c3", white="d4")


async def test_a_rematch_on_a_small_phone_has_nothing_cut_off_and_no_focus_ring(person):
    ann, bob = await two_players(person, phone=True)
    await play([ann, bob], "h8 h9")
    await resign(ann)
    await button(ann, "Rematch").click()
    await button(bob, "Accept").click()
    await prompt_is(bob, "Your turn")
    await bob.reload()
    await expect(board(bob)).to_be_focused()
    await expect(board(bob)).to_have_css("outline-style", "none")
    await expect(bob.get_by_role("link", name="Previous game")).to_be_hidden()

    await button(bob, "More").click()
    await bob.get_by_role("link", name="Previous game").click()
    await stones_are(bob, black="h8", white="h9")
    await expect(bob.get_by_role("dialog")).to_have_count(0)
