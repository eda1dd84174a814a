"""Fails on an import circle, or if a game is named outside its folder, `app.py` and the clients."""

import re
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

PACKAGE = Path(__file__).parents[1] / "server" / "gridhall"
MAY_NAME_ANY = ("app.py", "__init__.py", "cli", "load", "sdk", "static")

# import-linter compares siblings, and so misses a circle through a package's `__init__`.
graph = grimp.build_graph("gridhall", cache_dir=None)
imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
TopologicalSorter(imports).prepare()

games = [path.parent.name for path in PACKAGE.glob("games/*/__init__.py")]
faults = [
    f"{path}:{number} names {game}, which belongs in games/{game}/."
    for path in (*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.lua"))
    if path.relative_to(PACKAGE).parts[0] not in MAY_NAME_ANY
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    for game in games
    if re.search(game, line, re.IGNORECASE) and not path.is_relative_to(PACKAGE / "games" / game)
]
sys.exit("\n".join(faults) or None)
