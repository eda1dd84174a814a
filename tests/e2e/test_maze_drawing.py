import pytest
from playwright.async_api import expect

from tests.e2e.mazes import EMPTY, Board, button
from tests.e2e.pages import assert_fits, connected, room_code
from tests.e2e.relay import Relay
from tests.support.waiting import eventually


@pytest.fixture
def server(common_server):
    return common_server


async def test_a_fast_finger_leaves_no_hole_and_two_fingers_only_pan_and_zoom(person):
    page = await person(None, phone=True)
    relay = await Relay.on(page)
    await page.goto("/")
    board = await Board.start(page, "Shortest path")
    await assert_fits(page)
    whole = await board.view()

    await board.touch([(3, 4)], [(3, 4), (5, 4)], [(2, 4), (6, 4)])
    zoomed = await board.view()
    assert zoomed["tile"] == pytest.approx(2 * whole["tile"], abs=1)
    await board.touch([(4, 3)], [(4, 3), (4, 5)], [(5, 3), (5, 5)])
    assert (await board.view())["left"] == pytest.approx(zoomed["left"] + zoomed["tile"], abs=8)
    await board.press("Show the whole maze")
    assert not relay.sent("paint")

    await board.touch([(0, 0)], [(3, 3)])
    await board.shows(["#.....G.", "##......", ".##.....", "..##....", *EMPTY[4:]])


async def test_an_oblong_maze_keeps_its_axes_through_every_tool_and_a_resize(person, connect):
    room = await (await connect()).create("maze", width=9, height=5)
    board = await Board.join(await person(None), room)
    await board.press("Rectangle")
    await board.drag((1, 1), (8, 4), (4, 3))
    await board.press("Line")
    await board.drag((8, 0), (0, 4), (6, 0))
    await board.press("Rectangle", "Cost", "Cost 5")
    await board.drag((6, 2), (7, 3))
    await board.press("Rectangle", "Erase")
    await board.drag((2, 1), (3, 1))
    await board.press("More tools", "Add or remove goals")
    await board.drag((0, 4))
    await board.press("More tools", "Place the start")
    await board.drag((7, 0))
    await board.shows(["......#S#", ".#..#....", ".#..#.oo.", ".####.oo.", "G.......G"])
    assert (await board.labels())[2] == "_ _ _ _ _ _ 5 5 _"

    await board.menu("Resize…")
    await board.page.get_by_label("Height").fill("7")
    await board.press("Resize")
    await board.menu("Clear the board")
    await board.shows([".......S.", *["........."] * 3, "G.......G", *["........."] * 2])


async def test_the_wheel_zooms_into_the_largest_maze_where_it_points(person, connect):
    watcher = await connect()
    room = await watcher.create("maze", width=2048, height=2048)
    await watcher.join(room)
    board = await Board.join(await person(None), room)
    [pointer] = await board.centres([(1500, 300)])
    await board.page.mouse.move(*pointer)
    await board.page.mouse.wheel(0, -1500)

    async def zoomed_in():  # The browser may handle a wheel some frames later.
        return (await board.view())["tile"] > 15

    await eventually(zoomed_in)
    await board.page.mouse.click(*pointer)
    [[x, y]] = (await watcher.expect("event", name="painted"))["cells"]
    assert (x, y) == pytest.approx((1500, 300), abs=4)

    await board.drag((x + 2, y + 1))
    assert (await watcher.expect("event", name="painted"))["cells"] == [[x + 2, y + 1]]
    await board.keys("0")
    assert (await board.view())["tile"] < 1


async def test_undo_takes_a_whole_stroke_and_spares_the_work_of_others(person):
    ann = await Board.start(await person(name="Ann"), "Shortest path")
    bob = await Board.join(await person(None), await room_code(ann.page))
    await ann.drag((0, 2), (7, 2), (7, 3))
    await bob.shows([*EMPTY[:2], "########", ".......#", *EMPTY[4:]])
    await expect(bob.page.locator(".maze-cursor")).to_have_text("Ann")
    await expect(button(bob.page, "Undo")).to_be_disabled()
    await bob.drag((3, 2))
    await bob.drag((3, 1), (3, 3))
    crossed = [EMPTY[0], "...#....", "########", "...#...#", *EMPTY[4:]]
    await ann.shows(crossed)

    await ann.keys("Control+z")
    await bob.shows([EMPTY[0], *["...#...."] * 3, *EMPTY[4:]])
    await ann.keys("Control+Shift+z")
    await bob.shows(crossed)


async def test_strokes_show_at_once_and_arrive_once_after_a_lost_connection(person, connect):
    watcher = await connect()
    room = await watcher.create("maze", rows=EMPTY)
    await watcher.join(room)
    page = await person(None)
    relay = await Relay.on(page)
    board = await Board.join(page, room)

    relay.lose = lambda message: True
    await board.drag((0, 1))
    await watcher.expect("event", name="painted")
    await watcher.ok("paint", room=room, cells=[[0, 1]], tile=1)
    await relay.cut()
    await board.drag((0, 2), (2, 2))
    await board.drag((2, 7), (6, 0))
    await board.shows(["......o.", "o.......", "ooo.....", *["........"] * 5])  # Pale, as unsent.

    relay.lose = lambda message: False
    await relay.cut()
    await expect(page.get_by_role("alert")).to_contain_text("a tile of their own")
    await board.shows([*EMPTY[:2], "###.....", *EMPTY[3:]])


async def test_a_reconnect_takes_the_right_to_draw_only_from_who_has_lost_it(person, connect):
    owner = await connect()
    room = await owner.create("maze", rows=EMPTY)
    await owner.join(room)
    page = await person(None)
    relay = await Relay.on(page)
    board = await Board.join(page, room)

    # The page comes back as a spectator first, and hears of a player's rights a little later.
    relay.lose = lambda message: message["type"] == "rights" and message["role"] == "player"
    await relay.cut()
    await relay.until_sent("join", 4)
    await connected(page)
    await board.drag((0, 1))
    painted = await owner.expect("event", name="painted")

    relay.refuse = lambda request: "unavailable"
    await relay.cut()
    await owner.ok("remove", room=room, user=painted["user"])
    relay.refuse = lambda request: None
    await expect(button(page, "Wall")).to_have_count(0)


async def test_the_keyboard_draws_places_and_solves(person):
    board = await Board.start(await person(), "Shortest path")
    await board.canvas.focus()
    await board.keys("ArrowUp Space ArrowUp g ArrowLeft Shift+ArrowUp ArrowUp s Space")
    await board.says("Path found, length 3")
    await expect(board.page.get_by_role("log")).to_contain_text("1, 3: start")

    await board.keys("ArrowUp r")
    await board.page.keyboard.down("Shift")
    await board.keys("ArrowUp ArrowUp ArrowRight ArrowRight")
    await board.page.keyboard.up("Shift")
    await button(board.page, "Maze menu").focus()
    await board.shows(
        [
            ".###....",
            ".#.#....",
            ".###....",
            ".S......",
            ".#......",
            ".#G.....",
            "..#.....",
            "." * 8,
        ]
    )
    await board.keys("Enter ArrowDown ArrowDown ArrowDown ArrowDown Enter")
    await board.shows([*["." * 8] * 3, ".S......", "." * 8, "..G.....", *["." * 8] * 2])
