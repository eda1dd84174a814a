import shutil
from pathlib import Path

import pytest

from gridhall.store.private.conda_forge import install_once


@pytest.fixture(scope="session")
def program():
    """Finds a program on PATH, else takes conda-forge's package of the same name."""

    def find(name):
        if on_path := shutil.which(name):
            return Path(on_path)
        return install_once(name, "", lambda: print(f"Installing {name}")) / "bin" / name

    return find
