import re

from playwright.async_api import expect

from tests.e2e.gomoku import button, prompt_is, put
from tests.e2e.pages import assert_fits, open_chat, room_code, said, say, unfold
from tests.e2e.people import dialog, read_recovery_code
from tests.support.games import BLACK_WINS
from tests.support.games import play as play_points
from tests.support.people import PASSWORD, register
from tests.support.waiting import BRIEF

SMALL_PHONE = {"width": 360, "height": 550}


def prompt(page):
    return page.locator(".tournament-prompt")


async def standings_are(page, *rows):
    cells = page.locator(".tournament-standings tbody :is(bdi, .points)")
    await expect(cells.first).to_be_in_viewport(ratio=1)
    await expect(cells).to_have_text([cell for row in rows for cell in row.split()])


async def wins(opener, other):
    """The board has four black stones in a row already."""
    await prompt_is(opener, re.compile("^Your turn"))
    await put(opener, "e15")
    await prompt_is(other, re.compile("^Black wins"))


async def test_a_swiss_of_five_runs_to_its_end_on_phones_with_one_no_show(person, connect, server):
    # The form offers neither so short a wait nor a position that one move wins.
    game = {"position": {"black": [[x, 0] for x in range(4)]}}
    owner = await connect(server)
    room = await owner.create("tournament", title="Club", rounds=2, no_show=3 * BRIEF, game=game)
    await owner.join(room, "spectator")
    pages = []
    for name in "Ann", "Bob", "Cat", "Dan", "Eve":
        pages.append(page := await person(f"/r/{room}", phone=True))
        await page.set_viewport_size(SMALL_PHONE)
        await expect(prompt(page)).to_contain_text("Enter to play")
        await page.get_by_label("Name in the table").fill(name)
        await button(page, "Enter").click()
        await expect(prompt(page)).to_contain_text("your next game opens by itself")
    ann, bob, cat, dan, eve = pages
    await dan.goto("about:blank")
    await expect(ann.get_by_role("row", name="Dan")).to_contain_text("not here")

    await owner.ok("next_round", room=room)  # Ann opens against Cat, and Dan against Bob.
    await expect(prompt(eve)).to_contain_text("You have a bye")
    await expect(bob.get_by_text("forfeit in")).to_be_in_viewport(ratio=1)
    await expect(button(ann, "Resign")).to_be_in_viewport(ratio=1)
    await expect(button(ann, "Abort")).to_have_count(0)
    await wins(ann, cat)
    await expect(ann.get_by_role("link", name="To the standings")).to_be_visible()
    await expect(button(ann, "Rematch")).to_have_count(0)
    await owner.expect("event", name="scored", forfeit=True)
    for page in ann, bob, cat:
        await expect(prompt(page)).to_contain_text("The organiser will start round 2")
        await assert_fits(page)

    await owner.ok("next_round", room=room)
    await owner.expect("event", name="round_began")
    second = (await owner.expect("event", name="round_began"))["pairings"]
    by_user = dict(zip((await owner.join(room))["state"]["entrants"], pages, strict=True))
    assert dan not in [by_user[game[seat]] for game in second for seat in ("first", "second")]
    for game in second:
        await wins(by_user[game["first"]], by_user[game["second"]])
    await dan.goto(f"/r/{room}")
    for page in pages:
        await expect(prompt(page)).to_contain_text(re.compile("Your place: . of 5"))
        await expect(page.locator(".tournament-standings .points")).to_have_text(list("21110"))
        await assert_fits(page)
    await button(dan, "Crosstable").click()
    await dan.get_by_role("link", name="1 against Cat").first.click()
    await prompt_is(dan, re.compile("^Black wins"))


async def test_a_guest_makes_an_account_at_the_door_of_a_rated_event(person, connect, server):
    owner = await register(await connect(server))
    page = await person(f"/r/{await owner.create('tournament', game={'rated': True})}", phone=True)
    await button(page, "Create account").click()
    await dialog(page).get_by_label("Name", exact=True).fill("Ann")
    await dialog(page).get_by_label("password").fill(PASSWORD)
    await page.keyboard.press("Enter")
    await read_recovery_code(page)
    await button(page, "Enter").click()
    await expect(page.get_by_role("row", name="Ann")).to_be_visible()


async def test_an_organiser_makes_an_event_watches_the_wall_and_has_the_last_word(
    person, connect, server
):
    olga = await unfold(await person(name="Olga"), "tournament")
    await olga.get_by_label("Name", exact=True).fill("<b>Cup")
    await olga.get_by_label("Rounds", exact=True).fill("99")
    await button(olga, "Create the tournament").click()
    await expect(olga.get_by_role("alert")).to_have_text("A Swiss has from 1 to 50 rounds.")
    await olga.get_by_label("System").select_option(label="Round robin")
    await button(olga, "Create the tournament").click()
    room = await room_code(olga)
    await expect(olga.get_by_role("heading", level=1)).to_have_text("<b>Cup")
    await expect(olga.get_by_role("img", name="QR code")).to_be_visible()
    await button(olga, "Start round 1").click()
    await expect(olga.get_by_role("alert")).to_contain_text("at least two entrants")

    ann, bob, cat, spam = [await connect(server, name=it) for it in ("Ann", "Bob", "=Cat", "Spam")]
    for player in ann, bob, cat, spam:
        await player.join(room)
        await player.ok("enter", room=room)
    await button(olga, "Remove Spam").click()
    await button(olga, "Remove").click()
    await cat.ok("leave", room=room)
    await expect(olga.get_by_text("Not here just now: =Cat")).to_be_visible()
    await button(olga, "Start round 1").click()
    game, _rest = (await bob.expect("event", name="round_began"))["pairings"]
    await button(olga, "Wall").click()
    await button(olga, "Full screen").click()
    for player in bob, cat:
        await player.join(game["room"])
    await play_points(game["room"], [bob, cat], BLACK_WINS[:3])
    await expect(olga.locator(".tournament-wall .stone")).to_have_count(3)
    await button(olga, "Leave full screen").click()

    await button(olga, "Games").click()
    for result in "Bob wins", "=Cat wins":
        await button(olga, "Set the result").click()
        await olga.get_by_role("button", name=result).click()
        await expect(olga.get_by_role("dialog")).to_have_count(0)
    assert (await cat.expect("event", name="ended"))["reason"] == "adjudication"
    await open_chat(olga)
    await say(olga, "Well played")
    await said(olga, "Well played")
    await button(olga, "End early").click()
    await button(olga, "End it").click()
    await expect(prompt(olga)).to_have_text("=Cat wins.")
    await button(olga, "Standings").click()
    await standings_are(olga, "=Cat 1", "Ann 0", "Bob 0")
    for label, text in ("Standings (CSV)", '1,"\'=Cat",1'), ("All games (SGF)", "PW[=Cat]RE[W+"):
        async with olga.expect_download() as download:
            await button(olga, label).click()
        assert text in (await (await download.value).path()).read_text(encoding="utf-8")


async def test_the_code_fits_on_a_phone_held_sideways(person):
    page = await unfold(await person(phone=True), "tournament")
    await button(page, "Create the tournament").click()
    await page.set_viewport_size({"width": 640, "height": 320})
    await expect(page.locator(".invitation-code")).to_be_visible()
    assert await page.locator(".tournament-view").evaluate("it => it.scrollWidth <= it.clientWidth")
