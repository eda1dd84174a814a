"""`gridhall` with scripts that see Redis's clock moved by the seconds in the key `step`.

Setting the machine's own clock would take root. Its arguments are a script, with its own.
"""

import runpy
import sys

from gridhall.store import script

TIME = "redis.call('TIME')"
STEPPED = f"{{{TIME}[1] + (redis.call('GET', 'step') or 0), {TIME}[2]}}"

if __name__ == "__main__":
    read = script._source
    script._source = lambda name: read(name).replace(TIME, f"({STEPPED})")
    del sys.argv[0]
    runpy.run_path(sys.argv[0], run_name="__main__")
