"""A lesson can be got back, and the page neither does nor claims what was not meant."""

import pytest
from playwright.async_api import expect

from tests.e2e.mazes import EMPTY, Board, button
from tests.e2e.pages import room_code
from tests.e2e.relay import Relay

LESSON = ["###...G.", *EMPTY[1:]]


@pytest.fixture
def server(common_server):
    return common_server


async def lesson(person):
    teacher = await Board.start(await person(), "Shortest path")
    await teacher.drag((0, 0), (2, 0))
    await teacher.shows(LESSON)
    return teacher, await room_code(teacher.page)


async def joined(connect, room, name="Max"):
    client = await connect(name=name)
    await client.join(room)
    return client


async def test_a_revert_that_falls_short_says_so_and_leads_to_a_version(person, connect):
    teacher, room = await lesson(person)
    for name in ("Max", "Zoe"):
        pupil = await joined(connect, room, name)
        await pupil.ok("clear", room=room)
        await pupil.ok("leave", room=room)
    await teacher.page.reload()
    await teacher.menu("Class controls…")
    await button(teacher.page.get_by_role("listitem").filter(has_text="Max"), "Remove…").click()
    await teacher.press("Remove and undo their strokes")
    told = teacher.page.get_by_role("dialog", name="Some of Max’s edits remain")
    await expect(told).to_contain_text("Someone else has cleared")
    await teacher.press("See an earlier version", "Restore")
    await teacher.shows(LESSON)
    await teacher.press("Undo")
    await teacher.shows(EMPTY)


async def test_a_version_is_saved_by_name_and_deleted_after_a_question(person):
    teacher, _ = await lesson(person)
    await teacher.menu("Versions…")
    await teacher.page.get_by_role("textbox", name="Name this version").fill("<b>Monday")
    await teacher.press("Save")
    await teacher.page.get_by_role("button", name="<b>Monday").click()
    await teacher.press("Delete")
    await button(teacher.page.get_by_role("dialog", name="Delete this version?"), "Delete").click()
    await expect(teacher.page.get_by_text("Save one now")).to_be_visible()


async def test_an_undo_that_meets_someone_elses_wall_says_so(person, connect):
    ann, room = await lesson(person)
    await ann.drag((2, 7), (4, 7))
    bob = await joined(connect, room)
    await ann.shows([*LESSON[:7], "....S..."])
    await bob.ok("paint", room=room, cells=[[2, 7]], tile=0)
    await ann.press("Undo")
    await expect(ann.page.get_by_role("alert")).to_contain_text("stays where it is")
    await ann.shows([*LESSON[:7], "..#.S..."])


async def test_a_goal_is_added_without_losing_one_that_the_page_has_not_heard_of(person, connect):
    bob = await connect()
    room = await bob.create("maze", rows=["S...G"])
    await bob.join(room)
    page = await person(None)
    relay = await Relay.on(page)
    ann = await Board.join(page, room)
    await ann.press("More tools", "Add or remove goals")
    relay.lose = lambda message: message["type"] in ("event", "snapshot")
    await bob.ok("place", room=room, add_goal=[1, 0])
    await ann.drag((2, 0))
    await bob.expect("event", name="placed", goals=[[4, 0], [1, 0], [2, 0]])


async def test_a_moved_end_shows_with_no_snapshot(person, connect):
    bob = await connect()
    room = await bob.create("maze", rows=["S...G"])
    await bob.join(room)
    page = await person(None)
    relay = await Relay.on(page)
    ann = await Board.join(page, room)
    heard = []
    relay.lose = lambda message: heard.append(message["type"])
    await bob.ok("place", room=room, start=[1, 0])
    await bob.ok("paint", room=room, cells=[[2, 0]], tile=0)
    await ann.shows([".S#.G"])
    assert heard.count("event") == 2
    assert "snapshot" not in heard


