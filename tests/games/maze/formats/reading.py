"""Reads bytes as a page would, and draws the result as rows that a test can show."""

from io import BytesIO

from gridhall.games.maze.formats.ends import with_ends
from gridhall.games.maze.formats.export import EXPORTERS
from gridhall.games.maze.formats.read import read_maze
from gridhall.games.maze.formats.sketch import Doubts


def read(file, reading=None, scale=None):
    doubts = Doubts([reading] if reading else [])
    sketch = read_maze(file.encode() if isinstance(file, str) else file, doubts, scale)
    return with_ends(sketch, doubts, None, None, guess=True), doubts


def saved(image, format="PNG"):
    file = BytesIO()
    image.save(file, format)
    return file.getvalue()


def drawn(file, reading=None, scale=None):
    """The rows, with a space between them."""
    text, _ = EXPORTERS["text"].write(read(file, reading, scale)[0])
    return " ".join(text.decode().split())
