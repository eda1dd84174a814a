"""The computer opponent, against real nodes and a real Redis."""

import asyncio
from unittest.mock import Mock

from gridhall.duel.computer_seat import ComputerSeat
from gridhall.duel.events import Offered, Withdrawn
from gridhall.duel.state import apply
from gridhall.duel.turns import first_event
from gridhall.games.gomoku.room.game import Game
from gridhall.games.gomoku.room.settings import Settings
from gridhall.rooms.log.indexes import DEADLINES
from tests.support.tuned import tuned
from tests.support.waiting import eventually


async def challenge(person, **settings):
    room = await person.create("gomoku", **{"computer": 3} | settings)
    await person.join(room)
    return room


async def exchange(person, room, at):
    """Play black's stone, and give the answer to it."""
    await person.ok("move", room=room, at=at)
    return await person.expect("event", name="moved", colour="white", room=room)


async def test_a_whole_game_and_its_rematch(connect):
    person = await connect()
    room = await challenge(person, clock={"initial": 600})
    await exchange(person, room, [0, 0])
    await person.ok("offer", room=room, what="draw")
    await person.expect("event", name="declined")
    await person.ok("offer", room=room, what="takeback")
    await person.expect("event", name="took_back", count=2)
    for at in [x * 2 for x in range(8)]:
        if (await exchange(person, room, [at, 14]))["turn"] is None:
            break
    await person.expect("event", name="ended", winner="white", reason="five")
    record = await person.ok("export_record", room=room, format="sgf")
    assert "PW[gridhall level 3]" in record["text"]

    await person.ok("offer", room=room, what="rematch")
    rematch = (await person.expect("event", name="continued"))["next"]
    state = (await person.join(rematch))["state"]
    assert state["players"] == {"black": "computer", "white": person.user}
    assert state["moves"] or await person.expect("event", name="moved", room=rematch)


async def test_only_an_offer_of_a_draw_lets_it_think_on():
    terms = Settings(computer=3).judge()
    players = {"black": "computer", "white": "ann"}
    game = Game.start(first_event(Game, "ann", 0, terms, players))
    room = Mock(members={"ann": Mock(plays=True)})
    room.copy.state = game
    thinking = Mock(side_effect=lambda *_: asyncio.Future())
    computer = ComputerSeat(room, Mock(next_command=thinking))
    computer.resync()
    await eventually(lambda: thinking.called)

    async def thoughts_after(event):
        apply(game, event, seq=2)
        room.copy.tag = object()
        computer.on_events([(0, event, b"")])
        await asyncio.sleep(0)
        return thinking.call_count

    assert await thoughts_after(Offered("draw", "white")) == 1
    assert await thoughts_after(Withdrawn("draw")) == 1
    assert await thoughts_after(Offered("takeback", "white")) == 2
    computer.close()


async def test_it_takes_several_steps_of_an_opening_in_a_row(connect):
    person = await connect()
    room = await challenge(person, colour="white", rule="renju", opening="soosyrv8")
    await person.expect("event", name="moved", turn="white")
    await person.ok("choose", room=room, choice="black")
    await person.expect("event", name="declared", turn="black")


async def test_it_is_neither_gone_nor_keeps_a_game_on_the_live_list(connect):
    person, visitor = await connect(), await connect()
    room = await challenge(person)
    await exchange(person, room, [7, 7])

    async def is_listed(wanted=True):
        rooms = (await visitor.ok("list", shelf="games"))["rooms"]
        return any(each["room"] == room for each in rooms) == wanted

    await visitor.join(room, "spectator")
    await visitor.expect("presence", count=2, gone={})
    await eventually(is_listed)
    await person.close()
    await visitor.expect("presence", where=lambda message: list(message["gone"]) == [person.user])
    await eventually(lambda: is_listed(False))


async def test_nodes_that_both_think_make_one_move(start_server, connect):
    one, other = start_server(), start_server()
    person = await connect(one)
    second_tab = await connect(other, token=person.token)
    room = await challenge(person, computer=1)
    await second_tab.join(room)
    for at in [0, 0], [14, 0], [0, 14]:
        await exchange(person, room, at)
    assert (await second_tab.join(room))["seq"] == 1 + 6


async def test_it_moves_after_its_node_died_and_then_lets_the_room_go(start_server, redis, connect):
    doomed = start_server(
        program=tuned({"games.gomoku.live.thinking.QUEUE_LIMIT": 0})
    )  # It never thinks.
    person = await connect(doomed)
    room = await challenge(person)
    await person.ok("move", room=room, at=[7, 7])
    doomed.kill()
    assert redis.client.keys(f"*{DEADLINES}*")

    heir = start_server("--idle-seconds", "1")
    # Joining would wake the room, so the wait is on Redis.
    await eventually(lambda: not redis.client.keys(f"*{DEADLINES}*"))
    await eventually(lambda: heir.metric("gridhall_rooms") == 0)
    state = (await (await connect(heir)).join(room, "spectator"))["state"]
    assert (len(state["moves"]), state["turn"]) == (2, "black")


async def test_more_games_than_the_solvers_queue_holds_are_all_answered(start_server, connect):
    person = await connect(start_server("--no-rate-limits", "--solver-queue", "1"))
    rooms = [await challenge(person) for _ in range(20)]
    *_, read = await asyncio.gather(
        *(exchange(person, room, [7, 7]) for room in rooms), person.ok("read_record", data=b"h8i9")
    )
    assert read["games"]
