import io
import re
import textwrap
import zlib

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.e2e.mazes import EMPTY, Board, button
from tests.e2e.pages import drop_in_the_first_frame
from tests.games.maze.formats.reading import saved as saved_as
from tests.games.maze.formats.writing import COURSE, maze, painted

DROP = """(bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "dropped"));
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


@pytest.fixture
def server(common_server):
    return common_server


async def test_a_one_bit_png_is_previewed_imported_exported_and_undone(person):
    rows = ["#.#####", "#.....#", "#####.#"]
    image, png = Image.new("1", (7, 3)), io.BytesIO()
    image.putdata([mark == "." for mark in "".join(rows)])
    image.save(png, "PNG")
    board = await Board.start(await person(), "Shortest path")
    await board.menu("Import…")
    async with board.page.expect_file_chooser() as chooser:
        await board.press("Choose a file")
    file = {"name": "maze.png", "mimeType": "image/png", "buffer": png.getvalue()}
    await (await chooser.value).set_files(file)
    await expect(board.page.get_by_role("figure")).to_have_text("7×3 maze")
    await board.shows(EMPTY)
    await board.press("Replace board")
    imported = ["#S#####", "#.....#", "#####G#"]
    await board.shows(imported)

    await board.menu("Export…")
    saved = {}
    for name in ("Text", "Moving AI .map", "PNG image"):
        async with board.page.expect_download() as started:
            await board.page.get_by_role("button", name=name).click()
        download = await started.value
        saved[download.suggested_filename] = (await download.path()).read_bytes()
    assert saved["maze.txt"].decode().split() == imported
    assert b"height 3\nwidth 7" in saved["maze.map"]
    assert Image.open(io.BytesIO(saved["maze.png"])).size == (7, 3)
    await board.press("Close", "Undo")
    await board.shows(EMPTY)


async def test_bad_files_are_refused_and_pasted_text_offers_its_other_reading(person):
    board = await Board.start(await person(phone=True), "Shortest path")
    await board.page.evaluate(DROP, 16 * 2**20 + 1)
    await expect(board.page.get_by_role("alert")).to_contain_text("16 MiB")
    await board.page.evaluate(DROP, list(b"type octile\nheight 2\nwidth 3\nmap\n...\n.?.\n"))
    await expect(board.page.get_by_role("alert")).to_contain_text("ine 6")
    await expect(button(board.page, "Replace board")).to_be_disabled()
    await board.press("Close")
    await board.shows(EMPTY)

    await board.page.evaluate(PASTE, "#####\n#S-G#\n#...#\n#####\n")
    await board.press("Replace board")
    await expect(board.page.get_by_role("dialog")).to_have_count(0)
    await expect(board.canvas).to_have_accessible_name(re.compile("5 by 4"))
    [_, first, *_] = await board.tiles()
    await board.page.evaluate(PASTE, "#####\n#S-G#\n#...#\n#####\n")
    await board.page.get_by_role("radio", checked=False).first.click()
    await board.press("Replace board")
    [other] = {"#S.G#", "#S#G#"} - {first}
    await board.shows(["#####", other, "#...#", "#####"])


async def test_the_preview_tells_each_guess_and_offers_a_choice_for_each_doubt(person):
    board = await Board.start(await person(phone=True), "Shortest path")
    dialog = board.page.get_by_role("dialog")
    picture = painted(maze(5, 3, seed=1), 30, 30, COURSE, line=2, paper="black")
    await board.page.evaluate(DROP, list(saved_as(picture)))
    await expect(board.page.get_by_role("figure")).to_have_text("11×7 maze")
    await expect(dialog).to_contain_text("A block is 30 pixels wide.")
    await board.page.get_by_label("Dark pixels are walls.").click()
    await expect(board.page.get_by_role("figure")).to_have_text("330×210 maze")
    await board.press("Close")

    await board.page.evaluate(PASTE, "#####\n#a@-#\n#@.b#\n#####\n")
    await expect(dialog).to_contain_text("“a” was taken for the start.")
    await board.page.get_by_label("Only the commonest").click()
    await board.page.get_by_label("Dashes and bars are walls.").click()
    await board.press("Replace board")
    await board.shows(["#####", "#S.##", "#..G#", "#####"])


async def test_a_file_dropped_in_the_first_frame_is_previewed(person):
    page = await person(None)
    await drop_in_the_first_frame(page, ".maze-stage", "S.#\n..G\n")
    await page.goto("/")
    await button(page, "New maze").click()
    await expect(page.get_by_role("figure")).to_have_text("3×2 maze")


async def test_a_seed_generates_the_maze_that_the_server_gives_for_it(person, connect):
    board = await Board.start(await person(), "New maze")
    await board.menu("Generate…")
    await board.page.get_by_label("Method").select_option("prim")
    await board.page.get_by_label("Width").fill("9")
    await board.page.get_by_label("Seed", exact=True).fill("7")
    await board.press("Replace board")

    recipe = {"generator": "prim", "width": 9, "height": 17, "seed": 7}
    made = (await (await connect()).ok("generate_maze", **recipe))["board"]
    marks = ["#."[tile] for tile in zlib.decompress(made["tiles"])]
    for mark, (x, y) in zip("SG", [made["start"], *made["goals"]], strict=True):
        marks[y * 9 + x] = mark
    await board.shows(textwrap.wrap("".join(marks), 9))
