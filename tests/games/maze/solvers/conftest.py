import pytest

from gridhall.games.maze import solvers
from gridhall.games.maze.solvers.containers import COMPILED
from tests.support.uncompiled import imported, imported_from_source

NAMES = (
    *("containers", "labeller", "search", "breadth_first", "best_first", "level_by_level"),
    *("ring_by_ring", "jump_points", "algorithms"),
)


@pytest.fixture(params=["compiled", "interpreted"], scope="session")
def form(request):
    if request.param == "interpreted":
        return imported_from_source(solvers, NAMES)
    if not COMPILED:
        pytest.skip("there was no C compiler at installation")
    return imported(solvers, NAMES)


@pytest.fixture(scope="session")
def solve(form):
    return form.algorithms.solve
