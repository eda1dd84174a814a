import re

import pytest
from playwright.async_api import expect

from tests.e2e.gomoku import new_game, put, sit
from tests.e2e.mazes import button
from tests.e2e.pages import assert_fits, connected, room_code, unfold


@pytest.fixture
def server(common_server):
    return common_server


async def reader_of(person, *tags, path="/", **options):
    page = await person(None, **options)
    await page.add_init_script(
        f"Object.defineProperty(navigator, 'languages', {{ get: () => {list(tags)} }})"
    )
    await page.goto(path)
    await connected(page)
    return page


async def choose(page, name):
    await page.locator(".language select").select_option(label=name)


async def language_is(page, tag):
    await expect(page.locator("html")).to_have_attribute("lang", tag)


async def test_the_first_known_language_of_the_browser_is_used(person):
    for wishes, tag, new_maze in [
        (["fr", "ja-JP", "en"], "ja", "新しい迷路"),
        (["zh-TW"], "zh-Hans", "新迷宫"),
        (["fr"], "en", "New maze"),
    ]:
        page = await reader_of(person, *wishes, phone=True)
        await language_is(page, tag)
        for way_in in button(page, new_maze), page.locator("#code"):
            await expect(way_in).to_be_in_viewport(ratio=1)
        await button(page, new_maze).click()
        await room_code(page)
        await assert_fits(page)
        await page.close()


async def test_a_choice_applies_at_once_in_every_tab_and_is_remembered(person):
    ann = await person(phone=True)
    path = await new_game(ann)
    bob = await person(path, name="Guest 0000")
    await sit(bob)
    await expect(ann).to_have_title(re.compile("Your turn"))
    tab = await ann.context.new_page()
    await tab.goto("/")
    await connected(tab)

    await choose(ann, "日本語")
    await language_is(ann, "ja")
    await expect(ann).to_have_title(re.compile("あなたの番"))
    await expect(button(tab, "友だちと対局")).to_be_visible()
    await expect(ann.locator(".my-name")).to_have_text(re.compile(r"ゲスト \w{4}"))
    # A name that someone chose is theirs, however it looks.
    await expect(ann.locator(".gomoku-seat", has_text="Guest 0000")).to_be_visible()
    await assert_fits(ann)

    await ann.reload()
    await put(ann, "h8")
    await expect(ann.locator(".gomoku-prompt")).to_have_text("白番")
    await expect(bob.locator(".gomoku-prompt")).to_have_text("Your turn")


async def test_the_servers_sentences_are_translated_with_their_values(person):
    page = await reader_of(person, "zh-CN")
    await page.locator(".my-name").click()
    await page.get_by_role("textbox", name="你的名字").fill("长" * 33)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("alert")).to_have_text("名字最多 32 个字符。")
    await page.keyboard.press("Escape")

    await unfold(page, "gomoku")
    await button(page, "打开棋谱…").click()
    await page.get_by_role("textbox", name="或粘贴棋谱").fill("h8 h8")
    await button(page, "打开").click()
    await expect(page.get_by_text("第 1 行：第 2 手下在 h8")).to_be_visible()


async def test_a_language_that_cannot_be_fetched_leaves_the_page_working(person):
    page = await person()
    await page.route("**/assets/part-*", lambda route: route.abort())
    await choose(page, "日本語")
    await expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    await expect(page.get_by_role("combobox", name="Language")).to_have_value("en")
    await page.reload()
    await expect(button(page, "Play a friend")).to_be_visible()
    await page.unroute("**/assets/part-*")
    await page.reload()
    await language_is(page, "ja")
