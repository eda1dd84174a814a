"""Plain text in which each character is a tile."""

from gridhall.games.maze.formats.margins import squared
from gridhall.games.maze.formats.sketch import Sketch
from gridhall.games.maze.formats.source import Source
from gridhall.games.maze.formats.symbols import read_symbols


def read_drawing(source: Source) -> Sketch:
    return read_symbols(squared(source.body.lines, source.doubts), source)
