"""Judging what an opening asks for besides stones: a colour, a number, fifth moves."""

from gridhall.duel.colours import OTHER
from gridhall.duel.commands import Situated
from gridhall.duel.turns import completed, require_turn
from gridhall.games.gomoku.room.commands import Choose, Declare, Propose
from gridhall.games.gomoku.room.events import Chose, Declared, Proposed
from gridhall.games.gomoku.room.game import Game
from gridhall.games.gomoku.rules.openings import Action, Expects, advance
from gridhall.games.gomoku.rules.outcome import require_free
from gridhall.games.gomoku.rules.symmetry import shape_of
from gridhall.rooms.kind import Context, Event, Point
from gridhall.wire.refusal import Refusal


def choose(game: Game, user: str, command: Choose, context: Context) -> list[Event]:
    phase, choice = _require_phase(game, user, command, "choose"), command.choice
    if choice not in phase.choices:
        raise Refusal("unexpected", "Choose one of: {choices}.", choices=", ".join(phase.choices))
    turn, expects = advance(game.terms.opening, phase, game.board, choice=choice, count=phase.count)
    swapped = game.turn is not None and choice == OTHER[game.turn]
    return [completed(game, Chose(choice, swapped, turn=turn, expects=expects), context.now)]


def declare(game: Game, user: str, command: Declare, context: Context) -> list[Event]:
    phase = _require_phase(game, user, command, "declare")
    most = phase.count or 0
    if not 1 <= command.count <= most:
        raise Refusal("unexpected", "Declare a number from 1 to {most}.", most=most)
    turn, expects = advance(game.terms.opening, phase, game.board, count=command.count)
    return [completed(game, Declared(command.count, turn=turn, expects=expects), context.now)]


def propose(game: Game, user: str, command: Propose, context: Context) -> list[Event]:
    phase, points = _require_phase(game, user, command, "propose"), command.points
    if len(points) != phase.count:
        raise Refusal(
            "unexpected", "The number of moves to propose is {count}.", count=phase.count or 0
        )
    for point in points:
        require_free(game.board, point)
    _require_different_shapes(game, points)
    turn, expects = advance(game.terms.opening, phase, game.board, candidates=points)
    return [completed(game, Proposed(turn=turn, expects=expects), context.now)]


def unexpected() -> Refusal:
    return Refusal("unexpected", "The game is waiting for something else now.")


def _require_phase(game: Game, user: str, command: Situated, action: Action) -> Expects:
    require_turn(game, user, command)
    if game.expects is None or game.expects.action != action:
        raise unexpected()
    return game.expects


def _require_different_shapes(game: Game, points: tuple[Point, ...]) -> None:
    shapes = [shape_of([*filter(None, game.moves), point]) for point in points]
    for number, shape in enumerate(shapes):
        if shape in shapes[:number]:
            raise Refusal(
                "same_shape",
                "{one} and {other} give the same shape. Propose only one of them.",
                one=game.board.label(points[shapes.index(shape)]),
                other=game.board.label(points[number]),
            )
