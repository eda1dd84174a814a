"""In every state of a game's room, a small phone shows what to press next and what it must say."""

import re

import pytest

from tests.e2e.conftest import SMALL_PHONE
from tests.e2e.gomoku import tap
from tests.e2e.pages import assert_fits, client_as, let_notices_linger, open_chat, room_code
from tests.games.gomoku.table import at
from tests.support.games import seat
from tests.support.waiting import comes_to_be
from tests.texts.catalogues import TRANSLATED, english, translation

ON_ITS_SIDE = {"width": 640, "height": 320}
CLOCK = {"initial": 3600}
OUT_OF_VIEW = """(patterns) => {
  const parts = [...document.querySelectorAll("main :is(p, .button)")];
  const isInView = (part) => {
    const { left, top, right, bottom, width } = part.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    part.style.pointerEvents = "auto";
    const hits = [[x, top + 2], [x, bottom - 2], [left + 2, y], [right - 2, y]].map((place) =>
      document.elementsFromPoint(...place).find((each) => !each.matches(".tap-shield")));
    part.style.pointerEvents = "";
    const isWhole = part.scrollHeight <= part.clientHeight + 2;
    return width > 0 && isWhole && hits.every((hit) => part.contains(hit));
  };
  const missing = patterns.filter((pattern) =>
    !parts.some((part) => new RegExp(pattern).test(part.textContent) && isInView(part)));
  const others = document.querySelectorAll(
    ".duel-prompt, .duel-seat, .gomoku-board, .refusal, .chat .joined");
  const hidden = [...others].filter((part) => !isInView(part));
  return [...missing, ...hidden.map((part) => part.className)];
}"""


@pytest.fixture
def server(common_server):
    return common_server


class Tour:
    """Ann's phone. The protocol plays for her and for Bob, and the page only has to show it."""

    def __init__(self, page, tag, ann, bob):
        self.page, self.ann, self.bob = page, ann, bob
        self.texts = {}
        for each in "shared/texts", "duel/texts", "games/gomoku/texts":
            self.texts |= english(each) if tag == "en" else translation(each, tag)["page"]

    def pattern(self, key):
        """Any values fit."""
        text = self.texts[key]
        words = re.split(r"\{\w+\}", text if isinstance(text, str) else text["other"])
        return f"^{'.+'.join(map(re.escape, words))}$"

    async def shows(self, keys):
        patterns = [self.pattern(key) for key in keys.split()]
        for size in ON_ITS_SIDE, SMALL_PHONE:
            await self.page.set_viewport_size(size)
            await comes_to_be(lambda: self.page.evaluate(OUT_OF_VIEW, patterns), [])
            await assert_fits(self.page)

    async def shows_beside_the_chat_too(self, keys, without=""):
        await self.shows(f"{keys} {without}")
        await open_chat(self.page)
        await self.page.locator(".chat").wait_for()
        await self.shows(keys)
        await open_chat(self.page)

    async def enter(self, room):
        self.room = room
        await self.page.goto(f"/r/{room}")
        await room_code(self.page)
        await let_notices_linger(self.page)

    async def do(self, who, type, **fields):
        return await who.ok(type, room=self.room, **fields)

    async def moves(self, players, labels):
        for who, point in zip(players, at(labels), strict=True):
            await self.do(who, "move", at=point)


async def before_the_game(tour):
    ann, bob = tour.ann, tour.bob
    await tour.enter(await ann.create("gomoku", colour="black", private=True))
    await tour.shows("waitingForOpponent copy playBoth openAsSecond abortTool moreTool private")
    await tour.enter(await bob.create("gomoku", colour="black", clock=CLOCK))
    await bob.join(tour.room)
    await tour.shows_beside_the_chat_too("playOrWatch play watch", "public invite")
    await ann.join(tour.room)
    await tour.shows("toMove abortTool moreTool")
    await tour.do(bob, "unseat", colour="white")
    await tour.shows("seatFreed play watch")


async def during_and_after_it(tour):
    ann, bob, tools = tour.ann, tour.bob, "resignTool moreTool"
    await tour.enter(await seat(ann, bob, rule="renju", clock=CLOCK))
    await tour.moves([ann, bob, ann], "h8 h9 i8")
    await tour.do(bob, "pass")
    await tour.shows(f"yourTurn hasPassed passTool takebackTool drawTool {tools}")
    await tour.do(ann, "offer", what="draw")
    await tour.shows(f"drawWaiting withdraw {tools}")
    await tour.moves([ann], "a1")
    await tour.shows(f"drawLapsed {tools}")
    await tour.do(bob, "offer", what="draw")
    await tour.shows_beside_the_chat_too("drawOffered accept decline", tools)
    await tour.do(bob, "offer", what="takeback")
    await tour.shows(f"drawOffered takebackOffered accept decline {tools}")
    await tour.moves([bob], "c3")
    await tour.shows("yourTurn")
    await tap(tour.page, "h8")
    await tour.page.get_by_role("alert").wait_for()
    await tour.shows(tools)
    await tour.do(bob, "leave")
    await tour.shows(f"hasLeft claimIn {tools}")
    await bob.join(tour.room)

    await tour.do(ann, "resign")
    await tour.shows_beside_the_chat_too("verdict rematch newGame moreTool")
    await tour.do(bob, "offer", what="rematch")
    await tour.shows("rematchOffered accept decline newGame moreTool")
    await tour.do(ann, "accept", what="rematch")
    await tour.shows("abortTool")
    await tour.enter(tour.room)
    await tour.shows("nextGame moreTool")


async def in_the_openings(tour):
    ann, bob, tools = tour.ann, tour.bob, "resignTool moreTool"
    await tour.enter(await seat(bob, ann, opening="swap2", clock=CLOCK))
    await tour.moves([bob] * 3, "h8 h9 i9")
    await tour.shows_beside_the_chat_too("blackChoice whiteChoice place_twoChoice place_twoHint")

    await tour.enter(await seat(bob, ann, rule="renju", opening="soosyrv8"))
    await tour.moves([bob] * 3, "h8 h9 h10")
    await tour.do(ann, "choose", choice="white")
    await tour.moves([ann], "h7")
    tour.texts["eight"] = "8"
    await tour.shows(f"declare eight {tools}")
    await tour.do(ann, "declare", count=2)
    await tour.do(bob, "choose", choice="white")
    await tour.shows(f"propose swappedWithYou clearMarks proposeMarked {tools}")

    await tour.enter(await seat(ann, bob, rule="renju", opening="taraguchi10"))
    await tour.shows("blackInArea abortTool")
    for mover, point, chooser, colour in [
        (ann, "h8", bob, "white"),
        (bob, "h9", ann, "black"),
        (ann, "i8", bob, "white"),
    ]:
        await tour.moves([mover], point)
        await tour.do(chooser, "choose", choice=colour)
    await tour.moves([bob], "g10")
    await tour.shows(f"choose propose_tenChoice propose_tenHint {tools}")


@pytest.mark.parametrize("tag", ["en", *TRANSLATED])
async def test_every_state_of_a_game_shows_its_next_action_and_its_message(person, connect, tag):
    page = await person(phone=True)
    await page.locator(".language select").select_option(tag)
    bob = await connect(name="Bartholomew Longname")
    tour = Tour(page, tag, await client_as(page, connect), bob)
    for part in before_the_game, during_and_after_it, in_the_openings:
        await part(tour)
