"""A tournament and its games, driven as the commit loop drives them, without Redis or sockets."""

import operator
from functools import reduce

from msgspec import msgpack

from gridhall.duel.commands import Resign
from gridhall.games.gomoku.room.kind import GOMOKU
from gridhall.games.tournament.room.commands import Enter, NextRound
from gridhall.games.tournament.room.kind import tournament_kind
from gridhall.games.tournament.room.rounds import OpenGames, PairSwiss
from gridhall.games.tournament.rules import swiss
from gridhall.rooms.kind import SERVER, Context, Done, Tell, Tick
from gridhall.sdk.event import event_from
from gridhall.sdk.kinds import KINDS
from tests.games.gomoku.table import NOW, Table

KIND = tournament_kind(GOMOKU)
STORED = msgpack.Decoder(reduce(operator.or_, KIND.events))
CODE, OWNER = "the event", "olga"


def on_the_wire(value):
    return msgpack.decode(msgpack.encode(value))


class Club:
    def __init__(self, entrants="", **settings):
        settings = msgpack.decode(msgpack.encode(settings), type=KIND.settings)
        self.state = KIND.start(STORED.decode(msgpack.encode(KIND.open(settings, OWNER, NOW))))
        self.now, self.games, self._followed = NOW, {}, self.view
        self.log = []
        for user in entrants:
            self.send(user, Enter())

    @property
    def view(self):
        return on_the_wire(KIND.view(self.state))

    @property
    def round(self):
        return self.view["rounds"][-1]

    @property
    def points(self):
        return {row["user"]: row["points"] for row in self.view["standings"]}

    def send(self, user, command):
        """Then does all that is due, and checks that the Python client would have kept up."""
        self._decide(user, command)
        self.wait(0)

    def start_round(self):
        self.send(OWNER, NextRound())
        return [game for game in self.round if game["room"]]

    def lose(self, game, seat):
        self.games[game["room"]].send(game[seat], Resign())
        self.wait(0)

    def play_round(self):
        for game in self.start_round():
            self.lose(game, "second")

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        for table in self.games.values():
            table.wait(seconds)
        while self._do_what_is_due():
            pass
        assert self._followed | {"standings": None} == self.view | {"standings": None}

    def _do_what_is_due(self):
        for code, table in self.games.items():
            for job in GOMOKU.jobs(table.game, code, self.now):
                self._decide(SERVER, job.notice)
                table.send(SERVER, Done(job, True))
        if (deadline := KIND.deadline(self.state)) is None or deadline > self.now:
            return False
        for job in KIND.jobs(self.state, CODE, self.now):
            self._decide(SERVER, Done(job, self._do(job)))
        self._decide(SERVER, Tick())
        return True

    def _do(self, job):
        match job:
            case PairSwiss():
                return swiss.pair(job.ready, job.rounds)
            case OpenGames():
                for game in job.games:
                    self.games[game.origin] = table = Table(game.opened)
                    table.now = self.now
                return [game.origin for game in job.games]
            case Tell():
                self.games[job.room].send(SERVER, job.notice)
                return True
        raise AssertionError(job)

    def _decide(self, user, command):
        events = KIND.decide(self.state, user, command, Context(self.now))
        self.state = KIND.copy(self.state)
        self.log += events
        for event in events:
            KIND.apply(self.state, STORED.decode(msgpack.encode(event)), 0)
            message = event_from({"type": "event"} | on_the_wire(event))
            KINDS["tournament"].apply(self._followed, message)
