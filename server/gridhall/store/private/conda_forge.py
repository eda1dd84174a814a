"""Installs a conda-forge package into the user's cache, with no need for root or for conda."""

import asyncio
import fcntl
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

INSTALL_SECONDS = 300


class InstallError(Exception):
    """The message is one line that names the cause."""


def install_once(package: str, versions: str, announce: Callable[[], None]) -> Path:
    """Return the folder that holds `package`, calling `announce` if it must be installed first."""
    prefix = user_cache_path("gridhall") / package
    finished = prefix / ".installed"
    try:
        if finished.exists():
            return prefix
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with (prefix.parent / f"{package}.lock").open("a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not finished.exists():
                announce()
                shutil.rmtree(prefix, ignore_errors=True)  # what an interrupted attempt left
                _install_in_child(package + versions, prefix, lock.fileno())
                finished.touch()
    except OSError as error:
        raise InstallError(f"{error.filename or prefix}: {error.strerror}") from error
    return prefix


def _install_in_child(spec: str, prefix: Path, lock: int) -> None:
    # The installer's threads and package index would otherwise stay in the server for good.
    command = [sys.executable, "-P", __file__, spec, str(prefix)]
    try:
        child = subprocess.run(
            command, capture_output=True, text=True, timeout=INSTALL_SECONDS, pass_fds=[lock]
        )
    except subprocess.TimeoutExpired as error:
        raise InstallError("the download took too long") from error
    if child.returncode != 0:
        raise InstallError(child.stderr.strip().rpartition("\n")[2] or "the installer crashed")


async def _install(spec: str, prefix: Path) -> None:
    import rattler

    with tempfile.TemporaryDirectory(dir=prefix.parent) as downloads:
        records = await rattler.solve(
            ["conda-forge"],
            [spec],
            gateway=rattler.Gateway(cache_dir=Path(downloads, "index")),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        packages = Path(downloads, "packages")
        await rattler.install(records, prefix, cache_dir=packages, show_progress=False)


if __name__ == "__main__":
    try:
        asyncio.run(_install(sys.argv[1], Path(sys.argv[2])))
    except Exception as error:  # rattler's exceptions share no base class
        sys.exit(str(error).partition("\n")[0])
