"""Quick pairing, open challenges, and the lists on the home page."""

from playwright.async_api import expect

from gridhall.features.lobby.lists import PAGE_SIZE
from tests.e2e.pages import connected, room_code, unfold
from tests.e2e.relay import Relay
from tests.support.games import seat


async def seek(page):
    await unfold(page, "gomoku")
    await page.get_by_role("group", name="Quick pairing").get_by_role("button").first.click()
    await expect(waiting(page)).to_be_visible()


def waiting(page):
    return page.get_by_role("dialog", name="Looking for an opponent")


def room_list(page, title):
    return page.get_by_role("region", name=title)


async def test_a_seek_outlives_a_reload_and_a_restart_and_makes_one_game(
    person, server, start_server
):
    ann = await person(phone=True)
    await seek(ann)
    await ann.reload()
    await connected(ann)
    server.kill()
    await expect(waiting(ann)).to_contain_text("The search goes on")
    server.start()
    await ann.evaluate("dispatchEvent(new Event('online'))")
    await connected(ann)

    bob = await person(start_server().url)
    await unfold(bob, "gomoku")
    await bob.get_by_role("group", name="Quick pairing").get_by_role("button").first.click()
    assert await room_code(ann) == await room_code(bob)
    await ann.go_back()
    await ann.reload()
    await expect(room_list(ann, "My games").get_by_role("link")).to_have_count(1)
    await expect(waiting(ann)).to_have_count(0)


async def test_a_seek_ends_by_cancelling_or_in_another_tab(person, server, connect):
    page = await person(None)
    relay = await Relay.on(page)
    await page.goto("/")
    await seek(page)
    await relay.until_sent("seek")
    await page.get_by_role("button", name="Cancel").click()
    await expect(waiting(page)).to_have_count(0)
    await relay.until_sent("unseek")
    assert relay.sent("unseek")[0]["seek"] == relay.sent("seek")[0]["id"]

    await seek(page)
    await relay.until_sent("seek", 2)
    await relay.until_answered(relay.sent("seek")[-1])
    other_tab = await page.context.new_page()
    await other_tab.goto("/")
    await seek(other_tab)
    await expect(waiting(page)).to_contain_text("you started another one")


async def test_one_click_accepts_a_challenge_and_the_slower_one_watches(person, server, connect):
    maker = await connect(server, name="Ann")
    room = await maker.create("gomoku", challenge=True)
    await maker.join(room)
    slow = await person(None)
    relay = await Relay.on(slow)
    await slow.goto("/")
    await expect(room_list(slow, "Open challenges")).to_contain_text("Ann")
    relay.lose = lambda message: "rooms" in message

    quick = await person(phone=True)
    await room_list(quick, "Open challenges").get_by_role("link", name="Accept").tap()
    await maker.expect("event", lambda event: event.get("user") != maker.user, name="seated")
    await room_list(slow, "Open challenges").get_by_role("link", name="Accept").click()
    await expect(slow.get_by_role("alert")).to_contain_text("no free place")


async def test_live_games_come_in_pages(person, server, connect):
    black, white = await connect(server), await connect(server)
    rooms = [await seat(black, white) for _ in range(PAGE_SIZE + 1)]
    games = room_list(await unfold(await person(), "watch"), "Live games")
    await expect(games.get_by_role("link")).to_have_count(PAGE_SIZE)
    await games.get_by_role("button", name="Older").click()
    await expect(games.get_by_role("link")).to_have_count(1)

    await black.ok("abort", room=rooms[0])
    await expect(games.get_by_role("link")).to_have_count(PAGE_SIZE)
    await expect(games.get_by_role("button", name="Older")).to_have_count(0)
