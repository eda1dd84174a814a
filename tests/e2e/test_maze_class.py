import pytest
from playwright.async_api import expect

from tests.e2e.mazes import EMPTY, Board, button
from tests.e2e.pages import room_code


@pytest.fixture
def server(common_server):
    return common_server


async def cannot_draw(board, why):
    await expect(button(board.page, "Wall")).to_have_count(0)
    await board.drag((7, 7))
    await expect(board.page.get_by_role("alert")).to_contain_text(why)


async def can_draw(board):
    await expect(button(board.page, "Wall")).to_be_visible()


async def test_a_drawing_link_works_until_revoked_and_a_viewer_forks(person):
    teacher = await Board.start(await person(), "Shortest path")
    room = await room_code(teacher.page)
    await teacher.press("Invite")
    await teacher.switch("Restrict drawing")
    link = teacher.page.get_by_role("textbox", name="Link")
    await expect(button(teacher.page, "Drawing link")).to_be_visible()
    key = (await link.input_value()).split("#")[1]

    pupil = Board(await person(f"/r/{room}#{key}", phone=True))
    viewer = Board(await person(f"/r/{room}"))
    await can_draw(pupil)
    await pupil.touch([(0, 0)])
    await pupil.page.reload()
    await can_draw(pupil)
    await pupil.press("Maze menu")
    await expect(button(pupil.page, "Clear the board")).to_have_count(0)
    await pupil.keys("Escape")
    await cannot_draw(viewer, "drawing link")

    old = await link.input_value()
    await teacher.page.get_by_role("button", name="Revoke this link").click()
    await expect(link).not_to_have_value(old)
    await cannot_draw(pupil, "drawing link")

    await viewer.menu("Fork my own copy")
    await can_draw(viewer)
    await viewer.drag((1, 0))
    await viewer.shows(["##....G.", *EMPTY[1:]])
    await pupil.shows(["#.....G.", *EMPTY[1:]])


async def test_the_owner_locks_hands_the_pen_and_removes(person):
    teacher = await Board.start(await person(phone=True), "Shortest path")
    pupil = await Board.join(await person(name="Max"), await room_code(teacher.page))
    await teacher.touch([(0, 0)])
    await teacher.menu("Class controls…")
    await teacher.switch("Lock the board")
    await cannot_draw(pupil, "locked the board")
    await pupil.drag((2, 7))
    await expect(pupil.page.get_by_role("slider")).to_be_enabled()
    await teacher.switch("Lock the playhead")
    await expect(pupil.page.get_by_role("slider")).to_be_disabled()
    await expect(button(pupil.page, "Solve")).to_have_count(0)

    await teacher.press("Give pen")
    await can_draw(pupil)
    await pupil.drag((0, 4), (7, 4))
    await pupil.says("You have the pen")
    await teacher.shows(["#.....G.", *EMPTY[1:4], "########", *EMPTY[5:]])

    await teacher.press("Remove…", "Remove and undo their strokes")
    await pupil.shows(["#.....G.", *EMPTY[1:]])
    await cannot_draw(pupil, "removed you")
    await teacher.press("Let back in")
    await teacher.switch("Lock the board", on=False)
    await can_draw(pupil)
