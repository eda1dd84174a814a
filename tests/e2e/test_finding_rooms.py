"""Invitations, typed codes, the lists, and addresses that lead nowhere."""

import pytest
from playwright.async_api import expect

from tests.e2e.pages import PLAIN_HOST, assert_fits, let_notices_linger, room_code, unfold


@pytest.fixture
async def code(server, connect):
    return await (await connect(server)).create("maze")


async def type_code(page, text):
    await page.get_by_label("Have a code?").fill(text)
    await page.keyboard.press("Enter")


async def open_invitation(page):
    await page.get_by_role("button", name="Invite", exact=True).click()
    return page.get_by_role("dialog")


async def test_a_code_may_be_typed_loosely_or_pasted_as_a_link(person, code):
    page = await person()
    for typed in [f" {code[:5].upper()} – {code[5:]} ", f"Join me: https://example.org/r/{code}!"]:
        await type_code(page, typed)
        assert await room_code(page) == code
        await page.go_back()

    await type_code(page, "abc")
    await expect(page.get_by_role("alert")).to_contain_text("ten letters and digits")
    await type_code(page, "IiLlO-oＡb23")
    await expect(page).to_have_url("/r/111100ab23")


async def test_an_unknown_room_has_a_friendly_page_with_a_way_home(person):
    page = await person(None, phone=True)
    for path in ["/r/0123456789", "/r/short"]:
        await page.goto(path)
        await expect(page.get_by_role("heading", name="There is no such room")).to_be_visible()
    await assert_fits(page)
    await page.get_by_role("link", name="Back to the home page").click()
    await expect(page.get_by_role("button", name="New maze")).to_be_visible()


async def test_a_room_that_vanishes_says_so(person, code, server, redis):
    page = await person(f"/r/{code}")
    await room_code(page)
    server.stop()
    redis.client.flushall()
    server.start()
    await expect(page.get_by_role("heading", name="This room has closed")).to_be_visible()


async def test_the_home_page_lists_a_room_without_a_reload(person, server, connect):
    page = await person()
    await unfold(page, "watch")
    await expect(page.get_by_text("No public mazes")).to_be_visible()
    owner = await connect(server)
    code = await owner.create("maze", listed=True)
    await owner.join(code)
    await owner.ok("paint", room=code, cells=[[3, 3]], tile=0)
    await page.get_by_role("region", name="Public mazes").get_by_role("link").click()
    assert await room_code(page) == code


async def test_on_loopback_the_invitation_says_that_it_reaches_nobody(person, server, code):
    dialog = await open_invitation(await person(f"/r/{code}"))
    await expect(dialog.get_by_role("textbox")).to_have_value(f"{server.url}/r/{code}")
    await expect(dialog).to_contain_text(f"{code[:5]}-{code[5:]}".upper())
    await expect(dialog.get_by_role("img", name="QR code")).to_be_visible()
    await expect(dialog).to_contain_text("Only this computer")
    await expect(dialog.locator("code")).to_have_text(["--host 0.0.0.0", "--public-url"])


async def test_the_invitation_uses_the_public_url(person, start_server, code):
    public = start_server("--public-url", "https://play.example.org/")
    dialog = await open_invitation(await person(f"{public.url}/r/{code}"))
    await expect(dialog.get_by_role("textbox")).to_have_value(f"https://play.example.org/r/{code}")
    await expect(dialog).not_to_contain_text("Only this computer")


async def test_a_public_url_on_loopback_yields_to_the_address_in_use(person, start_server, code):
    local = start_server("--public-url", "http://localhost:1")
    link = f"http://{PLAIN_HOST}:{local.port}/r/{code}"
    dialog = await open_invitation(await person(link))
    await expect(dialog.get_by_role("textbox")).to_have_value(link)


async def test_copying_works_over_plain_http(person, server, code):
    link = f"http://{PLAIN_HOST}:{server.port}/r/{code}"
    page = await person(link)
    assert await page.evaluate("navigator.clipboard === undefined")
    dialog = await open_invitation(page)
    await let_notices_linger(page)
    await dialog.get_by_role("button", name="Copy").click()
    await expect(dialog.get_by_role("button", name="Copied")).to_be_visible()

    await page.keyboard.press("Escape")
    await page.get_by_role("link", name="gridhall").click()
    await page.get_by_label("Have a code?").press("ControlOrMeta+V")
    await expect(page.get_by_label("Have a code?")).to_have_value(link)


async def test_a_dead_key_leaves_the_address_bar_and_keeps_nobody_from_their_seat(
    person, server, connect
):
    code = await (await connect(server)).create("gomoku")
    page = await person(f"/r/{code}#second")
    await room_code(page)
    await page.goto(f"/r/{code}#key=dead")
    await expect(page.get_by_role("alert")).to_be_visible()
    assert page.url == f"{server.url}/r/{code}"

    witness = await connect(server)
    await witness.join(code, "spectator")
    presence = await witness.expect("presence", count=2)
    assert [someone["role"] for someone in presence["people"]] == ["player", "spectator"]
