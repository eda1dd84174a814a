"""Undo, redo and revert by three people, against a model that draws every stroke afresh."""

from dataclasses import dataclass, field
from itertools import product
from random import Random

import pytest

from gridhall.games.maze.grid import OPEN, WALL, Grid
from gridhall.games.maze.room import commands
from gridhall.games.maze.room.kind import MAZE
from tests.games.maze.editing import Editor

USERS = ("ann", "bob", "cat")
WIDTH, HEIGHT = 5, 4
"""The smallest board. Ends stay within it, so that no resize moves them."""


@dataclass(eq=False)
class Stroke:
    user: str
    tiles: dict = field(default_factory=dict)
    end: tuple = ()
    """Which end goes where: 0 for the start, 1 for the first goal, None for a new one."""
    board: object = None
    """A grid, a size, or "clear"."""
    shows: bool = True


class Model:
    """The board is the strokes that show, drawn in their order. Undo and redo flip `shows`."""

    def __init__(self):
        self.strokes, self.undone = [], {user: [] for user in USERS}

    def draw(self, stroke):
        self.strokes.append(stroke)
        self.undone[stroke.user] = []

    def reachable(self, stroke):
        later = self.strokes[self.strokes.index(stroke) :]
        return not any(each.shows and each.board and each.user != stroke.user for each in later)

    def undo(self, user):
        own = [each for each in self.strokes if each.user == user and each.shows]
        if possible := bool(own) and self.reachable(own[-1]):
            own[-1].shows = False
            self.undone[user].append(own[-1])
        return possible

    def redo(self, user):
        if found := [each for each in self.undone[user] if self.reachable(each)]:
            self.undone[user].remove(found[-1])
            found[-1].shows = True
        return bool(found)

    def revert(self, user):
        self.strokes = [each for each in self.strokes if each.user != user]
        self.undone[user] = []

    def grid(self):
        size, tiles, ends = (WIDTH, HEIGHT), {}, [(0, 0), (WIDTH - 1, HEIGHT - 1)]
        for stroke in filter(lambda each: each.shows, self.strokes):
            match stroke.board:
                case "clear":
                    tiles = {}
                case Grid() as grid:
                    size, ends = (grid.width, grid.height), list(grid.ends)
                    tiles = {at: grid.tile(at) for at in product(*map(range, size))}
                case tuple():
                    size = stroke.board
            if stroke.end:
                which, at = stroke.end
                ends = [*ends, at] if which is None else [*ends[:which], at, *ends[which + 1 :]]
                if tiles.get(at) == WALL:
                    stroke.tiles[at] = OPEN
            tiles = (tiles | stroke.tiles).items()
            tiles = {(x, y): tile for (x, y), tile in tiles if x < size[0] and y < size[1]}
        rows = [bytes(tiles.get((x, y), OPEN) for x in range(size[0])) for y in range(size[1])]
        return Grid(tuple(rows), ends[0], tuple(ends[1:]))


def edit(chance, user, grid, unused):
    """A command, and the stroke that it is in the model."""
    kind = chance.choices(["paint", "end", "clear", "resize", "replace"], [10, 4, 1, 1, 1])[0]
    size = WIDTH + chance.randrange(3), HEIGHT + chance.randrange(2)
    if kind == "end" and unused:
        which, at = chance.choice([0, 1, None]), unused.pop()
        moved = grid.goals[0] if which else None
        place = {"start": at} if which == 0 else {"add_goal": at, "remove_goal": moved}
        return commands.Place(**place), Stroke(user, end=(which, at))
    if kind == "clear":
        return commands.Clear(), Stroke(user, board="clear")
    if kind == "resize" and size != (grid.width, grid.height):
        return commands.Resize(*size), Stroke(user, board=size)
    if kind == "replace" and len(unused) > 1:
        rows = tuple(bytes(chance.choices([0, 1, 9], k=size[0])) for _ in range(size[1]))
        board = Grid(rows, unused.pop(), (unused.pop(),))
        board = board.painted(board.ends, OPEN)
        return commands.Replace(board.pack()), Stroke(user, board=board)
    free = sorted(set(product(range(grid.width), range(grid.height))) - set(grid.ends))
    cells, tile = tuple(chance.choices(free, k=4)), chance.choice([0, 1, 3, 5])
    return commands.Paint(cells, tile), Stroke(user, dict.fromkeys(cells, tile))


def play(seed):
    """Give how many undos, redos and reverts were compared."""
    chance, editor, model, compared = Random(seed), Editor(width=WIDTH, height=HEIGHT), Model(), 0
    unused = chance.sample(list(product(range(WIDTH), range(HEIGHT)))[1:-1], 18)
    for _ in range(60):
        user, before = chance.choice(USERS), editor.session.grid
        act = chance.choices(["edit", "undo", "redo", "revert", "reload"], [10, 7, 4, 1, 1])[0]
        if act == "edit":
            command, stroke = edit(chance, user, before, unused)
            editor.do(command, user)
            model.draw(stroke)
        elif act == "reload" or (act, user) == ("revert", "ann"):
            editor.session = MAZE.restore(MAZE.save(editor.session))
        else:
            if act == "revert":
                model.revert(user)
                told = editor.do(commands.Remove(user, revert=True))[0]
                editor.do(commands.Readmit(user))
            else:
                command = commands.Undo() if act == "undo" else commands.Redo()
                if not getattr(model, act)(user):
                    assert editor.refused(command, user) == f"nothing_to_{act}"
                    continue
                told = editor.do(command, user)[0]
            compared += 1
            wanted, found = model.grid(), editor.session.grid
            assert ("blocked" in told.kept) == bool(wanted.walled_ends)
            if wanted.walled_ends:  # The model has no answer. No tile gives way but under an end.
                opened = [at for at in before.ends if at in found.ends and not wanted.tile(at)]
                assert found.rows == wanted.painted(opened, OPEN).rows
                found.pack().check()
                break
        assert editor.session.grid == model.grid(), f"seed {seed}"
    return compared


@pytest.mark.parametrize("first", [0, 150])
def test_the_board_is_always_what_the_strokes_that_show_would_draw(first):
    assert sum(map(play, range(first, first + 150))) > 1000
