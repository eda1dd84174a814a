"""`gridhall` with other values for some constants, so that no test races a short timeout."""

import json
import sys
from importlib import import_module


def tuned(constants):
    """Python's arguments for this program. Each key is a dotted name below `gridhall`."""
    return __file__, json.dumps(constants)


if __name__ == "__main__":
    for path, value in json.loads(sys.argv.pop(1)).items():
        module_name, _, name = path.rpartition(".")
        module = import_module(f"gridhall.{module_name}")
        assert hasattr(module, name), f"there is no {path}"
        setattr(module, name, value)
    import_module("gridhall.cli.main").main()
