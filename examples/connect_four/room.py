"""Connect Four as a kind of room: one command, one event, and the state that they change."""

from examples.connect_four.rules import HEIGHT, WIDTH, landing, winning_line
from gridhall.duel.colours import OTHER, Colour
from gridhall.duel.commands import Situated
from gridhall.duel.endings import ended
from gridhall.duel.events import Step
from gridhall.duel.kind import duel_kind
from gridhall.duel.state import Duel
from gridhall.duel.turns import completed, require_turn
from gridhall.rooms.kind import Context, Event, Point


class Drop(Situated, frozen=True, tag="drop"):
    column: int


class Moved(Step, frozen=True, tag="moved"):
    at: Point
    colour: Colour


class ConnectFour(Duel, kw_only=True):
    moves: tuple[Point, ...] = ()

    def play(self, step: Moved) -> None:
        self.moves += (step.at,)


def drop(game: ConnectFour, user: str, command: Drop, context: Context) -> list[Event]:
    colour = require_turn(game, user, command)
    at = landing(game.moves, command.column)
    if line := winning_line([*game.moves, at]):
        return [Moved(at, colour, turn=None), ended(game, context.now, "four", colour, line)]
    if len(game.moves) + 1 == WIDTH * HEIGHT:
        return [Moved(at, colour, turn=None), ended(game, context.now, "full_board")]
    return [completed(game, Moved(at, colour, turn=OTHER[colour]), context.now)]


CONNECT_FOUR = duel_kind(
    "connect_four",
    ConnectFour,
    moves={Drop: drop},
    steps=[Moved],
    view=lambda game: {"moves": game.moves},
    card=lambda game: {"moves": game.moves, "first": game.terms.first},
)
