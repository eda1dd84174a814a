"""What a person does and sees on every page, whatever the kind of room."""

import re

from playwright.async_api import expect

PLAIN_HOST = "gridhall.test"
"""The test browser's other name for loopback. Pages from it are not a secure context."""


async def status_is(page, status):
    await expect(page.locator(".connection")).to_have_attribute("data-status", status)


async def connected(page):
    await status_is(page, "up")


async def let_notices_linger(*pages):
    """Until the next load, what would show for a few seconds stays ten times as long."""
    for page in pages:
        await page.evaluate(
            """() => {
              const set = setTimeout;
              window.setTimeout = (call, ms) => set(call, ms >= 2000 ? 10 * ms : ms);
            }"""
        )


async def double_tap(page, target, until):
    """Tap, and tap the same place once `until` shows. The guard's timer stands still meanwhile."""
    await target.hover()
    box = await target.bounding_box()
    place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await page.evaluate(
        """() => {
          const set = setTimeout;
          window.setTimeout = (call, ms) => {
            if (ms !== 400) return set(call, ms);
            window.goOn = () => call((window.setTimeout = set));
            return -1;
          };
          addEventListener("pointerdown", ({ target }) => (window.hit = target.className), true);
        }"""
    )
    await page.touchscreen.tap(*place)
    await expect(until).to_be_visible()
    await page.touchscreen.tap(*place)
    assert await page.evaluate("goOn(), hit") == "tap-shield"


async def client_as(page, connect, server=None):
    """A new protocol client, whose user the page becomes too."""
    client = await connect(server)
    await page.evaluate("token => localStorage.setItem('gridhall.token', token)", client.token)
    await page.reload()
    await connected(page)
    return client


async def drop_in_the_first_frame(page, selector, text):
    """After the next load, drop a file on this element in the instant in which it appears."""
    drop = """(selector, text) => new MutationObserver((_, observer) => {
      const target = document.querySelector(selector);
      if (!target) return;
      observer.disconnect();
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "dropped"));
      target.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }).observe(document, {childList: true, subtree: true})"""
    await page.add_init_script(f"({drop})({selector!r}, {text!r})")


async def unfold(page, name):
    """Open a kind's panel on the home page, or with "watch" the public lists."""
    opener = page.locator(f"[data-opens={name}]")
    if await opener.get_attribute("aria-expanded") == "false":
        await opener.click()
    return page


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
