"""The table, with the tie-breaks of the FIDE Handbook's C.07."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from msgspec import Struct

from gridhall.games.tournament.rules.encounters import by_direct_encounter
from gridhall.games.tournament.rules.pairing import Round, Side, histories, points_of

History = Sequence[Side | None]


class Standing(Struct, gc=False):
    user: str
    points: float
    buchholz: float
    buchholz_cut1: float
    sonneborn_berger: float
    wins: int
    rank: int = 0
    """From 1, and shared by those whom nothing separates."""


def standings(players: Sequence[str], rounds: Sequence[Round], swiss: bool) -> list[Standing]:
    everyone = histories(players, rounds)
    if not swiss:  # Its forfeits count as games, and its rests as nothing.
        everyone = {
            player: [side._replace(forfeit=False) for side in history if side and side.opponent]
            for player, history in everyone.items()
        }
    adjusted = {player: _adjusted(history) for player, history in everyone.items()}
    rows = {player: _row(player, history, adjusted) for player, history in everyone.items()}

    def before(player: str) -> tuple[float, ...]:
        row = rows[player]
        breaks = (row.buchholz, row.buchholz_cut1, row.sonneborn_berger) if swiss else ()
        return row.points, *breaks

    def after(player: str) -> tuple[float, ...]:
        return rows[player].sonneborn_berger, rows[player].wins

    table: list[Standing] = []
    for _, tied in groupby(sorted(players, key=before, reverse=True), before):
        for still_tied in by_direct_encounter(list(tied), everyone):
            for _, equals in groupby(sorted(still_tied, key=after, reverse=True), after):
                rank = len(table) + 1
                for player in equals:
                    rows[player].rank = rank
                    table.append(rows[player])
    return table


def _adjusted(history: History) -> float:
    """What a player is worth to opponents: each round since they withdrew counts as a draw."""
    withdrawn = 0
    for side in reversed(history):
        if side and (side.met or side.points):
            break
        withdrawn += side is None
    return points_of(history) + withdrawn / 2


def _row(player: str, history: History, adjusted: Mapping[str, float]) -> Standing:
    points = points_of(history)
    terms, voluntary, weighted = [], [], 0.0
    for side in history:
        if side and side.points is None:
            continue
        scored = side.points or 0 if side else 0
        worth = adjusted[side.opponent] if side and side.opponent else len(history) / 2
        if not (side and side.met):  # An unplayed round counts as a game against oneself.
            worth = min(worth, points)
            if not scored:
                voluntary.append(worth)
        terms.append(worth)
        weighted += worth * scored
    wins = sum(side.points == 1 for side in history if side)
    cut = min(voluntary or terms, default=0)
    return Standing(player, points, sum(terms), sum(terms) - cut, weighted, wins)
