"""The logs of a tournament and of one of its games, made without a server."""

from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.games.tournament.room.commands import Adjudicate, Enter, Finish, Retire, SetPrivate
from gridhall.rooms.kind import Join
from tests.games.tournament.club import OWNER, Club, on_the_wire

CODE = "0123456789"


def step_of(kind, events, seq, state):
    """`seq` is that of the last of the events."""
    about = {"type": "event", "room": CODE}
    numbered = enumerate(events, seq - len(events) + 1)
    snapshot = {"type": "snapshot", "room": CODE, "seq": seq, "kind": kind, "state": state}
    return on_the_wire(
        {
            "events": [about | {"seq": at} | on_the_wire(event) for at, event in numbered],
            "snapshot": snapshot,
        }
    )


def event_log():
    club, steps = Club(pause=60), []
    opened = on_the_wire(club.state.terms)

    def note():
        events = club.log[steps[-1]["snapshot"]["seq"] - 1 :] if steps else ()
        steps.append(step_of("tournament", events, len(club.log) + 1, club.view))

    note()
    for user, command in [*((user, Enter()) for user in "abcdef"), ("f", Retire())]:
        club.send(user, command)
        note()
    club.send(OWNER, SetPrivate(True))
    note()
    resigned, ruled = club.start_round()
    note()
    club.lose(resigned, "first")
    note()
    for command in Adjudicate(ruled["room"], (0, 0)), Adjudicate(ruled["room"], (1, 0)), Finish():
        club.send(OWNER, command)
        note()
    return {"opened": opened, "steps": steps}


def game_log():
    club = Club("ab", no_show=60)
    [table] = (club.games[game["room"]] for game in club.start_round())
    steps = [step_of(GOMOKU.name, (), 1, table.view)]
    for act in lambda: table.send("b", Join()), lambda: table.play("h8"), lambda: club.wait(60):
        act()
        club.wait(0)
        events = table.log[steps[-1]["snapshot"]["seq"] :]
        steps.append(step_of(GOMOKU.name, events, table.seq, table.view))
    return {"opened": on_the_wire(table.log[0]), "steps": steps}
