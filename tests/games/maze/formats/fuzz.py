"""Fuzzes the maze readers, outside CI. Only a `Refusal` may come of any file.

pip install atheris; python -m tests.games.maze.formats.fuzz text|picture CORPUS_FOLDER [flags]
"""

import sys
from contextlib import suppress

import atheris
from PIL import Image, ImageDraw

# Pillow calls the functions in `shades` for each level of grey, which is slow to trace.
with atheris.instrument_imports(["gridhall"], ["gridhall.games.maze.formats.shades"]):
    from gridhall.games.maze.formats.sketch import READINGS
    from gridhall.wire.refusal import Refusal
    from tests.games.maze.formats.reading import read, saved

COLOURS = ("black", "white", "gray", "red", "lime", "#282828", "navy", "white")


def text(data):
    with suppress(Refusal):
        offered = [name for name in READINGS if name in read(data)[1].offered]
        if offered:
            read(data, offered[len(data) % len(offered)])


def picture(data):
    """Pillow has its own fuzzers, so this draws blocks and smudges for the block finder."""
    take = atheris.FuzzedDataProvider(data).ConsumeIntInRange
    columns, rows, wall, cell = (take(1, 9) for _ in range(4))
    margin, line = take(0, 5), take(0, 2)
    xs, ys = (
        [margin + at // 2 * (wall + cell) + at % 2 * wall for at in range(count + 1)]
        for count in (columns, rows)
    )
    image = Image.new("RGB", (xs[-1] + margin, ys[-1] + margin), COLOURS[take(0, 7)])
    draw = ImageDraw.Draw(image)
    for y in range(rows):
        for x in range(columns):
            image.paste(COLOURS[take(0, 7)], (xs[x] + line, ys[y] + line, xs[x + 1], ys[y + 1]))
    for _ in range(take(0, 4)):
        draw.line([take(0, max(image.size)) for _ in range(4)], COLOURS[take(0, 7)], take(1, 3))
    text(saved(image))


if __name__ == "__main__":
    atheris.Setup([sys.argv[0], *sys.argv[2:]], {"text": text, "picture": picture}[sys.argv[1]])
    atheris.Fuzz()
