"""A teacher at a desk, and pupils on phones."""

import asyncio
import csv
import sys
from subprocess import PIPE, STDOUT

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.e2e.conftest import SMALL_PHONE
from tests.e2e.mazes import READ_TILES, Board, button
from tests.e2e.pages import assert_fits, client_as
from tests.e2e.test_accessibility import audit as audit
from tests.games.maze.lesson.pupils import post
from tests.support.waiting import comes_to_be

ROWS = ["S...", "..#.", "...G"]


@pytest.fixture
def server(common_server):
    return common_server


@pytest.fixture
async def teacher(person, connect):
    """Their board, with its `room` and a protocol `client` of theirs."""
    board = Board(await person())
    board.client = await client_as(board.page, connect)
    board.room = await board.client.create("maze", rows=ROWS, playhead_locked=True)
    await board.client.join(board.room)
    await board.page.goto(f"/r/{board.room}")
    return board


@pytest.fixture
async def pupils(person, teacher):
    pages = [await person(f"/r/{teacher.room}", phone=True, name=name) for name in ("Ada", "Bo")]
    for page in pages:
        await page.set_viewport_size(SMALL_PHONE)
    await button(pages[0], "Draw").click()
    return [Board(page) for page in pages]


async def download(board, name, folder):
    async with board.page.expect_download() as started:
        await board.page.get_by_role("button", name=name).click()
    file = await started.value
    await file.save_as(path := folder / file.suggested_filename)
    return path


async def run(*command):
    process = await asyncio.create_subprocess_exec(*command, stdout=PIPE, stderr=STDOUT)
    return (await process.communicate())[0].decode()


async def lanes_show(board, *lanes):
    async def tiles():
        canvases = await board.page.locator(".maze-race canvas").all()
        return tuple([await canvas.evaluate(READ_TILES) for canvas in canvases[: len(lanes)]])

    await comes_to_be(tiles, lanes)


async def test_both_starters_enter_and_race_on_every_screen(teacher, pupils, tmp_path, audit):
    ada, bo = pupils
    await teacher.menu("Entries and races…")
    for pupil in pupils:
        await pupil.menu("Entries and races…")
        await pupil.press("Write a solver")
    await bo.press("JavaScript")
    await audit(bo.page, "starter")
    python, javascript = [
        await download(pupil, name, tmp_path)
        for pupil, name in ((ada, "solver.py"), (bo, "solver.mjs"))
    ]
    assert "'length': 5, 'visited': 6, 'optimal': True" in await run(sys.executable, python)
    assert "length: 5, visited: 6, optimal: true" in await run("node", javascript)
    first_draft = python.read_text()
    python.write_text(first_draft.replace("pop()", "pop(0)").replace('"DFS"', '"=<b>BFS"'))
    assert "'visited': 11" in await run(sys.executable, python)
    python.write_text(first_draft.replace("path.reverse()", ""))
    assert "so reverse it" in await run(sys.executable, python)

    names = teacher.page.get_by_role("rowheader")
    await expect(names).to_have_text(["DFS Ada", "DFS Bo", "=<b>BFS Ada"])
    await audit(teacher.page, "entries")
    table = (await download(teacher, "Download CSV", tmp_path)).read_text("utf-8-sig")
    assert list(csv.reader(table.splitlines()))[3][:5] == ["3", "Ada", "'=<b>BFS", "5", "11"]
    for pupil in pupils:
        await pupil.press("Close", "Close")

    for name in ("DFS Bo", "=<b>BFS Ada"):
        await teacher.page.get_by_role("checkbox", name=name).check()
    await teacher.press("A*", "Jump point search")
    await expect(button(teacher.page, "Dijkstra")).to_be_disabled()
    await teacher.press("Race these 4")
    await teacher.says("Race finished")
    await teacher.page.get_by_role("slider").fill("3")
    await bo.page.reload()
    for board in (teacher, *pupils):
        await board.says("Race paused")
        await expect(board.page.locator(".maze-caption p")).to_contain_text(["3 visited"] * 4)
        await lanes_show(board, ["S...", "o.#.", "o..G"], ["So..", "o.#.", "...G"])
        await assert_fits(board.page)
    await audit(bo.page, "race")
    await teacher.press("Skip to the end")
    await expect(bo.page.locator(".maze-caption strong")).to_have_text(["Cost 5"] * 4)

    await teacher.press("End race")
    await ada.shows(ROWS)
    await teacher.menu("Entries and races…")
    await expect(teacher.page.get_by_role("cell", name="old")).to_have_count(0)
    await teacher.press("Remove =<b>BFS", "Remove")
    await teacher.switch("Close entries")
    assert "closed entries" in await run("node", javascript)
    await ada.touch([(3, 0)])
    await expect(teacher.page.get_by_role("cell", name="old")).to_have_count(2)


