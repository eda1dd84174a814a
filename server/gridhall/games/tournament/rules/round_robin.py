"""A round robin, by the Berger tables."""

from collections.abc import Collection, Sequence

from gridhall.games.tournament.rules.pairing import NO_POINTS, Pairing, Round


def rounds_needed(players: int) -> int:
    return players if players % 2 else max(players - 1, 0)


def pair(players: Sequence[str], number: int, ready: Collection[str]) -> Round:
    """Round `number`, from 0. The schedule is fixed, so whoever is not ready forfeits."""
    circle = rounds_needed(len(players))
    pivot = number * (circle + 1) // 2 % circle
    boards = [
        (players[(pivot + step) % circle], players[(pivot - step) % circle])
        for step in range(1, (circle + 1) // 2)
    ]
    if len(players) % 2:
        rest = [Pairing(players[pivot], score=NO_POINTS)]
    else:
        fixed = players[pivot], players[-1]
        boards, rest = [(fixed[1], fixed[0]) if number % 2 else fixed, *boards], []
    return (*(_meeting(first, second, ready) for first, second in boards), *rest)


def _meeting(first: str, second: str, ready: Collection[str]) -> Pairing:
    if first in ready and second in ready:
        return Pairing(first, second)
    return Pairing(first, second, (int(first in ready), int(second in ready)), forfeit=True)
