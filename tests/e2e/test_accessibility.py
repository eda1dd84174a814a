"""axe-core on every page and main dialog, in light and in dark."""

import pytest
from playwright.async_api import expect

from tests.e2e.conftest import ROOT
from tests.e2e.gomoku import button, fill_options, play, prompt_is, put, resign, sit
from tests.e2e.mazes import Board
from tests.e2e.pages import my_name, open_chat, room_code, said, say, unfold

AXE = ROOT / "client/node_modules/axe-core/axe.min.js"
FINDINGS = """async () => {
  // A colour in mid-transition would be judged for its contrast.
  for (const each of document.getAnimations()) each.cancel();
  const {violations} = await axe.run({resultTypes: ["violations"]});
  return violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""


@pytest.fixture
def audit():
    """`await audit(page, place)`. Findings fail the test at its end, so that one run shows all."""
    findings = []

    async def run(page, place):
        if not await page.evaluate("'axe' in window"):
            await page.evaluate(AXE.read_text())  # The page's policy forbids a script tag.
        for scheme in "dark", "light":
            await page.emulate_media(color_scheme=scheme)
            findings.extend(f"{place}, {scheme}: {each}" for each in await page.evaluate(FINDINGS))

    yield run
    assert not findings, "\n".join(findings)


async def audit_dialog(audit, page, opener, shows=None):
    """`shows` selects what the dialog is still loading when it opens."""
    await opener.click()
    dialog = page.get_by_role("dialog")
    await expect(dialog.locator(shows).first if shows else dialog).to_be_visible()
    await audit(page, await dialog.get_by_role("heading").first.inner_text())
    await page.keyboard.press("Escape")
    await expect(dialog).to_have_count(0)


async def test_the_home_page_and_gomoku(person, audit):
    ann = await person(name="Ann")
    await unfold(ann, "gomoku")
    for name in "More options…", "Open a record…":
        await audit_dialog(audit, ann, button(ann, name))
    await audit_dialog(audit, ann, my_name(ann))
    pairing = ann.get_by_role("group", name="Quick pairing")
    await audit_dialog(audit, ann, button(pairing, "Blitz 3+2"))

    await fill_options(ann, {"Minutes": 30, "Open challenge": True})
    path = f"/r/{await room_code(ann)}"
    await audit(ann, "waiting")
    await audit_dialog(audit, ann, button(ann, "Invite"))
    bob = await person(name="Bob", phone=True)
    await expect(bob.get_by_role("region", name="Open challenges")).to_be_visible()
    await audit(bob, "home")
    await bob.goto(path)
    await prompt_is(bob, "A seat is free")
    await audit(bob, "arrival")

    await sit(bob)
    await play([ann, bob], "h8 i9 h9")
    await open_chat(bob)
    await button(ann, "Draw").click()
    await button(bob, "Accept").click(trial=True)  # The chat does not cover it.
    await audit(bob, "an offer")
    await button(bob, "Close the chat").click()
    await open_chat(ann)
    await say(ann, "Good luck")
    await said(ann, "Good luck")
    await audit(ann, "chat")
    for opener in button(bob, "More"), button(bob, "Resign"), bob.locator(".people"):
        await audit_dialog(audit, bob, opener)
    await resign(bob)
    await prompt_is(ann, "You win: White resigned")
    await audit(ann, "a result")

    await ann.goto("/")
    await expect(ann.get_by_role("region", name="My games")).to_be_visible()
    await audit(ann, "home with games")
    await unfold(ann, "gomoku")
    await button(ann, "Open a record…").click()
    await ann.get_by_label("Or paste it").fill("h8i9h9")
    await button(ann, "Open").click()
    await expect(ann.locator(".gomoku-viewer")).to_be_visible()
    await audit(ann, "a record")

    await bob.goto("/")
    await fill_options(bob, {"Opponent": "Computer (Easy)", "Opening": "Pro"})
    await put(bob, "h8")
    await expect(bob.locator(".stone.white")).to_have_count(1)
    await audit(bob, "an opening")
    await bob.goto("/r/AAAAAAAAAA")
    await expect(bob.get_by_role("heading", name="There is no such room")).to_be_visible()
    await audit(bob, "no such room")


async def test_mazes(person, audit):
    ann = await person(name="Ann")
    board = await Board.start(ann, "Shortest path")
    await audit(ann, "a new maze")
    bob = await person(f"/r/{await room_code(ann)}", phone=True)
    await expect(button(bob, "Draw")).to_be_visible()
    await audit(bob, "arrival")
    await board.press("Solve", "Skip to the end")
    await board.says("Path found, length 11")
    await audit(ann, "a search")
    await button(bob, "Draw").click()
    await expect(button(bob, "Solve")).to_be_visible()
    await audit(bob, "a search on a phone")

    await board.press("Maze menu")
    await audit(ann, "the menu")
    await board.keys("Escape")
    for item in "Generate…", "Import…", "Export…", "Resize…", "Class controls…", "How it works":
        await board.press("Maze menu")
        await audit_dialog(audit, ann, button(ann, item), "canvas" if item == "Generate…" else None)
    await audit_dialog(audit, ann, button(ann, "Invite"))
    await audit_dialog(audit, ann, button(ann, "Compare solvers"), "td")