async def test_an_entry_that_comes_back_to_a_tile_steps_backwards_too(server, teacher):
    path = [[0, 0], [1, 0], [2, 0], [3, 0], [3, 1], [3, 2]]
    await post(server, teacher.room, teacher.client, path=path, visited=[[1, 0], [1, 1], [1, 0]])
    await teacher.menu("Entries and races…")
    await teacher.page.get_by_role("checkbox", name="mine").check()
    await teacher.press("Watch it")
    await teacher.says("Race finished")
    await teacher.press("Step back", "Step back")
    await lanes_show(teacher, ["So..", "..#.", "...G"])


async def test_the_class_is_asked_and_sees_no_order_until_the_answer(teacher, pupils, audit):
    ada, bo = pupils
    await teacher.press("Solve")
    await teacher.says("Path found, length 5")
    await teacher.page.get_by_role("slider").fill("1")
    await expect(ada.page.get_by_role("region", name="Queue")).to_be_visible()
    await teacher.press("Ask the class")
    for board in (teacher, *pupils):
        await board.says("Which tile is next?")
        await expect(board.page.get_by_role("region", name="Queue")).to_have_count(0)

    await ada.touch([(3, 0)])
    await expect(teacher.page.get_by_text("1 has answered")).to_be_visible()
    await ada.touch([(0, 1)])
    await expect(ada.page.get_by_text("You chose (0,1).")).to_be_visible()
    await bo.canvas.focus()
    await bo.keys("ArrowRight ArrowDown Space")
    await expect(teacher.page.get_by_text("2 have answered")).to_be_visible()
    await bo.page.reload()
    await expect(bo.page.get_by_text("You chose (1,1).")).to_be_visible()
    await teacher.shows(["S+..", "+.#.", "...G"])
    await expect(teacher.page.locator(".maze-cursor")).to_have_count(0)

    await teacher.press("Reveal")
    await ada.says("You are right!")
    await bo.says("Not this time")
    await expect(teacher.page.get_by_text("1 of 2 was right")).to_be_visible()
    assert (await teacher.labels())[:2] == ["S|0 1|✓ _ _", "1|✓|1 1 _ _"]
    await audit(teacher.page, "answers")
    await assert_fits(bo.page)

    await teacher.press("Ask the next")
    await expect(ada.page.get_by_text("Breadth-first, after step 2")).to_be_visible()
    await expect(ada.page.get_by_text("0 have answered")).to_be_visible()
    await teacher.press("Withdraw")
    await ada.says("Paused")


async def test_a_search_is_taken_away(server, teacher, person, tmp_path, audit):
    await teacher.page.get_by_role("combobox", name="Solver").select_option("astar")
    await teacher.press("Solve")
    await teacher.says("Path found, length 5")
    await teacher.page.get_by_role("slider").fill("2")
    await teacher.menu("Export…")
    await teacher.page.get_by_role("button", name="Share the search…").click()
    link = await teacher.page.get_by_role("textbox", name="Link to step 2").input_value()
    frame = await teacher.page.get_by_role("textbox", name="Embed").input_value()
    with Image.open(await download(teacher, "Animated GIF", tmp_path)) as gif:
        assert gif.n_frames > 5

    reader, sockets = await person(None), []
    reader.on("websocket", sockets.append)
    await reader.goto(link)
    await expect(reader.get_by_text("A*: 2 tiles visited")).to_be_visible()
    await audit(reader, "embed")
    await button(reader, "Play").click()
    await Board(reader).says("Path found, length 5")
    await teacher.says("Paused")

    await teacher.client.ok("paint", room=teacher.room, cells=[[0, 2]], tile=0)
    await reader.reload()
    await expect(reader.get_by_text("The maze has changed")).to_be_visible()

    course = tmp_path / "course.html"
    course.write_text(frame)
    await reader.goto(course.as_uri())
    await button(reader.frame_locator("iframe"), "Skip to the end").click()
    await expect(reader.frame_locator("iframe").get_by_text("Path found")).to_be_visible()
    await reader.goto(f"{server.url}/r/0000000000/embed")
    await expect(reader.get_by_role("alert")).to_contain_text("does not exist")
    assert not sockets


async def test_jumps_are_drawn_and_costs_are_said_to_be_ignored(teacher):
    await teacher.client.ok("paint", room=teacher.room, cells=[[0, 2]], tile=5)
    await teacher.page.get_by_role("combobox", name="Solver").select_option("jps")
    await teacher.press("Solve")
    await expect(teacher.page.get_by_text("Jump point search, ignoring costs")).to_be_visible()
    await teacher.press("Skip to the end")
    await teacher.page.get_by_role("slider").fill("1")
    [(x, y)] = await teacher.centres([(0, 0.5)])
    is_arrow = """(canvas, [x, y]) => {
      const pen = canvas.getContext("2d"), box = canvas.getBoundingClientRect();
      const [red, green, blue] = pen.getImageData(x - box.x, y - box.y, 1, 1).data;
      const colour = getComputedStyle(canvas).getPropertyValue("--maze-frontier");
      return colour === `#${(red << 16 | green << 8 | blue).toString(16)}`;
    }"""
    await comes_to_be(lambda: teacher.canvas.evaluate(is_arrow, [x, y]), True)
