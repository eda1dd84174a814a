import asyncio

import pytest
from playwright.async_api import expect

from tests.e2e.pages import ask_for_name, assert_fits, connected, my_name, room_code
from tests.e2e.people import wipe
from tests.support.waiting import eventually

MARKUP = "<img src=x onerror=f()>{name}&lt"


@pytest.fixture
def server(common_server):
    return common_server


async def test_a_name_is_kept_and_shown_to_others_as_text(person, server, connect):
    code = await (await connect(server)).create("maze")
    named = await person(f"/r/{code}", phone=True, name=MARKUP)
    await named.reload()
    await expect(my_name(named)).to_have_text(MARKUP)
    await room_code(named)
    await assert_fits(named)

    other = await person(f"/r/{code}")
    await other.get_by_role("button", name="2 people here").click()
    await expect(other.get_by_role("dialog")).to_contain_text(MARKUP)
    await expect(other.locator("main img")).to_have_count(0)


async def test_a_refused_name_is_explained_and_stays_in_the_field(person):
    page = await person()
    await ask_for_name(page, "n" * 40)
    await expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("32")
    await expect(page.get_by_role("textbox", name="Your name")).to_have_value("n" * 40)


async def test_a_token_that_the_server_has_forgotten_starts_a_new_guest(person):
    page = await person(name="Ada")
    await wipe(page, cookies=True)
    await page.evaluate("localStorage.setItem('gridhall.token', 'forgotten')")
    await page.reload()
    await expect(my_name(page)).to_contain_text("Guest")
    guest = await my_name(page).inner_text()
    await page.reload()
    await expect(my_name(page)).to_have_text(guest)


async def test_tabs_opened_at_once_end_as_one_user(person):
    first = await person(None)
    tabs = [first, await first.context.new_page(), await first.context.new_page()]
    await asyncio.gather(*(tab.goto("/") for tab in tabs))

    async def one_name():
        return len({await my_name(tab).inner_text() for tab in tabs}) == 1

    await eventually(one_name)


async def test_a_second_player_is_a_user_apart_through_reloads(person, server, connect):
    code = await (await connect(server)).create("gomoku")
    first = await person(name="Ada")
    second = await first.context.new_page()
    await second.goto(f"/r/{code}#second")
    await room_code(second)
    await expect(my_name(second)).to_contain_text("Guest")
    guest = await my_name(second).inner_text()

    await second.reload()
    await first.reload()
    await connected(second)
    await expect(my_name(second)).to_have_text(guest)
    await expect(my_name(first)).to_have_text("Ada")
    assert second.url == f"{server.url}/r/{code}"
