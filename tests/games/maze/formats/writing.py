"""Writes generated mazes as other programs do."""

from hypothesis import strategies as st
from PIL import Image, ImageDraw

from gridhall.games.maze.generators import generate

BOX = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
"""By the walls that leave a post: 1 north, 2 east, 4 south, 8 west."""
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
COURSE = {"#": (40, 40, 40), ".": (237, 240, 252), "S": (255, 0, 0), "G": (0, 171, 28)}
PLAIN = {"#": "black", ".": "white", "S": "lime", "G": "red"}


def maze(columns, rows, seed, gaps=False):
    """Rows of text, with S and G in the first and last cells, or in gaps beside them."""
    grid = generate("backtracker", 2 * columns + 1, 2 * rows + 1, seed, 0)
    tiles = [["#."[tile] for tile in row] for row in grid.rows]
    tiles[0 if gaps else 1][1], tiles[-1 if gaps else -2][-2] = "S", "G"
    return ["".join(row) for row in tiles]


def mazes(gaps=False):
    return st.builds(maze, st.integers(3, 9), st.integers(3, 9), st.integers(0, 999), st.just(gaps))


def swapped(rows, old, new):
    return "\n".join(rows).translate(str.maketrans(old, new))


def walls_around(rows, x, y):
    places = enumerate((x + dx, y + dy) for dx, dy in SIDES)
    inside = ((bit, x, y) for bit, (x, y) in places if 0 <= x < len(rows[0]) and 0 <= y < len(rows))
    return sum(1 << bit for bit, x, y in inside if rows[y][x] == "#")


def hex_cells(rows):
    xs, ys = range(1, len(rows[0]), 2), range(1, len(rows), 2)
    cells = ["".join(f"{walls_around(rows, x, y):X}" for x in xs) for y in ys]
    return "\n".join([*cells, "", "0,0", f"{len(xs) - 1},{len(ys) - 1}", ""])


def boxes(rows, pitch=2):
    def glyph(x, y):
        if x % 2:
            return ("─" if rows[y][x] == "#" else " ") * (pitch - 1)
        return BOX[walls_around(rows, x, y)]

    xs, ys = range(len(rows[0])), range(0, len(rows), 2)
    return "\n".join("".join(glyph(x, y) for x in xs) for y in ys)


def painted(rows, wall, cell, colours=PLAIN, margin=0, line=0, paper="white"):
    """Even rows and columns are `wall` pixels thick, and odd ones `cell`."""

    def at(index):
        return margin + index // 2 * (wall + cell) + index % 2 * wall

    image = Image.new("RGB", (at(len(rows[0])) + margin, at(len(rows)) + margin), paper)
    draw = ImageDraw.Draw(image)
    for y, row in enumerate(rows):
        for x, tile in enumerate(row):
            box = at(x) + line, at(y) + line, at(x + 1) - max(line, 1), at(y + 1) - max(line, 1)
            draw.rectangle(box, colours[tile])
    return image
