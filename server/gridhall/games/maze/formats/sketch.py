"""What a reader makes of a file, before its ends are settled."""

from collections.abc import Sequence

from msgspec import Struct

from gridhall.rooms.kind import Point
from gridhall.wire.refusal import Refusal


class Note(Struct, frozen=True):
    """Something to tell the user. As in a `Refusal`, the sentence and its values stay apart."""

    text: str
    values: dict[str, str | int] = {}

    def __str__(self) -> str:
        return self.text.format(**self.values)


class Sketch(Struct, frozen=True):
    format: str
    rows: Sequence[bytes]
    starts: Sequence[Point] = ()
    goals: Sequence[Point] = ()
    usual_ends: Sequence[Point] = ()
    """The start and the goals that go without saying in this format."""
    start_note: Note | None = None
    goal_note: Note | None = None
    """How the ends were guessed, to be told unless the user gives others."""


READINGS = {
    "ones-wall": "1 is a wall and 0 is open.",
    "zeros-wall": "0 is a wall and 1 is open.",
    "costs": "0 is a wall, and 1 to 9 are costs.",
    "dashes-wall": "Dashes and bars are walls.",
    "dashes-open": "Dashes and bars are passages.",
    "all-walls": "Every kind of wall symbol is a wall.",
    "one-wall": "Only the commonest wall symbol is a wall.",
    "one-end": "A lone X or @ marks an end.",
    "star-route": "Stars joined to the start are a route, drawn on open tiles.",
    "letters-open": "Unknown letters are open tiles.",
    "letters-wall": "Unknown letters are walls.",
    "pacman": "This is a Pac-Man layout: % is a wall, P the start, each dot a goal and G a ghost.",
    "box-posts": "Each line is a row of posts, with the cells between the lines.",
    "thin-walls": "The lines are thin walls between cells.",
    "spaced": "Every second character is only a space between tiles.",
    "characters": "Each character is a tile.",
    "margin-open": "Spaces beside the maze are open tiles.",
    "margin-cut": "Spaces beside the maze are no part of it.",
    "blanks-open": "An empty line is a row of open tiles.",
    "blanks-cut": "Empty lines are no part of the maze.",
    "blocks": "Each block of pixels is a tile, and dark ones are walls.",
    "dark-wall": "Dark pixels are walls.",
    "light-wall": "Light pixels are walls.",
    "squeezed": "Dark pixels are walls, with the margin cut and thick lines made thin.",
}


class Doubts(Struct):
    """Where a file could be read in several ways, picks one and remembers the others."""

    wanted: Sequence[str] = ()
    taken: list[str] = []
    offered: list[str] = []
    choices: list[list[str]] = []
    """What is offered, in a list for each doubt."""
    notes: list[Note] = []

    def choose(self, likeliest: str, *others: str) -> str:
        names = dict.fromkeys((likeliest, *others))
        choice = next((name for name in self.wanted if name in names), likeliest)
        if choice not in self.taken:
            self.taken.append(choice)
        if fresh := [name for name in names if name not in self.offered]:
            self.offered += fresh
            self.choices.append(list(names))
        return choice

    def note(self, text: str, /, **values: str | int) -> None:
        self.notes.append(Note(text, values))

    def check_wanted(self) -> None:
        for name in self.wanted:
            if name not in self.taken:
                raise Refusal(
                    "bad_request", "This file cannot be read as {reading}.", reading=repr(name[:32])
                )
