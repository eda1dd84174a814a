"""What a person does and sees in a game of gomoku."""

from playwright.async_api import expect

from tests.e2e.pages import room_code


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def board(page):
    return page.get_by_role("application")


def seat(page, colour):
    return page.locator(".gomoku-seat", has=page.get_by_role("img", name=colour))


async def prompt_is(page, text):
    await expect(page.locator(".gomoku-prompt")).to_have_text(text)


async def stones_are(page, **points):
    for colour, names in points.items():
        stones = board(page).locator(f".stone.{colour}")
        await expect(stones).to_have_count(len(names.split()))
        assert await stones.evaluate_all("all => all.map(s => s.dataset.point)") == names.split()


async def place_of(page, point):
    """A third of a cell off the intersection, as found from the coordinates on the board."""

    async def middle_of(label):
        box = await board(page).get_by_text(label, exact=True).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    miss = ((await middle_of("b"))[0] - (await middle_of("a"))[0]) / 3
    (x, _), (_, y) = await middle_of(point[0]), await middle_of(point[1:])
    corner = await board(page).bounding_box()
    return {"x": x - corner["x"] + miss, "y": y - corner["y"] - miss}


async def play(pages, points):
    for number, point in enumerate(points.split()):
        page = pages[number % 2]
        await prompt_is(page, "Your turn")
        has_touch = await page.evaluate("navigator.maxTouchPoints")
        press = board(page).tap if has_touch else board(page).click
        await press(position=await place_of(page, point))
        await expect(page.locator(".gomoku-prompt")).not_to_have_text("Your turn")


async def new_game(page):
    """The room's path."""
    await button(page, "New game").click()
    return f"/r/{await room_code(page)}"


async def sit(page):
    await button(page, "Play").click()
    await expect(button(page, "Move my seat")).to_be_visible()


async def two_players(person, **bobs_browser):
    """Ann's page, with black, and Bob's."""
    ann = await person(name="Ann")
    bob = await person(await new_game(ann), name="Bob", **bobs_browser)
    await sit(bob)
    return ann, bob


async def resign(page):
    await button(page, "Resign").click()
    await button(page.get_by_role("dialog"), "Resign").click()
