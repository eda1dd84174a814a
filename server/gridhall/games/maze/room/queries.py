"""Questions about mazes that change nothing. They are answered in the process pool."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import asdict

from gridhall.games.maze.formats.ends import with_ends
from gridhall.games.maze.formats.export import EXPORTERS
from gridhall.games.maze.formats.pictures import PIXELS_IN_ALL, animated_gif
from gridhall.games.maze.formats.read import read_maze
from gridhall.games.maze.formats.sketch import READINGS, Doubts
from gridhall.games.maze.generators import generate
from gridhall.games.maze.room.run import LABELLED_TILES
from gridhall.games.maze.room.state import Session
from gridhall.games.maze.solvers.algorithms import SOLVERS, solve
from gridhall.rooms.kind import Query
from gridhall.runtime.job import expect

MAX_SCALE = 64
COMPARED = ("bfs", "dfs", "dijkstra", "astar", "greedy", "bidirectional")
"""Programs rely on these six results. They name any other solver that they want."""


class ReadMaze(Query, frozen=True, tag="read_maze"):
    needs_room = False

    data: bytes
    reading: str | None = None
    scale: Annotated[int, Meta(ge=1, le=MAX_SCALE)] | None = None
    readings: Annotated[tuple[str, ...], Meta(max_length=len(READINGS))] = ()

    def answer(self, state: None, names: Mapping[str, str]) -> dict[str, Any]:
        doubts = Doubts([self.reading, *self.readings] if self.reading else self.readings)
        sketch = read_maze(self.data, doubts, self.scale, any_letter=True)
        grid = with_ends(sketch, doubts, None, None, guess=True)
        return {
            "board": asdict(grid.pack()),
            "format": sketch.format,
            "reading": self.reading or next(iter(doubts.taken), None),
            "readings": [{"name": name, "text": READINGS[name]} for name in doubts.offered],
            "choices": doubts.choices,
            "taken": doubts.taken,
            "notes": list(map(asdict, doubts.notes)),
        }


class GenerateMaze(Query, frozen=True, tag="generate_maze"):
    needs_room = False

    generator: str
    width: int
    height: int
    seed: Annotated[int, Meta(ge=0, lt=1 << 32)]
    loops: Annotated[float, Meta(ge=0, le=1)] = 0

    def answer(self, state: None, names: Mapping[str, str]) -> dict[str, Any]:
        grid = generate(self.generator, self.width, self.height, self.seed, self.loops)
        return {"board": asdict(grid.pack())}


class Compare(Query, frozen=True, tag="compare"):
    diagonal: bool = False
    algorithms: Annotated[tuple[str, ...], Meta(min_length=1, max_length=len(SOLVERS))] = COMPARED

    def parts(self) -> list[Query]:
        return [_Measure(algorithm, self.diagonal) for algorithm in self.algorithms]

    def combine(self, answers: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        return {"results": answers}


class _Measure(Query, frozen=True):
    algorithm: str
    diagonal: bool

    def answer(self, state: Session, names: Mapping[str, str]) -> dict[str, Any]:
        trace = solve(state.grid, self.algorithm, self.diagonal, labelled=False)
        return {
            "algorithm": self.algorithm,
            "length": trace.length,
            "visited": len(trace.visited),
            "weighted": trace.weighted,
        }


class ExportMaze(Query, frozen=True, tag="export_maze"):
    format: Literal["text", "map", "png"]

    def answer(self, state: Session, names: Mapping[str, str]) -> dict[str, Any]:
        write, extension, media_type = EXPORTERS[self.format]
        data, notes = write(state.grid)
        return {
            "data": data,
            "extension": extension,
            "media_type": media_type,
            "notes": list(map(asdict, notes)),
        }


class ExportGif(Query, frozen=True, tag="export_gif"):
    algorithm: str
    diagonal: bool = False

    def answer(self, state: Session, names: Mapping[str, str]) -> dict[str, Any]:
        tiles = state.grid.width * state.grid.height
        expect(2 * PIXELS_IN_ALL + 40 * tiles)
        trace = solve(state.grid, self.algorithm, self.diagonal, tiles <= LABELLED_TILES)
        return {"data": animated_gif(state.grid, trace)}


class Copy(Query, frozen=True, tag="copy"):
    """The settings that create a fork."""

    switches: bool = False
    """Whether the fork keeps them too. It is never listed."""

    def answer(self, state: Session, names: Mapping[str, str]) -> dict[str, Any]:
        settings = {"board": state.board, "title": state.title, "algorithm": state.algorithm}
        if self.switches:
            locks = ("restricted", "board_locked", "playhead_locked")
            settings |= {name: getattr(state.access, name) for name in locks}
            settings |= {"diagonal": state.diagonal, "live": state.live}
        return {"settings": settings}


QUERIES = (Copy, ReadMaze, GenerateMaze, Compare, ExportMaze, ExportGif)
