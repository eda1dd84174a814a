"""Importing the source of modules that have been compiled."""

import sys
from importlib import import_module
from importlib.machinery import FileFinder, SourceFileLoader
from types import SimpleNamespace
from unittest.mock import patch


def imported(package, names):
    return SimpleNamespace(**{name: import_module(f"{package.__name__}.{name}") for name in names})


def imported_from_source(package, names):
    """Second copies, which refer to each other and which nothing else sees."""
    [folder] = package.__path__
    only_source = {folder: FileFinder(folder, (SourceFileLoader, [".py"]))}
    imported(package, names)
    with (
        patch.dict(sys.modules),
        patch.dict(sys.path_importer_cache, only_source),
        patch.dict(vars(package)),
    ):
        for name in names:
            del sys.modules[f"{package.__name__}.{name}"]
            delattr(package, name)
        modules = imported(package, names)
    assert all(module.__file__.endswith(".py") for module in vars(modules).values())
    return modules
