"""Finds a redis-server that is new enough, or fetches one."""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from gridhall.store.private.conda_forge import InstallError, install_once
from gridhall.wire.refusal import Refusal

OLDEST_MAJOR_VERSION = 7
BY_HAND = "brew install redis" if sys.platform == "darwin" else "apt install redis-server"


def find_redis_server(say: Callable[[str], None]) -> Path:
    """Return the redis-server on PATH if it will do, else conda-forge's from the user's cache."""
    on_path = shutil.which("redis-server")
    if on_path and _is_new_enough(on_path):
        return Path(on_path).absolute()
    notice = "Redis 7.0 or newer is not on PATH. Installing conda-forge's into your cache, once."
    try:
        prefix = install_once("redis-server", f">={OLDEST_MAJOR_VERSION}", lambda: say(notice))
    except InstallError as error:
        raise Refusal(
            "unavailable",
            "Redis could not be installed ({cause}). "
            "Install 7.0 or newer with `{command}`, or pass --redis-url.",
            cause=str(error),
            command=BY_HAND,
        ) from error
    return prefix / "bin" / "redis-server"


def _is_new_enough(program: str) -> bool:
    try:
        banner = subprocess.run([program, "--version"], capture_output=True, timeout=30).stdout
    except (OSError, subprocess.TimeoutExpired):
        return False
    version = re.search(rb"\bv=(\d+)\.", banner)
    return version is not None and int(version[1]) >= OLDEST_MAJOR_VERSION
