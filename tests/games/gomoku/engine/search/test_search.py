import json
from itertools import count
from random import Random

import pytest

from gridhall.duel.colours import COLOURS, OTHER
from gridhall.games.gomoku.engine.search.shapes import WIN
from gridhall.games.gomoku.records.formats import read_records
from gridhall.games.gomoku.records.replay import replay
from gridhall.games.gomoku.records.source import Source
from gridhall.games.gomoku.rules import wins
from gridhall.games.gomoku.rules.board import Board

every_rule = pytest.mark.parametrize("rule", list(wins.RULES))


def after(askings):
    asked = count()
    return lambda: next(asked) > askings


def scattered(dice, rule, stones, width=9, height=9, colours=COLOURS):
    """A board on which nobody has five."""
    board = Board.empty(width, height)
    for number, at in enumerate(dice.sample(board.points(), stones)):
        colour = colours[number % len(colours)]
        if not board.runs(at, colour, 5):
            board = board.with_stone(at, colour)
    return board


def fives(board, rule, colour):
    free = filter(board.is_free, board.points())
    return [at for at in free if wins.winning_line(board, rule, at, colour)]


@every_rule
def test_stones_that_come_and_go_leave_what_a_fresh_look_finds(form, rule):
    dice, cell_at = Random(1), form.position.cell_at
    for width, height in (5, 9), (9, 9), (26, 6):
        board = scattered(dice, rule, 20, width, height)
        position, played = form.position.Position(board, rule, 0), []
        before = position.evaluate(), position.combinations_of(0)
        for number, at in enumerate(dice.sample(list(filter(board.is_free, board.points())), 16)):
            board = board.with_stone(at, COLOURS[number % 2])
            position.play(cell_at(at))
            played.append(at)
        fresh = form.position.Position(board, rule, 0)
        assert position.evaluate() == fresh.evaluate()
        for side, colour in enumerate(COLOURS):
            assert position.combinations_of(side) == fresh.combinations_of(side)
            assert position.find(side, WIN) == next(map(cell_at, fives(board, rule, colour)), 0)
        for at in reversed(played):
            position.take_back(cell_at(at))
        assert (position.evaluate(), position.combinations_of(0)) == before


def test_its_fouls_are_the_referees(form):
    dice, fouls = Random(2), 0
    for _ in range(60):
        board = scattered(dice, "renju", 34, 11, 11, ["black"] * 5 + ["white"])
        position = form.position.Position(board, "renju", 0)
        free = filter(board.is_free, board.points())
        found = tuple(at for at in free if position.is_foul(form.position.cell_at(at), 0))
        assert found == wins.forbidden_points(board, "renju", "black")
        fouls += len(found)
    assert fouls > 200


@every_rule
def test_both_forms_search_alike(compiled, interpreted, rule):
    board = scattered(Random(3), rule, 8, 11, 11)

    def outcome(form):
        search = form.alpha_beta.AlphaBeta(form.position.Position(board, rule, 0))
        return search.best_move(search.candidates(), after(30)), search.score, search.nodes

    assert outcome(compiled) == outcome(interpreted)


class Checker:
    """Plays the prover's attacks against every legal defence, by the referee's rules alone."""

    def __init__(self, form, board, rule, attacker):
        self.form, self.rule, self.attacker = form, rule, attacker
        self.position = form.position.Position(board, rule, COLOURS.index(attacker))
        self.prover = form.prover.Prover(self.position)
        self.defences, self.won = 0, set()

    def attack(self, deepest):
        for depth in range(0, deepest, 2):
            if self.prover.prove(depth, 0, lambda: False):
                return self.form.position.point_at(self.prover.move)
        return None

    def check_win(self, board, moves_left=12):
        if board.cells in self.won:
            return
        at = self.attack(40)
        assert moves_left
        assert at
        assert board.is_free(at)
        if wins.winning_line(board, self.rule, at, self.attacker):
            return
        assert not wins.foul(board, self.rule, at, self.attacker)
        self.won.add(board.cells)
        board, defender = board.with_stone(at, self.attacker), OTHER[self.attacker]
        assert not fives(board, self.rule, defender)
        threats = fives(board, self.rule, self.attacker)
        self.position.play(self.form.position.cell_at(at))
        for reply in wins.legal_points(board, self.rule, defender):
            self.defences += 1
            answered = board.with_stone(reply, defender)
            if not any(
                each != reply and wins.winning_line(answered, self.rule, each, self.attacker)
                for each in threats
            ):
                self.position.play(self.form.position.cell_at(reply))
                self.check_win(answered, moves_left - 1)
                self.position.take_back(self.form.position.cell_at(reply))
        self.position.take_back(self.form.position.cell_at(at))


