import random
from collections import Counter
from itertools import combinations

import networkx
import pytest
from msgspec.structs import replace

from gridhall.games.tournament.rules import round_robin, swiss
from gridhall.games.tournament.rules.pairing import Pairing, histories
from gridhall.games.tournament.rules.standings import standings

SIZES = range(2, 41)


def users_in(pairings):
    return sorted(user for each in pairings for user in (each.first, each.second) if user)


def swiss_event(size, length, seed):
    """Yields who was ready for each round, the rounds before it, and the round with its results."""
    dice, rounds = random.Random(seed), []
    players = [f"p{number:02}" for number in range(size)]
    ready = players[: max(2, size - size // 5)]
    for _ in range(length):
        played = []
        for game in swiss.pair(ready, rounds):
            if game.second and dice.random() < 0.05:
                game = replace(game, score=dice.choice([(1, 0), (0, 1), (0, 0)]), forfeit=True)
            elif game.second:
                game = replace(game, score=dice.choice([(1, 0), (1, 0), (0, 1), (0.5, 0.5)]))
            played.append(game)
        yield ready, list(rounds), tuple(played)
        rounds.append(tuple(played))
        then = [each for each in players if dice.random() < (0.95 if each in ready else 0.4)]
        ready = then if len(then) >= 2 else ready


def could_avoid_repeats(ready, met, had_bye):
    """By another library's matching, with repeats forbidden where ours prices them."""
    graph = networkx.Graph(pair for pair in combinations(ready, 2) if frozenset(pair) not in met)
    if len(ready) % 2:
        graph.add_edges_from((each, "bye") for each in ready if each not in had_bye)
    return 2 * len(networkx.max_weight_matching(graph, maxcardinality=True)) >= len(ready)


@pytest.mark.parametrize("size", SIZES)
def test_a_swiss_pairs_everyone_once_and_repeats_nothing_that_it_could_avoid(size):
    for ready, before, pairings in swiss_event(size, size + 1, seed=size):
        assert users_in(pairings) == sorted(ready)
        byes = [each.first for each in pairings if each.second is None]
        assert len(byes) == len(ready) % 2
        earlier = [game for games in before for game in games]
        had_bye = {each.first for each in earlier if each.second is None}
        met = {frozenset((each.first, each.second)) for each in earlier if not each.forfeit}
        if had_bye & set(byes):
            assert had_bye >= set(ready)
        elif any(frozenset((each.first, each.second)) in met for each in pairings):
            assert not could_avoid_repeats(ready, met, had_bye)


@pytest.mark.parametrize("size", SIZES)
def test_in_a_swiss_of_sensible_length_colours_stay_balanced_and_the_points_add_up(size):
    for seed in range(3):
        *_, (_, before, last) = swiss_event(size, size // 2, f"{size} {seed}")
        rounds = [*before, last]
        players = sorted({user for each in rounds for user in users_in(each)})
        for history in histories(players, rounds).values():
            opened = [side.opens for side in history if side and side.met]
            assert abs(opened.count(True) - opened.count(False)) <= 2
        scored = Counter()
        for game in (game for games in rounds for game in games):
            scored[game.first] += game.score[0]
            scored[game.second] += game.score[1]
        table = standings(players, rounds, swiss=True)
        assert {row.user: row.points for row in table} == {each: scored[each] for each in players}
        assert [row.points for row in table] == sorted((row.points for row in table), reverse=True)


def test_the_upper_half_meets_the_lower_and_then_winners_meet_winners():
    first = swiss.pair("ABCDEFGHI", [])
    assert [each.first + (each.second or "") for each in first] == ["AE", "FB", "CG", "HD", "I"]
    games = [Pairing("A", "B", (1, 0)), Pairing("C", "D", (0, 1))]
    assert swiss.pair("ABCD", [tuple(games)]) == (Pairing("D", "A"), Pairing("B", "C"))


@pytest.mark.parametrize("size", SIZES)
def test_in_a_round_robin_all_meet_once_with_balanced_colours(size):
    players = [f"p{number:02}" for number in range(size)]
    numbers = range(round_robin.rounds_needed(size))
    rounds = [round_robin.pair(players, number, players) for number in numbers]
    assert all(users_in(each) == players for each in rounds)
    games = [game for games in rounds for game in games if game.second]
    assert sorted(tuple(users_in([game])) for game in games) == list(combinations(players, 2))
    opens = Counter(game.first for game in games)
    assert all(abs(2 * opens[each] - (size - 1)) <= 1 for each in players)


def test_six_players_follow_the_berger_table():
    rounds = [round_robin.pair("123456", number, "123456") for number in range(5)]
    assert [" ".join(game.first + game.second for game in games) for games in rounds] == [
        *("16 25 34", "64 53 12", "26 31 45", "65 14 23", "36 42 51")
    ]


def test_whoever_is_not_ready_for_a_scheduled_game_forfeits_it():
    assert round_robin.pair("12345", 0, "15") == (
        Pairing("2", "5", (0, 1), forfeit=True),
        Pairing("3", "4", (0, 0), forfeit=True),
        Pairing("1", None, (0, 0)),
    )
