"""Games from Gomocup tournaments, replayed move by move."""

import json
import re

import pytest

from tests.games.gomoku.table import Table, refused


@pytest.mark.parametrize(
    ("rule", "count"), [("freestyle", 251), ("standard", 300), ("renju", 300), ("caro", 10)]
)
def test_tournament_games_get_their_verdicts(shared_data, rule, count):
    folder = shared_data / "gomoku"
    games = map(json.loads, (folder / "expected.jsonl").read_text().splitlines())
    games = [game for game in games if game["rule"] == rule and game["file"].startswith("psq/")]
    assert len(games) == count
    verdicts = {game["file"]: replay(folder / game["file"], game) for game in games}
    assert verdicts == {game["file"]: game["result"] for game in games}


def replay(path, game):
    lines = re.findall(r"^(\d+),(\d+),\d+$", path.read_text("latin-1"), re.MULTILINE)
    *moves, last = [(int(x) - 1, int(y) - 1) for x, y in lines]
    assert len(lines) == game["moves"], path

    table = Table.seated(rule=game["rule"], width=game["size"], height=game["size"])
    for point in moves:
        table.play(point)
        assert table.game.result is None, path
    if game.get("last_move_occupied"):
        with refused("occupied"):
            table.play(last)
    else:
        table.play(last)
    result = table.game.result
    return f"{result.winner} {result.reason}" if result and result.winner else "none"
