import random

import pytest

from gridhall.duel.commands import Accept, Offer
from gridhall.duel.parent import Report
from gridhall.games.gomoku.room.commands import Choose
from gridhall.games.tournament.room.commands import (
    Adjudicate,
    Enter,
    Finish,
    NextRound,
    Readmit,
    Remove,
    Retire,
    SitOut,
)
from gridhall.games.tournament.room.entries import MOST_ENTRANTS
from gridhall.rooms.kind import SERVER, Join, Tell
from tests.games.gomoku.table import refused
from tests.games.tournament.club import OWNER, Club


def paired(club):
    return sorted(user for game in club.round for user in (game["first"], game["second"]) if user)


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"rounds": 0}, "1 to 50 rounds"),
        ({"rounds": 51}, "1 to 50 rounds"),
        ({"system": "round_robin", "rounds": 3}, "number of players"),
        ({"no_show": 0.5}, "show up"),
        ({"no_show": float("nan")}, "show up"),
        ({"pause": -1}, "pause"),
        ({"game": {"computer": 1}}, "itself"),
        ({"game": {"colour": "black"}}, "itself"),
        ({"game": {"rule": "renju", "width": 9}}, "15×15"),
        ({"game": {"size": 9}}, "size"),
    ],
)
def test_settings_that_make_no_sense_get_the_reason(settings, reason):
    with refused("bad_request", reason):
        Club(**settings)


def test_a_title_is_one_clean_line_of_limited_length():
    assert Club(title=" Friday\n\x1bnight ").view["title"] == "Friday night"
    with refused("too_large", "80 characters"):
        Club(title="x" * 81)


def test_the_entrant_after_the_last_is_refused_until_one_leaves():
    club = Club(map(str, range(MOST_ENTRANTS)))
    with refused("too_large", "256 entrants"):
        club.send("late", Enter())
    club.send("0", Retire())
    club.send("late", Enter())
    assert len(club.start_round()) == MOST_ENTRANTS // 2


def test_a_rated_event_takes_accounts_only_and_rates_no_forfeit():
    club = Club(game={"rated": True})
    with refused("not_allowed", "account"):
        club.send("guest", Enter())
    for user in "ab":
        club.send(user, Enter(account=True))
    [game] = club.start_round()
    table = club.games[game["room"]]
    table.send(game["second"], Join(account=True))
    table.wait(120)
    assert (table.verdict, [type(job) for job in table.jobs]) == (("white", "no_show"), [Tell])


def test_only_the_organiser_starts_a_round_and_only_with_two_players_and_all_results():
    club = Club("a")
    with refused("not_allowed", "at least two"):
        club.start_round()
    club.send("b", Enter())
    for command in NextRound(), Finish(), Remove("b"), Readmit("b"), Adjudicate("x", (1, 0)):
        with refused("not_allowed", "organiser"):
            club.send("a", command)
    club.start_round()
    with refused("unexpected"):
        club.start_round()


def test_the_last_score_of_the_last_round_finishes_the_event():
    club = Club("abc", rounds=2)
    club.play_round()
    assert club.round[-1] | {"score": [1, 0], "room": None, "second": None} == club.round[-1]
    [game] = club.start_round()
    assert club.view["status"] == "playing"
    with refused("not_allowed", "too late"):
        club.send("d", Enter())
    club.lose(game, "first")
    assert (club.view["status"], sum(club.points.values())) == ("finished", 4)
    with refused("game_over"):
        club.start_round()


def test_a_timer_starts_later_rounds_and_waits_for_two_players():
    club = Club("ab", pause=30)
    club.wait(60)
    assert club.view["status"] == "open"
    club.play_round()
    club.wait(29)
    assert len(club.view["rounds"]) == 1
    club.wait(1)
    club.send("a", Retire())
    club.lose(club.round[0], "first")
    club.wait(60)
    assert len(club.view["rounds"]) == 2
    club.send("a", Enter())
    assert len(club.view["rounds"]) == 3


def test_a_player_enters_late_sits_out_one_round_and_retires_and_comes_back():
    club = Club("abc")
    club.play_round()
    for user, command in ("d", Enter()), ("a", SitOut()), ("b", Retire()):
        club.send(user, command)
    club.play_round()
    assert paired(club) == ["c", "d"]
    club.send("b", Enter())
    club.play_round()
    assert paired(club) == ["a", "b", "c", "d"]


def test_a_round_robin_is_closed_once_begun_and_the_retired_forfeit():
    club = Club("abc", system="round_robin")
    club.play_round()
    with refused("not_allowed", "no entries"):
        club.send("d", Enter())
    club.send("c", Retire())
    club.play_round()
    club.play_round()
    assert (club.view["status"], len(club.games)) == ("finished", 2)
    assert club.points == {"a": 2, "b": 1, "c": 0}


