import re

from playwright.async_api import expect

from tests.e2e.mazes import Board
from tests.support.waiting import eventually


async def test_long_work_shows_its_progress_and_stops_with_its_dialog(server, person, connect):
    room = await (await connect(server)).create("maze", width=2048, height=2048)
    board = await Board.join(await person(None), room)
    await board.switch("Diagonals")
    await board.press("Compare solvers")
    await expect(board.page.get_by_role("progressbar")).to_be_visible()
    await board.page.keyboard.press("Escape")
    await eventually(lambda: server.metric('gridhall_refusals_total{code="cancelled"}'))

    await board.page.get_by_label("Solver", exact=True).select_option("bidirectional")
    await board.press("Solve")
    await expect(board.page.get_by_text(re.compile(r"Working… \d+%"))).to_be_visible()
