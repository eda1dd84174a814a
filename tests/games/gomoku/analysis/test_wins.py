import pytest

from gridhall.games.gomoku.analysis.wins import proven_wins
from gridhall.games.gomoku.engine.search.analyst import Finding


def marks(positions, opening=0, played=(1, 1)):
    """In `positions`, W is a proven win for the side to move, and a dot only a sure estimate."""
    findings = [
        Finding(ply, 1.0, ((0, 0),) if each == "W" else ()) for ply, each in enumerate(positions)
    ]
    wins = proven_wins(findings, [played] * (len(positions) - 1), opening)
    return [(win.ply, win.new, win.missed) for win in wins]


@pytest.mark.parametrize(
    ("positions", "expected"),
    [
        ("....", []),
        ("..W.W", [(2, True, None), (4, False, None)]),
        ("..W.", [(2, True, None)]),
        ("..W..", [(2, True, "perhaps")]),
        (".WW.W", [(1, True, "certainly"), (2, True, None), (4, False, None)]),
    ],
    ids=["opinion", "kept", "resigned", "not found again", "handed over"],
)
def test_a_miss_is_certain_only_if_the_opponent_then_has_a_proof(positions, expected):
    assert marks(positions) == expected


def test_the_move_of_the_proof_itself_is_never_doubted():
    assert marks("..W..", played=(0, 0)) == [(2, True, None)]


def test_nothing_is_proven_under_an_openings_rules():
    assert marks("..W.W", opening=3) == [(4, True, None)]
