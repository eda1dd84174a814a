"""The program that `tuned()` names."""

import json
import os
import sys
from importlib import import_module
from runpy import run_module

VARIABLE = "TUNED_CONSTANTS"


def set_constants():
    by_command, given = json.loads(os.environ[VARIABLE])
    for path, value in (by_command.get(sys.argv[1], {}) | given).items():
        module_name, _, name = path.rpartition(".")
        module = import_module(f"gridhall.{module_name}")
        assert hasattr(module, name), f"there is no {path}"
        if value is not None:
            setattr(module, name, value)


if __name__ == "__main__":
    os.environ[VARIABLE] = sys.argv.pop(1)
    set_constants()
    run_module(os.environ.get("TUNED_PROGRAM", "gridhall"), run_name="__main__")
elif "--workers" in sys.argv:  # Each worker is a new Python, which imports this file first.
    set_constants()
