import asyncio
import signal

from playwright.async_api import expect

from tests.e2e.mazes import Board
from tests.e2e.pages import assert_fits, room_code

EMPTY = ["......G.", *["........"] * 6, "..S....."]
RECORD_TEXT = """() => {
  const {fillText, drawImage} = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...rest) {
    window.written = [];
    drawImage.apply(this, rest);
  };
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    written.push([text, x / this.canvas.width, y / this.canvas.height]);
    fillText.call(this, text, x, y);
  };
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def test_two_draw_while_a_third_joins_during_the_solve(person):
    ann = await Board.start(await person(), "Shortest path", 8)
    link = f"/r/{await room_code(ann.page)}"
    bob = Board(await person(link), 8)
    cat = Board(await person(), 8)
    await button(bob.page, "Draw").click()
    await expect(button(bob.page, "Solve")).to_be_visible()
    await bob.page.reload()
    await expect(button(bob.page, "Solve")).to_be_visible()

    await asyncio.gather(ann.drag((0, 5), (6, 5)), bob.drag((7, 2), (1, 2)))
    await bob.drag((6, 0), (5, 4))
    drawn = [*["........"] * 2, ".#######", "........", ".....G..", "#######.", *EMPTY[6:]]
    await ann.shows(drawn)
    await bob.shows(drawn)

    await ann.page.get_by_label("Speed").select_option("2")
    await button(ann.page, "Solve").click()
    await bob.says("Searching…")
    await cat.page.goto(link)
    await cat.says("Searching…")
    await button(cat.page, "Watch").click()

    pictures = set()
    for board in (ann, bob, cat):
        await board.says("Path found, length 10")
        await board.tiles()
        pictures.add(await board.canvas.evaluate("(canvas) => canvas.toDataURL()"))
    assert len(pictures) == 1

    await cat.drag((4, 4))
    await expect(cat.page.get_by_role("alert")).to_contain_text("You are watching")
    await bob.drag((0, 5))
    await cat.shows([*drawn[:5], ".######.", *drawn[6:]])


async def test_the_shortest_path_classic_labels_every_tile(person):
    board = await Board.start(await person(), "Shortest path", 8)
    await board.shows(EMPTY)
    await board.page.evaluate(RECORD_TEXT)
    for tile in [(5, 0), (5, 1), (3, 3), (3, 3), (2, 7)]:
        await board.drag(tile)
    await board.says("Path found, length 11")

    await board.tiles()
    labels = [[""] * 8 for _ in range(8)]
    for text, x, y in await board.page.evaluate("written"):
        labels[int(y * 8)][int(x * 8)] += text
    assert [" ".join(row) for row in labels] == [
        "9 8 7 8 9 N G11 12",
        "8 7 6 7 8 N 10 11",
        "7 6 5 6 7 8 9 10",
        "6 5 4 5 6 7 8 9",
        "5 4 3 4 5 6 7 8",
        "4 3 2 3 4 5 6 7",
        "3 2 1 2 3 4 5 6",
        "2 1 S0 1 2 3 4 5",
    ]


async def test_the_stack_walk_classic_on_a_phone(person):
    board = await Board.start(await person(phone=True, dark=True), "Stack walk", 10)
    await expect(board.page.get_by_label("Speed")).to_have_value("10")
    await board.touch([(0, 1)])
    await board.says("Path found, length 16")
    await assert_fits(board.page)
    await board.shows(
        [
            "##########",
            "Soo#######",
            "##o#######",
            "##oooo####",
            "##.##o####",
            "##.#ooo###",
            "#####o####",
            "#####ooo##",
            "#######ooG",
            "##########",
        ]
    )
    await board.touch([(8, 8)])
    await board.touch([(0, 1)])
    await board.says("No path")


async def test_a_fast_finger_leaves_no_hole_and_two_fingers_draw_nothing(person):
    board = await Board.start(await person(phone=True), "Shortest path", 8)
    await board.touch([(0, 0)], [(3, 3)])
    await board.touch([(6, 4)], [(6, 4), (6, 6)])
    await board.shows(["#.....G.", "##......", ".##.....", "..##....", *EMPTY[4:]])


async def test_the_keyboard_draws_places_and_solves(person):
    board = await Board.start(await person(), "Shortest path", 8)
    await board.canvas.focus()
    keys = "ArrowUp Space ArrowUp g ArrowLeft Shift+ArrowUp ArrowUp s Space"
    for key in keys.split():
        await board.page.keyboard.press(key)
    await board.says("Path found, length 3")
    await expect(board.page.get_by_role("log")).to_contain_text("1, 3: start")
    walls = [(x, y) for y, row in enumerate(await board.tiles()) for x in range(8) if row[x] == "#"]
    assert walls == [(1, 4), (1, 5), (2, 6)]


async def test_an_edit_shows_before_its_answer_and_is_taken_back_if_refused(person, server):
    board = await Board.start(await person(), "Shortest path", 8)
    server.send_signal(signal.SIGSTOP)
    await board.drag((0, 1), (2, 1))
    await board.drag((2, 7), (6, 0))
    await board.shows(["......S.", "###.....", *["........"] * 6])
    server.send_signal(signal.SIGCONT)
    await expect(board.page.get_by_role("alert")).to_contain_text("a tile of their own")
    await board.shows([EMPTY[0], "###.....", *EMPTY[2:]])


async def test_the_owner_lists_a_maze(person):
    owner = (await Board.start(await person(name="Ann"), "New maze", 17)).page
    await owner.get_by_label("List publicly").click()
    await expect(owner.get_by_label("List publicly")).to_be_checked()

    visitor = await person()
    await visitor.get_by_role("link", name="17×17 maze Ann").click()
    await expect(button(visitor, "Watch")).to_be_visible()
    await expect(visitor.get_by_label("List publicly")).to_have_count(0)
