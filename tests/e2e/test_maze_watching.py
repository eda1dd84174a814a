import pytest
from playwright.async_api import expect

from tests.e2e.mazes import EMPTY, Board, button
from tests.e2e.pages import room_code


@pytest.fixture
def server(common_server):
    return common_server


def frontier(board, name):
    return board.page.get_by_role("region", name=name, exact=True).get_by_role("listitem")


async def test_two_share_a_playhead_that_steps_both_ways(person, connect):
    room = await (await connect()).create("maze", rows=["S...", "....", "...G"])
    ann = await Board.join(await person(None), room)
    bob = await Board.join(await person(None, phone=True), room)
    await ann.press("Solve", "Skip to the end")
    await bob.says("Path found, length 5")

    await ann.page.get_by_role("slider").fill("3")
    await bob.says("Paused")
    await bob.shows(["So+.", "o+..", "+..G"])
    await expect(frontier(bob, "Queue")).to_have_text(["(2,0) g=2", "(1,1) g=2", "(0,2) g=2"])
    await bob.press("Step back")
    await ann.shows(["So+.", "++..", "...G"])
    assert await ann.labels() == ["S|0 1 2 _", "1 2 _ _", "_ _ _ G"]
    await ann.keys(". .")
    await bob.shows(["Soo+", "o++.", "+..G"])
    await bob.press("Play")
    await ann.says("Path found, length 5")

    await ann.page.get_by_label("Solver", exact=True).select_option("dfs")
    await ann.press("Solve")
    await expect(ann.page.get_by_role("region", name="Stack", exact=True)).to_be_visible()
    await ann.page.get_by_role("slider").fill("2")
    await expect(frontier(bob, "Stack")).to_have_text(["(2,0)", "(1,1)", "(0,1)"])


async def test_astar_goes_round_costly_ground_and_the_table_compares(person, connect):
    author = await connect()
    room = await author.create("maze", rows=["S..G", "...."])
    await author.join(room)
    await author.ok("paint", room=room, cells=[[1, 0], [2, 0]], tile=9)
    board = await Board.join(await person(None), room)
    await board.press("Solve")
    await board.says("Path: 3 steps, cost 19")
    await expect(board.page.get_by_text("Breadth-first, ignoring costs")).to_be_visible()

    await board.press("Compare solvers")
    rows = board.page.get_by_role("row")
    await expect(rows).to_have_count(8)
    await expect(rows.filter(has_text="A*").get_by_role("cell")).to_have_text(["5", "6", ""])
    await board.press("Watch A*")
    await board.says("Path: 5 steps, cost 5")
    assert (await board.labels())[1] == "5|1+4 5|2+3 5|3+2 5|4+1"
    await board.switch("Diagonals")
    await board.press("Compare solvers")
    await expect(rows.filter(has_text="Dijkstra")).to_contain_text("3.83")


async def test_a_clear_ends_the_animation_and_the_next_solves_are_whole(person):
    board = await Board.start(await person(), "Shortest path")
    late = Board(await person(f"/r/{await room_code(board.page)}"))
    await board.drag((0, 3), (6, 3))
    await board.page.get_by_label("Speed").select_option("2")
    await board.press("Solve")
    await late.says("Searching…")
    await board.menu("Clear the board")
    for each in (board, late):
        await each.shows(EMPTY)
        await expect(each.page.get_by_role("slider")).to_have_count(0)

    await board.page.get_by_label("Speed").select_option("At once")
    await board.press("Solve")
    await board.says("Path found, length 11")
    first = await board.labels()
    await board.page.get_by_role("slider").fill("1")
    await late.says("Paused")
    await board.press("Solve")
    await late.says("Path found, length 11")
    assert await late.labels() == first


async def test_a_live_maze_solves_after_each_edit_even_with_an_end_put_in_a_wall(person):
    board = await Board.start(await person(phone=True), "Shortest path")
    await board.press("Solver options")
    await board.switch("Live")
    await board.press("Close")
    await board.says("Path found, length 11")
    await board.touch([(0, 3)], [(7, 3)])
    await board.says("No path")
    await board.touch([(6, 0)], [(2, 3)])
    await board.says("Path found, length 4")
    await expect(button(board.page, "Play")).to_be_in_viewport()
