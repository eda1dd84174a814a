import asyncio

import pytest
from playwright.async_api import expect

from tests.e2e.mazes import EMPTY, Board, button
from tests.e2e.pages import assert_fits, room_code, unfold


@pytest.fixture
def server(common_server):
    return common_server


async def test_two_draw_while_a_third_joins_during_the_solve(person, connect):
    ann = await Board.start(await person(), "Shortest path")
    room = await room_code(ann.page)
    link = f"/r/{room}"
    bob = Board(await person(link))
    cat = Board(await person())
    await button(bob.page, "Draw").click()
    await expect(button(bob.page, "Solve")).to_be_visible()
    await bob.page.reload()
    await expect(button(bob.page, "Solve")).to_be_visible()

    await asyncio.gather(ann.drag((0, 5), (6, 5)), bob.drag((7, 2), (1, 2)))
    await bob.drag((6, 0), (5, 4))
    drawn = [*["........"] * 2, ".#######", "........", ".....G..", "#######.", *EMPTY[6:]]
    await ann.shows(drawn)
    await bob.shows(drawn)

    # Slower than the page offers, so that the search waits for the third.
    conductor = await connect()
    await conductor.join(room)
    await conductor.ok("solve", room=room, algorithm="bfs", speed=0.001)
    await bob.says("Searching…")
    await cat.page.goto(link)
    await cat.says("Searching…")
    await button(cat.page, "Watch").click()
    await ann.page.get_by_label("Speed").select_option("10")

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


async def test_a_reload_in_the_first_frame_keeps_the_choice_to_draw(person, connect):
    room = await (await connect()).create("maze", rows=EMPTY)
    page = await person(f"/r/{room}")
    await expect(button(page, "Draw")).to_be_visible()
    # Whatever the page puts off until after the next frame now never happens.
    await page.evaluate("() => { requestAnimationFrame = setTimeout = () => 0; }")
    await button(page, "Draw").click()
    await expect(button(page, "Solve")).to_be_visible()

    await page.reload()
    await expect(button(page, "Solve")).to_be_visible()


async def test_the_shortest_path_classic_labels_every_tile(person):
    board = await Board.start(await person(), "Shortest path")
    await board.shows(EMPTY)
    await expect(board.page.get_by_label("Speed")).to_have_value("30")
    for tile in [(5, 0), (5, 1), (3, 3), (3, 3), (2, 7)]:
        await board.drag(tile)
    await board.says("Path found, length 11")

    assert await board.labels() == [
        "9 8 7 8 9 N G|11 12",
        "8 7 6 7 8 N 10 11",
        "7 6 5 6 7 8 9 10",
        "6 5 4 5 6 7 8 9",
        "5 4 3 4 5 6 7 8",
        "4 3 2 3 4 5 6 7",
        "3 2 1 2 3 4 5 6",
        "2 1 S|0 1 2 3 4 5",
    ]


async def test_the_stack_walk_classic_on_a_phone(person):
    board = await Board.start(await person(phone=True, dark=True), "Stack walk")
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


async def test_the_owner_titles_and_lists_a_maze(person):
    board = await Board.start(await person(name="Ann"), "New maze")
    await board.menu("Give it a title…")
    await board.page.keyboard.type("<b>Week 2</b>\n")
    await expect(board.page).to_have_title("<b>Week 2</b> · gridhall")
    await board.menu("Class controls…")
    await board.switch("List publicly")

    visitor = Board(await unfold(await person(), "watch"))
    # The common server may list other mazes.
    card = visitor.page.locator(f"a[href='/r/{await room_code(board.page)}']")
    await card.and_(visitor.page.get_by_role("link", name="<b>Week 2</b> Ann")).click()
    await expect(button(visitor.page, "Watch")).to_be_visible()
    await button(visitor.page, "Maze menu").click()
    await expect(button(visitor.page, "Export…")).to_be_visible()
    await expect(button(visitor.page, "Class controls…")).to_have_count(0)


async def test_a_board_that_comes_again_replaces_what_was_drawn_on_it(person, connect):
    ann = await connect()
    room = await ann.create("maze", rows=["S..", "..G"])
    await ann.join(room)
    board = await Board.join(await person(None), room)
    await ann.ok("paint", room=room, cells=[[1, 0]], tile=0)
    await board.shows(["S#.", "..G"])
    await ann.ok("clear", room=room)
    await board.shows(["S..", "..G"])
    await ann.ok("resize", room=room, width=2, height=3)
    await board.shows(["S.", ".G", ".."])
    await ann.ok("place", room=room, start=[0, 2])
    await board.shows(["..", ".G", "S."])
