from dataclasses import replace

import pytest

from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.games.maze.room.kind import MAZE
from gridhall.rooms.catalogue import Catalogue, RoomType


@pytest.mark.parametrize(
    ("clash", "message"),
    [
        ({"name": "gomoku"}, "kind 1 and kind 2 both have the name “gomoku”"),
        ({"lists": {"games": False}}, "gomoku and maze both have the list “games”"),
        ({"queries": GOMOKU.queries}, "gomoku and maze both have the request “read_record”"),
        ({"commands": [*MAZE.commands, MAZE.commands[0]]}, "both have the request"),
    ],
)
def test_a_name_that_is_claimed_twice_stops_the_start(clash, message):
    with pytest.raises(ValueError, match=message):
        Catalogue([RoomType(GOMOKU), RoomType(replace(MAZE, **clash))])
