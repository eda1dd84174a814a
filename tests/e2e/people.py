"""What a person does about who they are."""

from playwright.async_api import expect

from tests.e2e.gomoku import button
from tests.e2e.pages import my_name
from tests.support.people import PASSWORD
from tests.support.waiting import eventually


def dialog(page):
    return page.get_by_role("dialog").last


async def token_has_moved(page):
    async def in_the_cookie_alone():
        stored = await page.evaluate("localStorage.getItem('gridhall.token')")
        return stored is None and await page.context.cookies()

    await eventually(in_the_cookie_alone)


async def wipe(page, cookies):
    await token_has_moved(page)
    await page.evaluate("localStorage.clear(); sessionStorage.clear()")
    if cookies:
        await page.context.clear_cookies()


async def arrive_as(person, client, path="/", **options):
    """In a browser that holds the client's token as the first release stored it."""
    page = await person(None, **options)
    await page.goto("/healthz")
    await page.evaluate("token => localStorage.setItem('gridhall.token', token)", client.token)
    await page.goto(path)
    return page


async def open_mine(page, link):
    await my_name(page).click()
    await dialog(page).get_by_role("link", name=link).click()


async def give_password(page, way, name, password=PASSWORD):
    await my_name(page).click()
    await button(page, way).click()
    await dialog(page).get_by_label("Name", exact=True).fill(name)
    await dialog(page).get_by_label("password").fill(password)
    await page.keyboard.press("Enter")


async def read_recovery_code(page):
    code = await page.locator(".secret-code").inner_text()
    await button(page, "I have written it down").click()
    return code


async def is_account(page, name):
    await expect(my_name(page)).to_have_text(name)
    await expect(my_name(page).locator(".account-mark")).to_be_visible()
