from contextlib import closing

import pytest

from gridhall.load import crowd as crowd_module
from gridhall.load.book import repertoire
from gridhall.load.client import GridhallClient
from gridhall.load.crowd import Crowd
from gridhall.wire.refusal import Refusal
from tests.support.waiting import BRIEF, PATIENCE


def spectator_who_hears(times):
    class Faulty(GridhallClient):
        async def join(self, room, seat):
            self.times = times if seat is None else 1
            await super().join(room, seat)

        def follow(self, event):
            faulty = event.name == "moved" and event.at == next(repertoire(1))[2]
            for _ in range(self.times if faulty else 1):
                super().follow(event)

    return Faulty


async def test_spectators_follow_from_game_to_game(common_server):
    scripts = repertoire(1)
    length = len(next(scripts))
    with closing(Crowd([common_server.url], scripts)) as crowd:
        await crowd.seat(games=1, spectators=3)
        tally = await crowd.play(moves=2 * length + 1)
    assert (tally.games, tally.deliveries) == (2, 5 * (2 * length + 1))
    assert len(tally.to_opponent) == len(tally.to_everyone) == tally.moves


@pytest.mark.parametrize(
    ("times", "moves", "patience", "complaint"),
    [
        (0, 5, PATIENCE, "lost"),
        (2, 5, PATIENCE, "repeated"),
        (0, 3, BRIEF, "with 1 deliveries to come"),
    ],
)
async def test_one_wrong_delivery_fails_the_run(
    common_server, monkeypatch, times, moves, patience, complaint
):
    dialect = spectator_who_hears(times)
    with closing(Crowd([common_server.url], repertoire(1), dialect=dialect)) as crowd:
        await crowd.seat(games=1, spectators=1)
        monkeypatch.setattr(crowd_module, "PATIENCE_SECONDS", patience)
        with pytest.raises(Refusal, match=complaint):
            await crowd.play(moves=moves)


async def test_a_server_that_dies_fails_the_run(server):
    with closing(Crowd([server.url], repertoire(1))) as crowd:
        await crowd.seat(games=1)
        server.kill()
        with pytest.raises(Refusal, match="closed a connection"):
            await crowd.play(seconds=30)
