"""In every state of a maze's room, a small phone shows what is said and what to press next."""

import pytest
from playwright.async_api import expect

from tests.e2e.mazes import Board, button
from tests.e2e.pages import assert_fits, room_code
from tests.texts.catalogues import TRANSLATED, english, translation

UPRIGHT, SIDEWAYS = {"width": 360, "height": 550}, {"width": 640, "height": 320}
IS_CUT = "(it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 2"


@pytest.fixture
def server(common_server):
    return common_server


class Phone(Board):
    """Finds things by the keys of their texts."""

    def __init__(self, page, texts):
        super().__init__(page)
        self.texts = texts

    async def tap(self, *keys):
        await self.press(*(self.texts[key] for key in keys))

    async def has_in_view(self, *buttons, says=None):
        found = [button(self.page, self.texts[key]) for key in buttons]
        if says:
            found.append(self.page.get_by_text(self.texts[says].rpartition("}")[2]).last)
        for each in found:
            await expect(each).to_be_in_viewport(ratio=0.99)
            assert not await each.evaluate(IS_CUT), await each.inner_text()
        await assert_fits(self.page)


@pytest.mark.parametrize(
    ("tag", "size"), [("en", SIDEWAYS), *((tag, UPRIGHT) for tag in ("en", *TRANSLATED))], ids=str
)
async def test_every_state_of_a_maze(person, connect, tag, size):
    texts = (
        english("games/maze/texts") if tag == "en" else translation("games/maze/texts", tag)["page"]
    )
    page = await person(None, phone=True)
    await page.set_viewport_size(size)
    await page.add_init_script(
        f"Object.defineProperty(navigator, 'languages', {{value: ['{tag}']}})"
    )
    phone, other = Phone(page, texts), await connect(name="Mrs Okafor")
    await as_a_pupil(phone, other)
    await as_the_owner(phone, other)


async def as_a_pupil(phone, teacher):
    room = await teacher.create("maze", width=12, height=12, title="Tuesday’s lesson")
    await teacher.join(room)

    async def after(request, **fields):
        return await teacher.ok(request, room=room, **fields)

    await after("paint", cells=[[x, 5] for x in range(12)], tile=9)
    await phone.page.goto(f"/r/{room}")
    await phone.has_in_view("draw", "watch", says="whyWatching")
    await after("solve", algorithm="bfs", speed=0)
    await phone.has_in_view("draw", "watch")
    await phone.tap("watch")
    await phone.has_in_view("draw", "compareTitle")
    await phone.tap("compareTitle")
    await phone.has_in_view(says="tilesVisited")
    await phone.keys("Escape")
    await phone.tap("draw")
    await phone.has_in_view("wallTool", "solve", "play", "skip", "menu")
    await after("configure", playhead_locked=True)
    await phone.has_in_view("compareTitle", says="whyRun")
    pupil = (await teacher.expect("presence", count=2))["people"]
    [pupil] = [each["user"] for each in pupil if each["user"] != teacher.user]
    await after("clear")
    await phone.has_in_view("wallTool", says="playheadLocked")
    for request, fields, why in [
        ("configure", {"board_locked": True}, "whyLocked"),
        ("hand_pen", {"user": teacher.user}, "whyPen"),
        ("remove", {"user": pupil}, "whyRemoved"),
    ]:
        await after(request, **fields)
        await phone.has_in_view("compareTitle", says=why)
    await phone.drag((6, 6))
    await expect(phone.page.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
    await after("readmit", user=pupil)
    await after("hand_pen", user=None)
    await after("configure", restricted=True, board_locked=False)
    await phone.has_in_view("menu", says="whyRestricted")
    await expect(phone.page.get_by_role("alert")).to_have_count(0)
    await phone.tap("menu", "fork")


async def as_the_owner(phone, pupil):
    page = phone.page
    await phone.has_in_view("wallTool", "solve", says="drawPrompt")
    await phone.tap("solve", "skip")
    await phone.has_in_view("solve", "play", "endRun")
    for item, says in [("resizeItem", "resizeHint"), ("exportItem", "textFormatDetail")]:
        await phone.tap("menu", item)
        await phone.has_in_view(says=says)
        await phone.keys("Escape")
    await phone.tap("menu")
    await phone.has_in_view("generateItem", "importItem", "fork", "versionsItem", "howTo")
    await phone.tap("generateItem")
    await page.get_by_label(phone.texts["seed"], exact=True).fill("-1")
    await phone.has_in_view(says="wholeNumber")
    await page.get_by_label(phone.texts["seed"], exact=True).fill("1")
    await expect(button(page, phone.texts["replace"])).to_be_enabled()
    await phone.has_in_view("replace", "openAsNew")
    await phone.tap("replace", "menu", "classItem")
    await phone.switch(phone.texts["restricted"], on=False)

    room = await room_code(page)
    await pupil.join(room)
    await pupil.ok("place", room=room, start=[0, 0])
    await phone.has_in_view(says="classTitle")
    await phone.keys("Escape")
    await phone.tap("menu", "clear", "menu", "classItem", "removeItem")
    await phone.has_in_view("remove", "removeAndRevert")
    await phone.tap("removeAndRevert")
    await phone.has_in_view("seeVersion", says="coveredKept")
    await phone.tap("seeVersion")
    await phone.has_in_view("restore", "delete", "allVersions")
    await phone.tap("allVersions")
    await phone.has_in_view(says="versionsTitle")