async def test_an_unanswered_stroke_looks_unsent_and_outlives_a_reload(person):
    page = await person(None)
    relay = await Relay.on(page)
    await page.goto("/")
    board = await Board.start(page, "Shortest path")
    relay.refuse = lambda request: request["type"] == "paint" and "unavailable"
    await board.drag((0, 0), (2, 0))
    await board.shows(["ooo...G.", *EMPTY[1:]])
    page.on("dialog", lambda dialog: dialog.accept())
    await page.reload()
    relay.refuse = lambda request: None
    await board.shows(LESSON)


async def test_a_double_tap_on_fork_makes_one_untouched_copy_with_the_settings(person):
    board = await Board.start(await person(phone=True), "Shortest path")
    page, original = board.page, await room_code(board.page)
    await page.get_by_label("Solver", exact=True).select_option("astar")
    await page.get_by_label("Speed").select_option("2")
    await board.menu("Class controls…")
    await board.switch("Lock the playhead")
    await board.press("Close", "Maze menu")
    await button(page, "Fork my own copy").hover()
    box = await button(page, "Fork my own copy").bounding_box()
    at = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    # The guard never lapses, so that the second tap is in time however slow the machine is.
    await page.evaluate(
        "() => { const set = setTimeout; window.setTimeout = (f, ms) => ms === 400 || set(f, ms) }"
    )
    await page.touchscreen.tap(*at)
    await expect(page.get_by_text("Copy of 8×8 maze")).to_be_visible()
    await expect(button(page, "Wall")).to_be_visible()
    await page.touchscreen.tap(*at)
    await board.shows(EMPTY)

    await page.reload()
    assert await room_code(page) != original
    await expect(page.get_by_label("Solver", exact=True)).to_have_value("astar")
    await expect(page.get_by_label("Speed")).to_have_value("2")
    await board.menu("Class controls…")
    await expect(page.get_by_role("checkbox", name="Lock the playhead")).to_be_checked()


async def test_the_teachers_solver_and_speed_outlast_a_pupils_run_and_a_reload(person, connect):
    teacher, room = await lesson(person)
    page = teacher.page
    await page.get_by_label("Solver", exact=True).select_option("dijkstra")
    await page.get_by_label("Speed").select_option("30")
    await (await joined(connect, room)).ok("solve", room=room, algorithm="dfs", speed=0.01)
    for _ in range(2):
        await teacher.says("Searching…")
        await expect(page.get_by_label("Solver", exact=True)).to_have_value("dijkstra")
        await expect(page.get_by_label("Speed")).to_have_value("30")
        await page.reload()


async def test_a_pupils_tap_leaves_a_locked_run_alone_until_the_teacher_ends_it(person):
    teacher, room = await lesson(person)
    pupil = await Board.join(await person(None), room)
    await teacher.menu("Class controls…")
    await teacher.switch("Lock the playhead")
    await teacher.press("Close", "Solve", "Skip to the end")
    await pupil.says("Path found, length 11")
    await pupil.drag((7, 7))
    await expect(pupil.page.get_by_role("alert")).to_contain_text("while the owner shows a search")
    await teacher.press("End the search, so that others can draw")
    await expect(button(pupil.page, "Wall")).to_be_visible()
    await pupil.drag((3, 0))
    await teacher.shows(["####..G.", *EMPTY[1:]])


async def test_the_forms_refuse_in_plain_words(person):
    board = await Board.start(await person(), "New maze")
    page = board.page
    await board.menu("Generate…")
    await page.get_by_label("Seed", exact=True).fill("-1")
    refusal = page.get_by_role("alert")
    await expect(refusal).to_have_text("Seed must be a whole number from 0 to 4,294,967,295.")
    await board.press("Close")
    await board.menu("Resize…")
    await page.get_by_label("Width").fill("1")
    await board.press("Resize")
    await expect(refusal).to_have_text("Width must be a whole number from 2 to 2,048.")
