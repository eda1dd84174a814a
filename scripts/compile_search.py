"""Compiles, in place, each module of the server that has a `.pxd` file beside it."""

import os
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from Cython.Build import cythonize
from setuptools import Distribution, Extension

DIRECTIVES = {
    "annotation_typing": False,  # The annotations are for mypy, and the C types are in the .pxd.
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
    "auto_pickle": False,
}


def source_of(types: Path) -> Path:
    """A `.pyx` stands in for the `.py` of the same name."""
    return pyx if (pyx := types.with_suffix(".pyx")).exists() else types.with_suffix(".py")


with chdir(Path(__file__).parents[1] / "server"), TemporaryDirectory() as scratch:
    sources = [source_of(path) for path in Path().rglob("*.pxd")]
    flags = [] if sys.platform == "win32" else ["-O2", "-g0"]
    modules = [
        Extension(".".join(path.with_suffix("").parts), [str(path)], extra_compile_args=flags)
        for path in sources
    ]
    translated = cythonize(  # type: ignore[no-untyped-call]
        modules, build_dir=scratch, quiet=True, compiler_directives=DIRECTIVES
    )
    distribution = Distribution({"ext_modules": translated})
    distribution.script_args = ["--quiet", "build_ext", "--inplace", f"--parallel={os.cpu_count()}"]
    distribution.script_args += ["--build-temp", scratch, "--build-lib", scratch]
    distribution.parse_command_line()
    distribution.run_commands()
