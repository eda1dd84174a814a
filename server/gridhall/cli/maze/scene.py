"""A maze in characters: two for a tile where that fits, and scaled down where it does not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageColor, ImageOps
from rich.color import Color
from rich.style import Style
from rich.text import Text

from gridhall.cli.gomoku.state import State
from gridhall.games.maze.grid import MAX_COST

# Below these, a mark is the tile's own value: a wall, open ground, or a cost.
VISITED, PATH, HEAD, START, GOAL = range(MAX_COST + 1, MAX_COST + 6)
LETTERS = "#.23456789+*@SG"
COLOURS = [
    "#303030",
    *(f"hsl(35, 45%, {98 - 6 * extra}%)" for extra in range(MAX_COST)),
    *("#87d7ff", "#ffaf00", "#af5fff", "#00af5f", "#ff5f5f"),
]
RGB = [ImageColor.getrgb(colour)[:3] for colour in COLOURS]
STYLES = [Style(color="#303030", bgcolor=Color.from_rgb(*rgb)) for rgb in RGB]
SHADES = "#%=:."
"""From dark to light, for a terminal without colours."""


@dataclass(frozen=True)
class Scene:
    state: State
    tiles: bytes | bytearray
    path: Sequence[int] = ()
    head: int | None = None

    def as_text(self) -> Iterator[str]:
        return ("".join(LETTERS[mark] for mark in row) for row in self._rows())

    def fitted(self, columns: int, rows: int, colourful: bool) -> Iterator[Text]:
        width, height, rows = self.state["width"], self.state["height"], max(1, rows)
        if 2 * width <= columns and height <= rows:
            return self._tile_by_tile(colourful)
        # A character is twice as high as it is wide.
        scale = min(1, columns / width, 2 * rows / height)
        across, down = max(1, int(width * scale)), max(1, int(height * scale))
        return self._half_blocks(across, down) if colourful else self._shaded(across, -(-down // 2))

    def _overlay(self, across: int, down: int) -> dict[tuple[int, int], int]:
        """What must stay visible at any scale, by its place in a picture of this size."""
        width, height = self.state["width"], self.state["height"]
        marks = [((tile % width, tile // width), PATH) for tile in self.path]
        if self.head is not None:
            marks.append(((self.head % width, self.head // width), HEAD))
        marks += [(self.state["start"], START), *((goal, GOAL) for goal in self.state["goals"])]
        return {(x * across // width, y * down // height): mark for (x, y), mark in marks}

    def _rows(self) -> Iterator[list[int]]:
        width, height = self.state["width"], self.state["height"]
        overlay = self._overlay(width, height)
        for y in range(height):
            yield [overlay.get((x, y), self.tiles[y * width + x]) for x in range(width)]

    def _tile_by_tile(self, colourful: bool) -> Iterator[Text]:
        for row in self._rows():
            text = Text(no_wrap=True)
            for mark in row:
                text.append(LETTERS[mark] + " ", STYLES[mark] if colourful else None)
            yield text

    def _scaled(self, across: int, down: int) -> Image.Image:
        image = Image.frombytes("P", (self.state["width"], self.state["height"]), bytes(self.tiles))
        image.putpalette([level for rgb in RGB for level in rgb])
        return image.convert("RGB").resize((across, down), Image.Resampling.BOX)

    def _half_blocks(self, across: int, down: int) -> Iterator[Text]:
        # Fewer distinct colours are quicker to draw.
        image = ImageOps.posterize(self._scaled(across, down), 5)
        for at, mark in self._overlay(across, down).items():
            image.putpixel(at, RGB[mark])
        for y in range(0, down, 2):
            text = Text(no_wrap=True)
            for x in range(across):
                lower = image.getpixel((x, y + 1)) if y + 1 < down else None
                text.append("▀", _style(image.getpixel((x, y)), lower))
            yield text

    def _shaded(self, across: int, down: int) -> Iterator[Text]:
        levels = self._scaled(across, down).convert("L").tobytes()
        overlay = self._overlay(across, down)
        for y in range(down):
            row = levels[y * across : (y + 1) * across]
            signs = (
                LETTERS[overlay[x, y]] if (x, y) in overlay else SHADES[level * len(SHADES) // 256]
                for x, level in enumerate(row)
            )
            yield Text("".join(signs), no_wrap=True)


@lru_cache(maxsize=4096)
def _style(upper: tuple[int, int, int], lower: tuple[int, int, int] | None) -> Style:
    return Style(color=Color.from_rgb(*upper), bgcolor=Color.from_rgb(*lower) if lower else None)
