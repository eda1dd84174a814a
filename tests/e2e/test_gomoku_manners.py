import re

import pytest
from playwright.async_api import expect

from tests.e2e.gomoku import (
    button,
    clock,
    confirm,
    listen_to,
    play,
    prompt_is,
    sit,
    stones_are,
    two_players,
)
from tests.e2e.pages import let_notices_linger

LOW_TIME_PITCH = 988


@pytest.fixture
def server(common_server):
    return common_server


async def seated_in(person, path):
    """Two people who have taken the seats of an empty room."""
    ann, bob = await person(path, name="Ann"), await person(path, name="Bob")
    await sit(ann)
    await sit(bob)
    return ann, bob


async def test_takebacks_and_draws_need_consent(person):
    ann, bob = await two_players(person, phone=True)
    await let_notices_linger(bob)
    await expect(button(ann, "Takeback")).to_be_disabled()
    await play([ann, bob], "h8 h9 i8 i9")

    await button(ann, "Takeback").click()
    await expect(bob.get_by_text("Ann asks for a takeback.")).to_be_in_viewport(ratio=1)
    await button(ann, "Withdraw").click()
    await expect(bob.get_by_text("The takeback request was withdrawn.")).to_be_visible()
    await button(ann, "Takeback").click()
    await button(bob, "Accept").click()
    for page in ann, bob:
        await stones_are(page, black="h8", white="h9")

    await button(bob, "Draw").click()
    await button(ann, "Decline").click()
    await expect(bob.get_by_text("The draw was declined.")).to_be_visible()
    await button(bob, "Draw").click()
    await expect(button(ann, "Accept")).to_be_visible()
    await play([ann], "c3")
    await expect(button(ann, "Accept")).to_have_count(0)
    await expect(bob.get_by_text("A move has ended your draw offer.")).to_be_visible()
    await button(ann, "Draw").click()
    await button(bob, "Accept").click()
    await prompt_is(ann, "Draw: both players agreed")


async def test_a_game_can_be_aborted_before_both_have_moved(person):
    ann, bob = await two_players(person)
    await play([ann], "h8")
    await confirm(bob, "Abort")
    await prompt_is(ann, "The game was aborted")


async def test_a_game_is_claimed_from_someone_who_has_left(person, connect):
    code = await (await connect()).create("gomoku", claim_after=12)
    ann, bob = await seated_in(person, f"/r/{code}")
    await play([ann, bob], "h8 h9")
    await bob.close()
    await expect(ann.get_by_role("button", name=re.compile(r"Claim in 0:\d\d"))).to_be_disabled()
    await button(ann, "Claim the win").click()
    await prompt_is(ann, "You win: White left the game")


async def test_clocks_count_down_on_a_device_whose_own_is_wrong(person, connect):
    code = await (await connect()).create("gomoku", clock={"initial": 11})
    ann, bob = await seated_in(person, f"/r/{code}")
    await listen_to(ann)
    await ann.add_init_script(
        "window.hoursOff = 5; const now = Date.now; Date.now = () => now() + hoursOff * 3.6e6"
    )
    await ann.reload()
    await expect(clock(ann, "Black")).to_have_text("0:11")
    await play([ann, bob], "h8 h9")

    async def next_reading():
        before = await clock(ann, "Black").text_content()
        await expect(clock(ann, "Black")).not_to_have_text(before)
        return float((await clock(ann, "Black").text_content()).removeprefix("0:"))

    await ann.wait_for_function(f"() => tones.includes({LOW_TIME_PITCH})")
    first = await next_reading()
    await ann.evaluate("hoursOff = -30")
    assert 0 < await next_reading() < first < 10
    await expect(clock(ann, "White")).to_have_text("0:11")
