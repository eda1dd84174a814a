"""Gomoku as a kind of room."""

from gridhall.duel.kind import duel_kind
from gridhall.games.gomoku.room import commands, decisions, events, play, views
from gridhall.games.gomoku.room.game import Game
from gridhall.games.gomoku.room.queries import ExportRecord, ListRecord, ReadRecord
from gridhall.games.gomoku.room.settings import Settings
from gridhall.games.gomoku.room.shapes import SameShapes
from gridhall.games.gomoku.room.variations import TryMoves

GOMOKU = duel_kind(
    "gomoku",
    Game,
    moves={
        commands.Move: play.move,
        commands.Pass: play.pass_turn,
        commands.Choose: decisions.choose,
        commands.Declare: decisions.declare,
        commands.Propose: decisions.propose,
    },
    steps=(events.Moved, events.Chose, events.Declared, events.Proposed, events.TookBack),
    view=views.view,
    card=views.card,
    settings=Settings,
    opened=events.Opened,
    queries=(ReadRecord, ListRecord, ExportRecord, SameShapes, TryMoves),
    lists=("games", "challenges"),
    rule=lambda terms: terms.rule,
)
