from gridhall.games.tournament.rules.pairing import Pairing
from gridhall.games.tournament.rules.standings import standings

SCORES = {">": (1, 0), "<": (0, 1), "=": (0.5, 0.5), "?": None}


def rounds(*lines):
    """`A>B` is a win, `A>B!` one by forfeit, `A?B` a game in play and `A` a bye."""
    return [
        tuple(
            Pairing(game[0], game[2], SCORES[game[1]], "!" in game)
            if len(game) > 1
            else Pairing(game, score=(1, 0))
            for game in line.split()
        )
        for line in lines
    ]


def figures(players, *lines, swiss=True):
    return [
        (row.user, row.points, row.wins, row.buchholz, row.buchholz_cut1, row.sonneborn_berger)
        for row in standings(players, rounds(*lines), swiss)
    ]


def ranks(players, *lines, swiss=False):
    return " ".join(f"{row.rank}{row.user}" for row in standings(players, rounds(*lines), swiss))


def test_a_swiss_with_a_forfeit_gives_the_figures_of_fides_own_program():
    assert figures("ABCDEF", "A>D E<B C=F", "B=A D<C F>E!", "A>C F<B E>D") == [
        ("B", 2.5, 2, 5, 4, 3.75),
        ("A", 2.5, 2, 4, 4, 2.75),
        ("F", 1.5, 1, 5, 4, 1.75),
        ("C", 1.5, 1, 4, 4, 0.75),
        ("E", 1, 1, 3.5, 2.5, 0),
        ("D", 0, 0, 5, 4, 0),
    ]


def test_a_bye_is_worth_half_the_rounds_at_most_and_a_withdrawal_counts_as_draws():
    # D is worth 0 + ½ + ½ to A. Each bye adds 1½, which is less than the player's own score.
    assert figures("ABCD", "A>D B>C", "A>B C", "A>C B") == [
        ("A", 3, 3, 1 + 2 + 1, 3, 4),
        ("B", 2, 2, 1 + 3 + 1.5, 4.5, 2.5),
        ("C", 1, 1, 2 + 1 + 3, 5, 1),
        ("D", 0, 0, 3, 3, 0),
    ]


def test_cut_one_drops_a_round_that_was_missed_and_not_the_weakest_opponent():
    late = next(row for row in figures("ABC", "A>B", "C>B A") if row[0] == "C")
    assert late == ("C", 1, 1, 1 + 0, 0, 0)


def test_a_game_in_play_counts_for_nothing_yet():
    assert figures("AB", "A>B", "B?A") == [("A", 1, 1, 0, 0, 0), ("B", 0, 0, 1, 0, 0)]


def test_in_a_round_robin_a_forfeit_counts_as_a_game():
    assert figures("ABC", "A>B!", "B>C", "C=A", swiss=False)[0] == ("A", 1.5, 1, 1.5, 1, 1.25)


def test_the_winner_of_their_game_ranks_above_someone_level():
    assert ranks("ABCD", "A<B C<D", "A>C B>D", "A>D B<C") == "1B 2A 3D 4C"


def test_those_whom_nothing_separates_share_a_rank():
    assert ranks("ABCD", "A>B C>D", "B>C A>D", "C>A B>D") == "1A 1B 1C 4D"


def test_if_the_tied_have_not_all_met_only_a_leader_who_cannot_be_caught_is_placed():
    assert ranks("BCAXY", "A>B C>X", "A>C B>X", "B>Y", "C>Y").startswith("1A 2B 2C")
    assert ranks("CBAXY", "A>B C>X", "B>Y").startswith("1A 2C 2B")  # by Sonneborn-Berger
