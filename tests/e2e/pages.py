"""What a person does and sees on every page, whatever the kind of room."""

import re

from playwright.async_api import expect

PLAIN_HOST = "gridhall.test"
"""The test browser's other name for loopback. Pages from it are not a secure context."""


async def status_is(page, status):
    await expect(page.locator(".connection")).to_have_attribute("data-status", status)


async def connected(page):
    await status_is(page, "up")


def my_name(page):
    return page.get_by_role("button", name="Change your name")


async def ask_for_name(page, name):
    await my_name(page).click()
    await page.get_by_role("textbox", name="Your name").fill(name)
    await page.keyboard.press("Enter")


async def rename(page, name):
    await ask_for_name(page, name)
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def room_code(page):
    """Wait until the page shows a room, and give its code."""
    await expect(page.locator("main.room")).to_be_visible()
    return re.search(r"/r/(\w+)", page.url)[1]


async def assert_fits(page):
    """The page needs no scrolling in either direction."""
    size = await page.evaluate(
        "({width: document.documentElement.scrollWidth,"
        " height: document.documentElement.scrollHeight})"
    )
    assert size["width"] <= page.viewport_size["width"]
    assert size["height"] <= page.viewport_size["height"]


def chat(page):
    return page.get_by_role("region", name="Chat")


async def open_chat(page):
    await page.locator(".chat-button").click()


async def say(page, text):
    await chat(page).get_by_role("textbox").fill(text)
    await page.keyboard.press("Enter")


async def said(page, *texts):
    await expect(chat(page).locator(".chat-text")).to_have_text(list(texts))
