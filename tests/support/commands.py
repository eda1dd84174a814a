import os
import subprocess
import sys

from tests.support.tuned import tuned
from tests.support.waiting import PATIENCE


def gridhall(*arguments, program=None, **environment):
    """Run the command to its end."""
    return subprocess.run(
        [sys.executable, *(program or tuned()), *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        env=os.environ | environment,
    )


def error_line(*arguments, **environment):
    """The one line with which the command must fail."""
    result = gridhall(*arguments, **environment)
    assert result.returncode != 0, result.stdout
    [line] = result.stderr.splitlines()
    return line
