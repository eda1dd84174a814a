import pytest

from gridhall.games.gomoku.engine import search
from gridhall.games.gomoku.engine.search.speed import IS_COMPILED
from tests.support.uncompiled import imported, imported_from_source

NAMES = ("position", "searcher", "prover", "alpha_beta", "master", "analyst")


@pytest.fixture(scope="session")
def compiled():
    if not IS_COMPILED:
        pytest.skip("there was no C compiler at installation")
    return imported(search, NAMES)


@pytest.fixture(scope="session")
def interpreted():
    return imported_from_source(search, NAMES)


@pytest.fixture(params=["compiled", "interpreted"], scope="session")
def form(request):
    return request.getfixturevalue(request.param)
