"""The two sides. Every duel calls them black and white on the wire, whatever its page shows."""

from typing import Literal, TypeAlias

Colour: TypeAlias = Literal["black", "white"]
COLOURS: tuple[Colour, Colour] = ("black", "white")
OTHER: dict[Colour, Colour] = {"black": "white", "white": "black"}
