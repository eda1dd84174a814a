import os
import subprocess
import sys

import pytest

from gridhall import sdk
from tests.support.tuned import tuned


@pytest.fixture
async def ann(common_server):
    async with sdk.connect(common_server.url, name="Ann") as client:
        yield client


@pytest.fixture
def launch(tmp_path):
    """Starts a command that keeps running. `said()` gives its output so far."""
    started = []

    def launch(*arguments, stdout=None, program=None, **environment):
        path = tmp_path / f"output{len(started)}"
        with path.open("w") as output:
            process = subprocess.Popen(
                [sys.executable, *(program or tuned()), *map(str, arguments)],
                stdin=subprocess.DEVNULL,
                stdout=stdout or output,
                stderr=output,
                env=os.environ | environment,
            )
        process.said = path.read_text
        started.append(process)
        return process

    yield launch
    for process in started:
        process.kill()
        process.wait()
    for process in started:
        assert "Traceback" not in process.said(), process.said()