def test_whoever_missed_a_game_is_not_paired_until_they_return():
    club = Club("abcd", no_show=10)
    half, empty = club.start_round()
    club.games[half["room"]].send(half["second"], Join())
    club.wait(10)
    assert [(game["score"], game["forfeit"]) for game in club.round] == [
        ([0, 1], True),
        ([0, 0], True),
    ]
    club.send(empty["first"], Join())
    club.play_round()
    assert paired(club) == sorted([half["second"], empty["first"]])


def test_the_point_follows_the_person_through_a_swap():
    club = Club("ab", game={"opening": "swap2"})
    [game] = club.start_round()
    table = club.games[game["room"]]
    table.play("h8 h9 i9")
    table.act(Choose("black"))
    assert table.view["players"]["black"] == game["second"]
    club.lose(game, "second")
    assert club.round[0]["score"] == [1, 0]


def test_the_first_is_seated_as_the_games_first_and_a_draw_is_half_each():
    club = Club("ab", game={"first": "white"})
    [game] = club.start_round()
    table = club.games[game["room"]]
    assert table.view["players"] == {"white": game["first"], "black": game["second"]}
    table.play("h8 h9")
    table.send("a", Offer("draw"))
    table.send("b", Accept("draw"))
    club.wait(0)
    assert club.points == {"a": 0.5, "b": 0.5}


def test_the_organisers_score_stops_a_game_and_stands_above_its_report():
    club = Club("ab")
    [game] = club.start_round()
    for command, reason in [
        (Adjudicate("another", (1, 0)), "not part"),
        (Adjudicate(game["room"], (1, 1)), "A score is"),
    ]:
        with refused("bad_request", reason):
            club.send(OWNER, command)
    club.send(OWNER, Adjudicate(game["room"], (0, 1)))
    assert club.games[game["room"]].verdict == ("white", "adjudication")
    club.send(SERVER, Report(game["room"], {"a": 1, "b": 0}, False))
    assert club.points == {"a": 0, "b": 1}


def test_a_late_correction_changes_the_table_and_no_pairing():
    club = Club("abcdef", rounds=3)
    for _ in range(3):
        club.play_round()
    expected, points = club.view["rounds"], club.points
    game = expected[0][0]
    club.send(OWNER, Adjudicate(game["room"], (0, 1)))
    game["score"] = [0, 1]
    points[game["first"]] -= 1
    points[game["second"]] += 1
    assert (club.view["rounds"], club.points, club.view["status"]) == (expected, points, "finished")


def test_a_removed_player_forfeits_their_game_and_stays_out_until_readmitted():
    club = Club("abc")
    club.send(OWNER, Remove("c"))
    [game] = club.start_round()
    club.send(OWNER, Remove("a"))
    assert club.points == {"b": 1, "a": 0}
    assert club.games[game["room"]].game.result
    with refused("not_allowed", "removed you"):
        club.send("a", Enter())
    club.send(OWNER, Readmit("a"))
    club.send("a", Enter())
    assert len(club.start_round()) == 1


def test_ending_early_stops_the_games_in_play_without_points():
    club = Club("abcd")
    over, going = club.start_round()
    club.lose(over, "second")
    club.send(OWNER, Finish())
    assert [game["score"] for game in club.round] == [[1, 0], [0, 0]]
    assert club.games[going["room"]].verdict == (None, "aborted")
    assert club.view["status"] == "finished"


@pytest.mark.parametrize("system", ["swiss", "round_robin"])
@pytest.mark.parametrize("size", [2, 3, 6, 11])
def test_whatever_people_do_an_event_ends_with_each_game_made_and_counted_once(system, size):
    dice, users = random.Random(size), [f"p{number}" for number in range(size)]
    club, lost = Club(users, system=system, no_show=10), {}
    while club.view["status"] != "finished":
        for user in users:
            club.send(user, Enter())
        if size > 2 and club.games:
            club.send(dice.choice(users), dice.choice([Retire(), SitOut(), Enter()]))
        for game in club.start_round():
            lost[game["room"]] = seat = dice.choice(["first", "second", "first", None])
            if seat:
                club.lose(game, seat)
        club.wait(10)
    scores = {"first": [0, 1], "second": [1, 0], None: [0, 0]}
    games = [game for games in club.view["rounds"] for game in games if game["room"]]
    assert [(game["room"], game["score"]) for game in games] == [
        (room, scores[lost[room]]) for room in club.games
    ]
