"""What a person does and sees in a game of gomoku."""

import re

from playwright.async_api import expect

from tests.e2e.pages import room_code, unfold
from tests.support.waiting import comes_to_be


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def board(page):
    return page.get_by_role("application")


def seat(page, colour):
    return page.locator(".gomoku-seat", has=page.get_by_role("img", name=colour))


def clock(page, colour):
    return seat(page, colour).get_by_role("timer")


async def prompt_is(page, text):
    await expect(page.locator(".gomoku-prompt")).to_have_text(text)


async def stones_are(page, **points):
    for colour, names in points.items():
        await marks_are(page, f".stone.{colour}", names)


async def marks_are(page, selector, names):
    marks = page.locator(f":is(.gomoku-board, .gomoku-viewer) {selector}")
    await comes_to_be(
        lambda: marks.evaluate_all("all => all.map(s => s.dataset.point)"), names.split()
    )


async def place_of(page, point):
    """A third of a cell off the intersection, as found from the coordinates on the board."""
    return await board(page).evaluate(
        """(board, [column, row]) => {
          const labels = [...board.querySelectorAll(".coordinates text")];
          const corner = board.getBoundingClientRect();
          function middleOf(name) {
            const box = labels.find((label) => label.textContent === name).getBoundingClientRect();
            return { x: box.x + box.width / 2 - corner.x, y: box.y + box.height / 2 - corner.y };
          }
          const miss = (middleOf("b").x - middleOf("a").x) / 3;
          return { x: middleOf(column).x + miss, y: middleOf(row).y - miss };
        }""",
        [point[0], point[1:]],
    )


async def tap(page, point):
    await board(page).tap(position=await place_of(page, point))


async def put(page, point):
    """Click, or tap twice."""
    position = await place_of(page, point)
    if await page.evaluate("navigator.maxTouchPoints"):
        await board(page).tap(position=position)
        await board(page).tap(position=position)
    else:
        await board(page).click(position=position)


async def play(pages, points):
    for number, point in enumerate(points.split()):
        page = pages[number % 2]
        await prompt_is(page, "Your turn")
        await put(page, point)
        await expect(page.locator(".gomoku-prompt")).not_to_have_text("Your turn")


async def new_game(page):
    """The room's path."""
    await button(page, "Play a friend").click()
    return f"/r/{await room_code(page)}"


async def sit(page):
    await button(page, "Play").click()
    await expect(page.locator(".gomoku-seat .mine")).to_be_visible()


async def fill_options(page, fields):
    """`fields` maps the start of a label to an option's text, a number, or True for a tick."""
    await unfold(page, "gomoku")
    await button(page, "More options…").click()
    for label, value in fields.items():
        field = page.get_by_role("dialog").get_by_label(re.compile(rf"^\s*{label}"))
        if value is True:
            await field.check()
        elif isinstance(value, str):
            await field.select_option(label=value)
        else:
            await field.fill(str(value))
    await button(page, "Create the game").click()


async def two_phones(person, fields):
    """Ann's page, with black, and Bob's, in a game with these options."""
    ann = await person(name="Ann", phone=True)
    await fill_options(ann, fields)
    bob = await person(f"/r/{await room_code(ann)}", name="Bob", phone=True)
    await sit(bob)
    return ann, bob


async def two_players(person, **bobs_browser):
    """Ann's page, with black, and Bob's."""
    ann = await person(name="Ann")
    bob = await person(await new_game(ann), name="Bob", **bobs_browser)
    await sit(bob)
    return ann, bob


async def confirm(page, name, answer=None):
    """Press a button that asks first, and say yes."""
    await button(page, name).click()
    await button(page.get_by_role("dialog"), answer or name).click()


async def resign(page):
    await confirm(page, "Resign")


async def listen_to(page):
    """From its next load, the page's `tones` holds the pitch of every tone that it starts."""
    await page.add_init_script(
        """window.tones = [];
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (when) {
          tones.push(this.frequency.value);
          start.call(this, when);
        };"""
    )
