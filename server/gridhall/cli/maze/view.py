"""A maze and its solver's run as a picture, and as lines."""

import zlib
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec import convert
from rich.console import Group, RenderableType

from gridhall import sdk
from gridhall.cli.gomoku.state import State
from gridhall.cli.maze.scene import VISITED, Scene
from gridhall.cli.view import View, line
from gridhall.games.maze.room.run import Playhead

MAX_PIPED_SIDE = 200


@dataclass
class Steps:
    """What has arrived of a run."""

    run: int | None = None
    total: int = 0
    visited: "array[int]" = field(default_factory=lambda: array("I"))
    solved: sdk.Event | None = None


class MazeView(View):
    def __init__(self, client: sdk.Client, room: sdk.Room) -> None:
        super().__init__(client, room)
        self._steps = Steps()
        self._canvas = bytearray()
        self._canvas_of: object = None
        self._marked = 0
        self._size = room.state["width"], room.state["height"]
        """As of the last event noted."""

    async def note(self, event: sdk.Event) -> None:
        await super().note(event)
        if event.name == "snapshot":
            self._size = event["state"]["width"], event["state"]["height"]
            self._steps, self._canvas_of = Steps(), None
        elif event.name == "steps":
            if event["first"] == 0:
                self._steps = Steps(event["run"], event["total"])
            self._steps.visited += event["visited"]
        elif event.name == "solved":
            self._steps.solved = event

    def moment(self) -> object:
        return super().moment(), self._shown()

    def draw(self, columns: int, rows: int, colourful: bool) -> RenderableType:
        state, steps, shown = self.room.state, self._steps, self._shown()
        solved = steps.solved if shown == steps.total else None
        status = "No solver is running."
        if run := state["run"]:
            progress = f"step {shown:,} of {steps.total:,}" if shown else "starting"
            ending = _outcome(solved) if solved else "" if run["playing"] else "Paused."
            status = f"{run['algorithm']}: {progress}. {ending}"
        head = steps.visited[shown - 1] if shown and not solved else None
        scene = Scene(state, self._walked(shown), solved["path"] if solved else (), head)
        picture = scene.fitted(columns, rows - 2, colourful)
        return Group(line(_title(state), "bold"), *picture, line(status))

    def narrate(self, event: sdk.Event) -> Iterator[str]:
        who = self.name(event.fields.get("user"))
        match event.name:
            case "snapshot":
                state = event["state"]
                yield f"{_title(state)} at {self.room.url}"
                if max(self._size) <= MAX_PIPED_SIDE:
                    yield from Scene(state, zlib.decompress(state["tiles"])).as_text()
            case "painted":
                what = {0: "wall", 1: "open"}.get(event["tile"], f"cost {event['tile']}")
                yield f"{who} paints {what}: {_listed(event['cells'])}"
            case "placed":
                ends = f"start {_listed([event['start']])}, goal {_listed(event['goals'])}"
                yield f"{who} moves the ends: {ends}"
            case "replaced":
                yield f"{who} replaces the board"
            case "retitled":
                yield f"{who} sets the title: {event['title']}"
            case "solving":
                yield f"{who} runs {event['algorithm']}"
            case "cued":
                verb = "plays from" if event["playing"] else "stops at"
                yield f"{who} {verb} step {event['step']}"
            case "steps" if event["visited"]:
                y, x = divmod(event["visited"][-1], self._size[0])
                yield f"step {event['first'] + len(event['visited'])} of {event['total']}: {x},{y}"
            case "solved":
                yield _outcome(event)

    def _shown(self) -> int:
        """How many steps the playhead shows, of those that have arrived."""
        run = self.room.state["run"]
        if run is None or run["id"] != self._steps.run:
            return 0
        return convert(run, Playhead).shown(self.client.now(), len(self._steps.visited))

    def _walked(self, shown: int) -> bytearray:
        """Only the new steps are marked, because a run can have millions."""
        subject = self.room.state["revision"], self._steps.run
        if subject != self._canvas_of or shown < self._marked:
            self._canvas, self._canvas_of = bytearray(self.room.state["tiles"]), subject
            self._marked = 0
        canvas = self._canvas
        for tile in self._steps.visited[self._marked : shown]:
            canvas[tile] = VISITED
        self._marked = shown
        return canvas


def _title(state: State) -> str:
    return f"{state['title'] or 'Maze'}, {state['width']}×{state['height']}"


def _outcome(solved: sdk.Event) -> str:
    length = solved["length"]
    return "No path." if length is None else f"Path found, length {round(length, 2):.10g}."


def _listed(points: list[list[int]], most: int = 8) -> str:
    more = f" and {len(points) - most} more" if len(points) > most else ""
    return " ".join(f"{x},{y}" for x, y in points[:most]) + more
