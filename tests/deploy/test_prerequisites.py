"""What `make run` says on a machine that lacks something."""

import shutil
import subprocess

import pytest

RECENT_PYTHON = "exit 0"
OLD_PYTHON = '[ "$1" = --version ] && echo Python 3.9.2'
PYTHON_WITHOUT_VENV = 'case "$2" in *ensurepip*) exit 1;; esac'
COMPLETE = {"python3": RECENT_PYTHON, "node": "echo v20.1.0", "npm": "exit 0"}


@pytest.mark.parametrize(
    ("differences", "complaints"),
    [
        ({}, []),
        ({"python3": OLD_PYTHON, "python3.12": RECENT_PYTHON}, []),
        ({"python3": OLD_PYTHON}, ["Python 3.11 or newer (found: Python 3.9.2)"]),
        ({"python3": PYTHON_WITHOUT_VENV}, ["apt install python3-venv"]),
        ({"node": "echo v18.19.0"}, ["Node 20 or newer to build its page (found: v18.19.0)"]),
        ({"npm": None}, ["needs npm"]),
        ({"python3": None, "node": None}, ["Python 3.11 or newer", "Node 20 or newer"]),
    ],
)
def test_each_missing_program_gets_one_line(tmp_path, pytestconfig, differences, complaints):
    for name, body in (COMPLETE | differences).items():
        if body:
            (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
            (tmp_path / name).chmod(0o755)
    result = subprocess.run(
        [shutil.which("sh"), pytestconfig.rootpath / "scripts/prerequisites.sh"],
        cwd=tmp_path,
        env={"PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == (1 if complaints else 0)
    for line, complaint in zip(result.stderr.splitlines(), complaints, strict=True):
        assert complaint in line
