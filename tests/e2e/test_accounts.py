import asyncio
from uuid import uuid4

import pytest
from playwright.async_api import expect

from tests.e2e.gomoku import button, play, prompt_is, stones_are
from tests.e2e.pages import connected, my_name
from tests.e2e.people import (
    arrive_as,
    dialog,
    give_password,
    is_account,
    open_mine,
    read_recovery_code,
    token_has_moved,
    wipe,
)
from tests.support.games import seat
from tests.support.people import PASSWORD, register


@pytest.fixture
def server(common_server):
    return common_server


async def test_a_phone_is_linked_in_mid_game_and_later_signed_out(person, connect):
    black, white = await connect(name="Ada"), await connect()
    room = await seat(black, white)
    laptop = await arrive_as(person, black, f"/r/{room}")
    await play([laptop], "h8")
    await white.ok("move", room=room, at=[0, 0])

    await open_mine(laptop, "Account and devices")
    await button(laptop, "Link another device").click()
    code = await laptop.locator(".invitation-code").inner_text()
    phone = await person(f"/link#code={code}", phone=True)
    assert "#" not in phone.url
    await button(phone, "Link this device").click()
    await expect(my_name(phone)).to_have_text("Ada")
    await phone.locator(f"a[href='/r/{room}']").first.click()
    await play([phone], "i9")
    await stones_are(phone, black="h8 i9")

    await expect(laptop.get_by_role("dialog")).to_have_count(0)
    await (
        laptop.locator(".rows li").filter(has_not_text="This device").get_by_role("button").click()
    )
    await dialog(laptop).get_by_role("button", name="Sign out").click()
    await expect(dialog(phone)).to_contain_text("This device is signed out")
    await expect(phone.locator(".my-name")).to_contain_text("Guest")
    await expect(laptop.locator(".rows li")).to_have_count(1)
    await laptop.go_back()
    await prompt_is(laptop, "White to move")


async def test_a_first_visits_device_is_listed_by_name(person):
    page = await person("/account")
    await expect(page.locator(".rows li bdi")).to_contain_text("Chrome")


async def test_an_old_token_moves_into_the_cookie_and_outlasts_the_storage(person, connect):
    page = await arrive_as(person, await connect(name="Ada"))
    await wipe(page, cookies=False)
    assert await page.evaluate("document.cookie") == ""
    await page.reload()
    await expect(my_name(page)).to_have_text("Ada")


async def test_signing_in_after_everything_was_wiped_and_after_forgetting(person, connect):
    name, guest = uuid4().hex[:10], await connect()
    room = await seat(guest, await connect())
    page = await arrive_as(person, guest)
    await give_password(page, "Create account", name)
    recovery = await read_recovery_code(page)
    await is_account(page, name)

    await wipe(page, cookies=True)
    await page.goto(f"/r/{room}")
    await expect(my_name(page)).to_contain_text("Guest")
    tab = await page.context.new_page()
    await tab.goto("/")
    await give_password(page, "Sign in", name, "not the password")
    await expect(dialog(page).get_by_role("alert")).to_contain_text("is wrong")
    await dialog(page).get_by_label("password").fill(PASSWORD)
    await page.keyboard.press("Enter")
    await play([page], "h8")
    await is_account(tab, name)

    other = await person(phone=True)
    await my_name(other).click()
    await button(other, "Sign in").click()
    await button(other, "Forgot your password?").click()
    for label, text in {"Name": name, "Recovery code": recovery, "New password": "x" * 8}.items():
        await dialog(other).get_by_role("textbox", name=label).fill(text)
    await other.keyboard.press("Enter")
    assert await read_recovery_code(other) != recovery
    await is_account(other, name)


async def test_an_account_downloads_its_games_changes_its_password_and_goes(person, connect):
    ada, bo = await register(await connect()), await connect()
    room = await seat(ada, bo)
    await ada.ok("move", room=room, at=[0, 0])
    page = await arrive_as(person, ada, "/account")
    async with page.expect_download() as saving:
        await button(page, "Download all as SGF").click()
    assert f"PB[{ada.name}]" in (await (await saving.value).path()).read_text()

    await button(page, "Change password").click()
    await page.get_by_label("Current password").fill(PASSWORD)
    await page.get_by_label("New password").fill("another one")
    await page.keyboard.press("Enter")
    await read_recovery_code(page)
    await button(page, "Delete account").click()
    await dialog(page).get_by_label("Password").fill("another one")
    await button(page, "Delete for good").click()
    await expect(dialog(page)).to_contain_text("signed out")
    await page.goto(f"/r/{room}")
    await expect(page.locator(".duel-seat").first).to_contain_text("Anonymous")


async def test_a_page_of_another_origin_gets_nothing_from_the_cookie(person, server):
    page = await person(name="Ada")
    await token_has_moved(page)
    cookies = await page.context.cookies()

    async def serve_blank(reader, writer):
        await reader.read(65536)
        writer.write(b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n<p>elsewhere")
        writer.close()

    # Another port is another origin, to which the cookie is nevertheless same-site.
    async with await asyncio.start_server(serve_blank, "127.0.0.1", 0) as elsewhere:
        await page.goto(f"http://127.0.0.1:{elsewhere.sockets[0].getsockname()[1]}/")
        outcomes = await page.evaluate(
            """async (url) => [
              document.cookie,
              await new Promise((resolve) => {
                const socket = new WebSocket(`${url.replace("http", "ws")}/ws`, "gridhall.v1");
                socket.onopen = () => resolve("opened");
                socket.onclose = () => resolve("refused");
              }),
              await fetch(`${url}/session`, {
                method: "POST", credentials: "include", headers: { Authorization: "Bearer other" },
              }).then(() => "answered", () => "refused"),
            ]""",
            server.url,
        )
    assert outcomes == ["", "refused", "refused"]
    assert await page.context.cookies() == cookies
    await page.goto("/")
    await connected(page)
    await expect(my_name(page)).to_have_text("Ada")
