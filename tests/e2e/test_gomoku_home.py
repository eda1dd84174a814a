from playwright.async_api import expect

from tests.e2e.gomoku import button, clock, fill_options, prompt_is, sit
from tests.e2e.pages import assert_fits, room_code, unfold


async def test_the_options_reach_the_game(person):
    ann = await person(phone=True)
    options = {"Rule": "Caro", "Columns": 9, "Rows": 26, "Minutes": 90, "Extra seconds": 30}
    options |= {"First move": "White", "Your colour": "Only watch", "Public": True}
    await fill_options(ann, options)

    await prompt_is(ann, "Waiting for players")
    await expect(ann.locator(".gomoku-terms")).to_contain_text("Caro · 90+30 · 9×26")
    await expect(button(ann, "Public")).to_be_visible()
    await assert_fits(ann)
    for _ in range(2):
        await sit(await person(f"/r/{await room_code(ann)}"))
    await prompt_is(ann, "White to move")
    await expect(clock(ann, "White")).to_have_text("1:30:00")


async def test_a_senseless_combination_gets_the_servers_reason(person):
    ann = await person(phone=True)
    await fill_options(ann, {"Opening": "Taraguchi-10"})
    await expect(ann.get_by_role("alert")).to_contain_text("renju")
    await ann.get_by_role("combobox", name="Rule").select_option("renju")
    await ann.get_by_label("Competition fouls").check()
    await button(ann, "Create the game").click()
    await expect(ann.locator(".gomoku-terms")).to_have_text("Renju · Taraguchi-10 Fouls lose")


async def test_a_reload_does_not_duplicate_a_challenge(person):
    ann = await person(name="Ann")
    await fill_options(ann, {"Minutes": 5, "Open challenge": True})
    code = await room_code(ann)
    await ann.reload()
    # Entering a room rewrites its history entry, which Playwright would take for the step back.
    await room_code(ann)
    await ann.go_back()
    await expect(button(ann, "Play a friend")).to_be_visible()
    await ann.reload()
    await expect(ann.get_by_role("region", name="My games").get_by_role("link")).to_have_count(1)
    await ann.go_forward()
    await prompt_is(ann, "Waiting for an opponent")

    bob = await person(phone=True)
    challenges = bob.get_by_role("region", name="Open challenges").get_by_role("listitem")
    await expect(challenges).to_have_count(1)
    await expect(challenges).to_contain_text("AnnFreestyle · 5+0 · 15×15")
    await challenges.click()
    assert await room_code(bob) == code
    await prompt_is(ann, "Your turn")


async def test_a_preset_pairs_two_strangers(person):
    pages = [await person(), await person()]
    for page in pages:
        await unfold(page, "gomoku")
        await button(page.get_by_role("group", name="Quick pairing"), "Swap2 10+5").click()
    assert await room_code(pages[0]) == await room_code(pages[1])
    await expect(pages[0].locator(".gomoku-terms")).to_contain_text("Standard · Swap2 · 10+5")