@every_rule
@pytest.mark.parametrize("attacker", COLOURS)
def test_a_proof_holds_against_every_defence(compiled, rule, attacker):
    dice, lengths = Random(f"{rule} {attacker}"), []
    while len(lengths) < 4:
        board = scattered(dice, rule, dice.randint(14, 26), 8, 8)
        checker = Checker(compiled, board, rule, attacker)
        if checker.attack(10) and 5 <= len(line := checker.prover.main_line()) <= 9:
            checker.check_win(board)
            lengths.append(len(line))
            assert checker.defences > 30


def labelled_games(shared_data):
    """Each with the plies to a five, by the number of moves played. Negative ones are losses."""
    folder = shared_data / "gomoku"
    for row in map(json.loads, (folder / "forced-wins.jsonl").read_text().splitlines()):
        [record] = read_records(Source((folder / row["file"]).read_bytes()), 1)
        yield replay(record, row["rule"]), {int(ply): each for ply, each in row["mate"].items()}


@pytest.mark.parametrize("rule", ["freestyle", "standard", "renju"])
def test_a_proof_from_a_real_game_holds_against_every_defence(compiled, shared_data, rule):
    samples = [
        (game, ply)
        for game, mates in labelled_games(shared_data)
        for ply in mates
        if game.rule == rule and mates[ply] == 9
    ]
    for game, ply in Random(4).sample(samples, 2):
        board = Board.empty(game.record.width, game.record.height)
        for number, at in enumerate(game.moves[:ply]):
            board = board.with_stone(at, COLOURS[number % 2])
        checker = Checker(compiled, board, rule, COLOURS[ply % 2])
        checker.check_win(board)
        assert checker.defences > 300


def assert_is_a_win(board, rule, colour, line):
    for at in line[:-1]:
        assert at in wins.legal_points(board, rule, colour)
        assert not wins.winning_line(board, rule, at, colour)
        board, colour = board.with_stone(at, colour), OTHER[colour]
    assert len(line) % 2
    assert board.is_free(line[-1])
    assert wins.winning_line(board, rule, line[-1], colour)


def test_the_analyst_finds_where_a_game_was_lost(form):
    moves = [(7, 7), (0, 0), (8, 7), None, (9, 7), (0, 4), (6, 7), (5, 7), (10, 7)]
    analyst = form.analyst.Analyst(Board.empty(15, 15), "renju", "black", moves, is_over=True)
    analyst.work(after(150))
    assert [len(analyst.findings[ply].line) for ply in (5, 6, 7, 8)] == [0, 3, 0, 1]
    assert analyst.findings[7].chance < 0.01


def test_real_games_have_their_short_wins_and_no_win_where_they_are_lost(compiled, shared_data):
    for game, mates in list(labelled_games(shared_data))[::12]:
        board, rule = Board.empty(game.record.width, game.record.height), game.rule
        analyst = compiled.analyst.Analyst(board, rule, "black", game.moves, is_over=False)
        analyst.work(after(4000))
        for ply, at in enumerate(game.moves):
            line, mate = analyst.findings[ply].line, mates.get(ply, 0)
            assert line or not 0 < mate <= 9
            if line:
                assert mate >= 0
                assert_is_a_win(board, rule, COLOURS[ply % 2], line)
            board = board.with_stone(at, COLOURS[ply % 2])
