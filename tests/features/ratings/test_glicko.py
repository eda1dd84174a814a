from hypothesis import given
from hypothesis import strategies as st
from pytest import approx  # noqa: PT013

from gridhall.features.ratings.glicko import NEWCOMER, Glicko, after_game, after_games, after_idling

players = st.builds(Glicko, st.floats(400, 4000), st.floats(45, 500), st.floats(0.01, 0.1))


def rounded(player):
    return round(player.rating, 4), round(player.deviation, 4), round(player.volatility, 7)


def test_glickmans_example():
    games = [(Glicko(1400, 30, 0), 1), (Glicko(1550, 100, 0), 0), (Glicko(1700, 300, 0), 0)]
    after = after_games(Glicko(1500, 200, 0.06), games, tau=0.5, periods=1)
    assert rounded(after) == (1464.0507, 151.5165, 0.0599960)


def test_a_win_between_newcomers():
    winner, loser = after_game(NEWCOMER, NEWCOMER, 1), after_game(NEWCOMER, NEWCOMER, 0)
    assert winner[:2] == approx((1741.48, 396.69), abs=0.005)
    assert winner.volatility == approx(0.0899983, abs=1e-7)
    assert loser.rating == approx(3000 - winner.rating)


def test_a_year_away_takes_a_deviation_from_60_to_110():
    assert after_idling(Glicko(1500, 60, 0.06), 365).deviation == approx(110, abs=0.1)
    assert after_idling(NEWCOMER, 365) == NEWCOMER


@given(players, players)
def test_a_better_result_never_gives_less_and_all_stays_in_bounds(player, opponent):
    lost, drew, won = results = [after_game(player, opponent, score) for score in (0, 0.5, 1)]
    assert 400 <= lost.rating <= drew.rating <= won.rating
    assert lost.rating <= player.rating <= won.rating
    assert all(45 <= each.deviation <= 500 and each.volatility <= 0.1 for each in results)
