"""The requests of docs/records.md, over real sockets."""

import pytest

from tests.support.games import BLACK_WINS, play, seat


@pytest.fixture
async def players(connect):
    return [await connect(name="Ann ]\\"), await connect(name="7,7")]


async def test_a_spectator_downloads_a_game_and_opens_it(players, connect):
    room = await seat(*players, rule="standard")
    await play(room, players, BLACK_WINS)
    cat = await connect()
    await cat.join(room, "spectator")

    export = await cat.ok("export_record", room=room, format="sgf")
    assert export["filename"] == "gridhall-standard.sgf"
    assert export["names"] == {"black": "Ann ]\\", "white": "7,7"}
    assert export["text"] == (
        "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Standard]PB[Ann \\]\\\\]PW[7,7]RE[B+]\n"
        ";B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])\n"
    )
    assert (await cat.ok("read_record", data=export["text"].encode()))["games"] == [
        {
            "settings": {
                "width": 15,
                "height": 15,
                "rule": "standard",
                "first": "black",
                "position": {"black": [], "white": []},
                "moves": BLACK_WINS,
            },
            "playable": 8,
            "names": {"black": "Ann ]\\", "white": "7,7"},
            "result": {"winner": "black", "reason": "five", "line": BLACK_WINS[::2]},
            "stated": "black",
            "warnings": [],
        }
    ]


async def test_each_format_says_what_it_can_of_a_resignation(players):
    room = await seat(*players)
    await play(room, players, [[7, 7], [8, 5]])
    await players[0].ok("resign", room=room)
    sgf, psq, moves = [
        (await players[0].ok("export_record", room=room, format=format))["text"]
        for format in ("sgf", "psq", "moves")
    ]
    assert "RE[W+R]" in sgf
    assert psq.split("\r\n") == [
        *("Piskvorky 15x15, 0:0, 0", "8,8,0", "9,6,0"),
        *("Ann ]\\", '"7,7"', "-1", "2,Freestyle", ""),
    ]
    assert moves == "h8i10\n"


async def test_refusals_name_their_cause(players):
    ann = players[0]
    room = await seat(*players, first="white")
    answer = await ann.ask("export_record", room=room, format="psq")
    assert (answer["code"], "white begins" in answer["message"]) == ("cannot_export", True)
    answer = await ann.ask("read_record", data=b"h8\n\xff")
    assert (answer["code"], answer["values"]["line"]) == ("bad_request", 2)

    assert await ann.refused("export_record", room=room, format="pdf") == "bad_request"
    assert await ann.refused("read_record", data=b"h8", rule="chess") == "bad_request"
    assert await ann.refused("read_record", data=b" " * (2 << 20)) == "too_large"
    maze = await ann.create("maze")
    await ann.join(maze)
    assert await ann.refused("export_record", room=maze, format="sgf") == "bad_request"


async def test_a_collection_is_listed_and_then_read_a_game_at_a_time(players):
    ann = players[0]
    data = b"(;PB[Ann];B[hh];W[hh];B[aa])" + b"(;RU[renju]PW[Bob];B[hh])" * 2 + b" " * (2 << 20)
    assert (await ann.ok("list_record", data=data))["games"] == [
        {"names": {"black": "Ann", "white": None}, "moves": 3, "rule": None},
        *[{"names": {"black": None, "white": "Bob"}, "moves": 1, "rule": "renju"}] * 2,
    ]
    [game] = (await ann.ok("read_record", data=data, game=2))["games"]
    assert game["settings"]["moves"] == [[7, 7]]
    assert await ann.refused("read_record", data=data, game=0) == "bad_request"
    assert await ann.refused("read_record", data=data, game=3) == "bad_request"
    assert await ann.refused("list_record", data=bytes((8 << 20) + 1)) == "too_large"


async def test_a_list_says_how_lines_were_read_and_takes_the_other_way(players):
    for lines, read_as, count in (None, "one-game", 1), ("game-per-line", "game-per-line", 2):
        answer = await players[0].ok("list_record", data=b"h8i9\ng7f6", lines=lines)
        assert (answer["lines"], len(answer["games"])) == (read_as, count)


async def test_a_record_is_played_on_and_exported_whole(players):
    ann, bob = players
    record = b"(;RU[Renju]AB[aa][ca]AW[oo];W[hh];B[])"
    [game] = (await ann.ok("read_record", data=record))["games"]
    room = await seat(ann, bob, **game["settings"])
    await ann.ok("move", room=room, at=[8, 8])
    export = await bob.ok("export_record", room=room, format="sgf")
    assert export["text"].endswith("AB[aa][ca]AW[oo]PL[W]\n;W[hh];B[];W[ii])\n")


async def test_names_follow_a_swap(players):
    ann, bob = players
    room = await seat(ann, bob, opening="swap")
    await play(room, [ann, ann], BLACK_WINS[:3])
    await bob.ok("choose", room=room, choice="black")
    assert "PB[7,7]PW[Ann" in (await ann.ok("export_record", room=room, format="sgf"))["text"]


async def test_an_aborted_game_is_no_draw(players):
    room = await seat(*players)
    await players[0].ok("abort", room=room)
    assert "RE[" not in (await players[0].ok("export_record", room=room, format="sgf"))["text"]


@pytest.mark.parametrize("format", ["sgf", "psq"])
async def test_a_losing_foul_survives_export(players, format):
    double_three = [[7, 7], [0, 0], [8, 7], [0, 2], [9, 6], [0, 4], [9, 5], [0, 6], [9, 7]]
    room = await seat(*players, rule="renju", fouls="lose")
    await play(room, players, double_three)
    export = await players[0].ok("export_record", room=room, format=format)
    [game] = (await players[0].ok("read_record", data=export["text"].encode()))["games"]
    assert (game["settings"]["moves"], game["playable"]) == (double_three, 8)
    assert game["result"] == {"winner": "white", "reason": "foul", "line": []}
    assert game["stated"] == "white"
