"""Bundles client/ into the package, so that installing a wheel or an sdist needs no Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

INSTALL = ["ci", "--include=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"]


class BundleClient(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        # In a working copy the Makefile keeps the bundle fresh, and an sdist already holds it.
        if version == "editable" or (root / "PKG-INFO").exists():
            return
        if not (npm := shutil.which("npm")):  # On Windows it is npm.cmd.
            raise SystemExit("Building gridhall from source needs Node 20 or newer, with npm.")
        for command in (INSTALL, ["run", "build"]):
            subprocess.run([npm, *command], cwd=root / "client", check=True)
