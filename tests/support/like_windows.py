"""`gridhall` without what Python lacks on Windows. That is as near as a test on Linux can come."""

import asyncio
import os
import shutil  # noqa: F401
import signal
import socket
import sys
import urllib.request  # noqa: F401
import uuid  # noqa: F401
from runpy import run_module

# These and the modules above choose their platform on import, and Windows's cannot run here.
import click  # noqa: F401
import rich.console  # noqa: F401

for module in ("fcntl", "grp", "pty", "pwd", "resource", "termios", "tty", "uvloop"):
    sys.modules[module] = None
for owner, names in {
    os: "fork getuid geteuid getpgid killpg nice setsid sched_getaffinity uname",
    signal: "SIGALRM SIGHUP SIGPIPE SIGQUIT SIGUSR1 SIGWINCH alarm setitimer",
    socket: "SO_REUSEPORT",
}.items():
    for name in names.split():
        delattr(owner, name)
asyncio.SelectorEventLoop.add_signal_handler = asyncio.AbstractEventLoop.add_signal_handler
asyncio.SelectorEventLoop.add_reader = asyncio.AbstractEventLoop.add_reader
sys.stdout.reconfigure(encoding="cp1252")  # As in a pipe there.
sys.platform = "win32"
run_module("gridhall", run_name="__main__")
