"""Bundles client/ into the package, so that installing needs no Node, and compiles searches."""

import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

INSTALL = ["ci", "--include=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"]


class Build(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        # In a working copy the Makefile keeps the bundle fresh, and an sdist already holds it.
        if version != "editable" and not (root / "PKG-INFO").exists():
            _bundle_client(root)
        if self.target_name == "wheel" and (compiled := _compile(root)) and version != "editable":
            build_data.update(pure_python=False, infer_tag=True)
            build_data["artifacts"] += [
                f"/{path.relative_to(root).as_posix()}" for path in compiled
            ]


def _bundle_client(root: Path) -> None:
    if not (npm := shutil.which("npm")):  # On Windows it is npm.cmd.
        raise SystemExit("Building gridhall from source needs Node 20 or newer, with npm.")
    for command in (INSTALL, ["run", "build"]):
        subprocess.run([npm, *command], cwd=root / "client", check=True)


def _compile(root: Path) -> list[Path]:
    """All modules or none, since they share their C types. Without a compiler, the source runs."""
    modules = [path.with_suffix(EXTENSION_SUFFIXES[0]) for path in root.glob("server/**/*.pxd")]
    if subprocess.run([sys.executable, root / "scripts" / "compile_search.py"]).returncode:
        for module in modules:
            module.unlink(missing_ok=True)
        return []
    return modules
