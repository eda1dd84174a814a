"""The Node that runs the peers, from conda-forge. As a program, this prints its folder."""

import sys
from pathlib import Path

from gridhall.store.private.conda_forge import InstallError, install_once

VERSION = "24.16.0"


def node_folder() -> Path:
    def announce() -> None:
        print(f"Installing conda-forge's Node {VERSION} into your cache, once.", file=sys.stderr)

    try:
        return install_once("nodejs", f"=={VERSION}", announce) / "bin"
    except InstallError as error:
        sys.exit(f"Node could not be installed: {error}")


if __name__ == "__main__":
    print(node_folder())
