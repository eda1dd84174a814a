import sys
from importlib import import_module
from importlib.machinery import FileFinder, SourceFileLoader
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from gridhall.games.gomoku.engine import search
from gridhall.games.gomoku.engine.search.speed import IS_COMPILED

NAMES = ("position", "searcher", "prover", "alpha_beta", "master", "analyst")


def imported():
    return SimpleNamespace(**{name: import_module(f"{search.__name__}.{name}") for name in NAMES})


@pytest.fixture(scope="session")
def compiled():
    if not IS_COMPILED:
        pytest.skip("there was no C compiler at installation")
    return imported()


@pytest.fixture(scope="session")
def interpreted():
    [folder] = search.__path__
    only_source = {folder: FileFinder(folder, (SourceFileLoader, [".py"]))}
    imported()
    with (
        patch.dict(sys.modules),
        patch.dict(sys.path_importer_cache, only_source),
        patch.dict(vars(search)),
    ):
        for name in NAMES:
            del sys.modules[f"{search.__name__}.{name}"]
        modules = imported()
    assert modules.prover.__file__.endswith(".py")
    return modules


@pytest.fixture(params=["compiled", "interpreted"], scope="session")
def form(request):
    return request.getfixturevalue(request.param)
