"""The versions and hardware that figures belong to."""

import json
import os
import platform
import re
import subprocess
from importlib.metadata import distributions, version
from pathlib import Path

from bench.nodejs import node_folder
from bench.servers import PEERS
from gridhall.store.private import find_redis_server


def describe() -> str:
    cpu = re.findall(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    cores = f"{len(os.sched_getaffinity(0))} cores of {cpu[0] if cpu else platform.machine()}"
    gib = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    redis = re.findall(r"v=(\S+)", _version_of(find_redis_server(print)))[0]
    ours = {name: version(name) for name in ("gridhall", "uvloop", "websockets")}
    folders = [str(each) for each in PEERS.glob(".venv/lib/python*/site-packages")]
    pinned = {each.name: each.version for each in distributions(path=folders)}
    python = {name: pinned[name] for name in ("python-socketio", "aiohttp", "pathfinding", "scipy")}
    javascript = json.loads((PEERS / "package.json").read_text())["dependencies"]
    return "\n".join(
        [
            f"- Hardware: {cores}, {gib:.0f} GiB, Linux {platform.release().partition('-')[0]}",
            f"- Python {platform.python_version()}, Redis {redis}: {_listed(ours)}",
            f"- Python peers: {_listed(python)}",
            f"- Node {_version_of(node_folder() / 'node').lstrip('v')}: {_listed(javascript)}",
        ]
    )


def _version_of(program: Path) -> str:
    return subprocess.check_output([program, "--version"], text=True).strip()


def _listed(versions: dict[str, str]) -> str:
    return ", ".join(f"{name} {number}" for name, number in versions.items())
