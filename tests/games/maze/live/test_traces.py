"""The node's budget for solved traces."""

from gridhall.games.maze.grid import Grid
from gridhall.games.maze.live import traces
from gridhall.games.maze.live.steps import PAGE_STEPS, solve_in_pages
from gridhall.games.maze.solvers.algorithms import solve
from tests.games.maze.live.test_runs import in_new_maze, streamed
from tests.support.tuned import tuned


def test_spare_traces_go_first_and_then_the_pages_that_are_wanted_last(monkeypatch):
    def pages():
        return solve_in_pages(Grid.blank(256, 256), "bfs", False, False).pages

    monkeypatch.setattr(traces, "BUDGET_BYTES", 9 * 4 * PAGE_STEPS)
    budget, spare, early, late = traces.Traces(), pages(), pages(), pages()
    budget.add("spare", spare, lambda: [])
    budget.add("early", early, lambda: [0])
    assert (len(spare), len(early)) == (0, 8)
    budget.add("late", late, lambda: [3 * PAGE_STEPS + 1])
    assert {0, 1, 2} <= early.keys() <= {0, 1, 2, 3, 4}
    assert {3, 4, 5} <= late.keys() <= {3, 4, 5, 6, 7}
    assert budget.size == sum(page.size for page in [*early.values(), *late.values()])
    assert budget.size <= traces.BUDGET_BYTES


async def test_with_no_memory_to_spare_every_step_and_label_still_arrives(start_server, connect):
    ann = await connect(start_server(program=tuned({"games.maze.live.traces.BUDGET_BYTES": 0})))
    room = await in_new_maze(ann, width=150, height=150)
    run = (await ann.ok("solve", room=room, algorithm="dijkstra", speed=0.001))["run"]
    for step in (100, PAGE_STEPS + 7, 150 * 150):
        await ann.ok("cue", room=room, run=run, step=step, playing=False)
        await ann.expect("steps", where=lambda m, n=step: m["first"] + len(m["visited"]) // 4 == n)
    assert (await ann.expect("solved"))["length"] == 298
    expected = solve(Grid.blank(150, 150), "dijkstra")
    assert streamed(ann, run) == list(expected.visited)
    assert streamed(ann, run, "reached") == list(expected.labels.tiles)
    assert streamed(ann, run, "made") == list(expected.labels.made[1:])


async def test_a_large_solve_tells_its_progress(connect):
    ann = await connect()
    room = await in_new_maze(ann, width=2048, height=2048)
    run = (await ann.ok("solve", room=room, algorithm="bidirectional", diagonal=True))["run"]
    await ann.expect("progress", run=run, waiting=False, where=lambda m: 0 < m["done"] < 1)
