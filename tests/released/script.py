"""The requests that were put to the release, room by room, in scenes that each have a server.

Together they use every request, field, event and ending. The data was saved at RESTART, and what
follows it was asked of a new server with that data. Changing a step breaks the recordings.
"""

import zlib

from tests.released.conversation import EARLIER, RESTART, Actor

ada, bo, cy, watcher = Actor("ada"), Actor("bo"), Actor("cy"), Actor("watcher")
mover = Actor("mover")  # whoever has the turn


def points(labels):
    """Rows count from the top here, so that the board's height does not matter."""
    return [[ord(label[0]) - ord("a"), int(label[1:]) - 1] for label in labels.split()]


def moves(labels):
    return [mover.move(at=at) for at in points(labels)]


def sits(actor, **fields):
    return actor.join(role="player", **fields)


def game(**settings):
    return [ada.create(kind="gomoku", settings=settings), sits(ada), sits(bo)]


def maze(**settings):
    return [ada.create(kind="maze", settings=settings), sits(ada), sits(bo)]


def board(rows, start, goals):
    tiles = zlib.compress(bytes(map(int, "".join(rows))))
    size = {"width": len(rows[0]), "height": len(rows)}
    return size | {"tiles": tiles, "start": start, "goals": goals}


def agree(what):
    return [ada.offer(what=what), bo.accept(what=what)]


def stopped_at(label, steps, stops):
    """A room for each place at which the same steps are interrupted."""
    return {f"{label}, {name}": [*steps[:n], *BACK, *steps[n:]] for name, n in stops.items()}


def choose(choice):
    return mover.choose(choice=choice)


BACK = [RESTART, sits(ada), sits(bo)]
BLACK_WINS = moves("a1 a2 b1 b2 c1 c2 d1 d2 e1")
FOUL_AT_H8 = {"black": points("g8 i8 h7 h9"), "white": points("a1 a3 a5 a7")}

SEATS = {
    "empty seats": [ada.create(kind="gomoku"), *BACK, *moves("h8")],
    "one seat": [
        ada.create(kind="gomoku", settings={"colour": "white"}),
        sits(ada),
        ada.move(at=[7, 7]),
        *BACK,
        *moves("h8"),
    ],
    "challenge": [
        ada.create(kind="gomoku", settings={"challenge": True, "rule": "caro"}),
        sits(ada),
        RESTART,
        sits(ada),
        cy.finds(shelf="challenges"),
        sits(cy),
        bo.finds(shelf="games"),
    ],
    "private": [
        *game(private=True, rule="standard", width=15, height=18, first="white", claim_after=90),
        *moves("h8 i9"),
        *BACK,
        *moves("a18"),
    ],
    "both sides": [
        ada.create(kind="gomoku"),
        sits(ada),
        ada.play_both(),
        *moves("h8 i9 j10"),
        ada.offer(what="takeback"),
        *BACK,
        *moves("a1"),
        ada.resign(),
    ],
    "computer": [
        # Each move makes a four, so that the computer has one reply.
        ada.create(
            kind="gomoku",
            settings={"computer": 2, "position": {"black": points("a1 b1 c1 a15 b15 c15")}},
        ),
        sits(ada),
        ada.move(at=[3, 0]),
        watcher.hears(type="event", name="moved", colour="white"),
        RESTART,
        sits(ada),
        ada.move(at=[3, 14]),
        watcher.hears(type="event", name="moved", colour="white"),
    ],
    "set up": [
        *game(rule="renju", position=FOUL_AT_H8, first="white", moves=[[14, 14], None, [13, 0]]),
        *moves("h8"),
        *BACK,
        *moves("h8 k11"),
    ],
    "seat freed": [
        *game(),
        ada.unseat(colour="white"),
        RESTART,
        sits(cy),
        cy.unseat(colour="white"),
    ],
    "seat moved": [
        *game(),
        *moves("h8"),
        ada.key(),
        sits(cy, key=EARLIER),
        bo.key(),
        RESTART,
        sits(ada, key=EARLIER),
        *moves("i9"),
        sits(bo, key=EARLIER),
    ],
    "offers open": [
        *game(),
        *moves("h8 i9"),
        ada.offer(what="draw", seq=5),
        bo.decline(what="draw"),
        bo.offer(what="takeback"),
        bo.withdraw(what="takeback"),
        bo.accept(what="draw"),
        bo.offer(what="draw"),
        *moves("j10"),
        ada.offer(what="draw"),
        bo.offer(what="takeback"),
        *BACK,
        bo.accept(what="draw", seq=13),
    ],
    "taken back": [
        *game(),
        *moves("h8"),
        *agree("takeback"),
        *BACK,
        ada.unseat(colour="white"),
        *moves("g7 i9"),
        *agree("takeback"),
    ],
    "passed": [
        *game(rule="renju"),
        *moves("h8 i9 j10"),
        bo.ask("pass", seq=6),
        *BACK,
        ada.ask("pass"),
    ],
    "chat": [
        *game(),
        ada.say(text="good luck"),
        bo.hears(type="chat"),
        cy.join(role="spectator"),
        cy.say(text="頑張って"),
        RESTART,
        watcher.hears(type="chat"),
        sits(bo),
        bo.hears(type="chat"),
        bo.say(text="thanks"),
    ],
}

SWAP2 = [*moves("h8 i9 j8"), choose("place_two"), *moves("a1 b3"), choose("white"), *moves("c5")]
SOOSYRV = [
    *moves("h8 h7 i6"),
    choose("black"),
    *moves("j9"),
    mover.declare(count=2, seq=8),
    mover.choose(choice="black", seq=9),
    mover.propose(points=points("a1 b5"), seq=10),
    *moves("b5 c9"),
]
TARAGUCHI = [
    *(step for at in ("h8", "h7", "i6") for step in (*moves(at), choose("white"))),
    *moves("j9"),
    choose("propose_ten"),
    mover.propose(points=points("a1 a2 a3 a4 a5 a6 a7 a8 a9 a10")),
    *moves("a4"),
]
OPENINGS = {
    "pro": [*game(opening="pro"), *moves("a1 h8 h7"), *BACK, *moves("i9 a1")],
    "long pro": [*game(opening="long_pro"), *BACK, *moves("h8 h7 k8 l8")],
    "swapped": [*game(opening="swap"), *moves("h8 i9 j8"), choose("black"), *BACK, *moves("a1")],
    **stopped_at("swap2", game(opening="swap2") + SWAP2, {"choose": 6, "place": 8, "over": 10}),
    **stopped_at(
        "soosyrv8",
        game(rule="renju", opening="soosyrv8") + SOOSYRV,
        {"declare": 8, "choose": 9, "propose": 10, "keep": 11},
    ),
    **stopped_at(
        "taraguchi10",
        game(rule="renju", opening="taraguchi10") + TARAGUCHI,
        {"choose": 10, "keep": 12},
    ),
    "refusals": [
        *game(rule="renju", opening="soosyrv8"),
        *moves("h8 h7 h9"),
        mover.declare(count=1),
        choose("white"),
        *moves("h6"),
        mover.declare(count=2),
        choose("black"),
        mover.propose(points=points("g8 i8")),
    ],
}

BLACK_STONES = points("e8 f8 g8 i8 j8 a14 b15 b14")
ONLY_A_FOUL_LEFT = {
    "black": BLACK_STONES,
    "white": [
        [x, y]
        for x in range(15)
        for y in range(15)
        if [x, y] not in BLACK_STONES + points("h8 a15")
    ],
}
NEARLY_FULL = {
    colour: [[x, y] for x in range(5) for y in range(5) if (x // 2 + y) % 2 == odd and x + y]
    for odd, colour in enumerate(("black", "white"))
}
ENDINGS = {
    "five": [
        *game(),
        *BLACK_WINS,
        bo.move(at=[9, 9]),
        *BACK,
        *(bo.export_record(format=format) for format in ("sgf", "psq", "moves")),
    ],
    "resignation": [*game(), *moves("h8"), bo.resign()],
    "foul": [*game(rule="renju", fouls="lose", position=FOUL_AT_H8), *moves("h8")],
    "full board": [*game(width=5, height=5, position=NEARLY_FULL), *moves("a1")],
    "no legal point": [
        *game(rule="renju", first="white", position=ONLY_A_FOUL_LEFT),
        *moves("a15"),
    ],
    "passes": [*game(rule="renju"), *moves("h8 i9 j10"), bo.ask("pass"), ada.ask("pass")],
    "agreement": [*game(), *moves("h8 i9"), *agree("draw")],
    "aborted": [*game(), ada.abort()],
    "abandonment": [
        *game(claim_after=5),
        *moves("h8 i9"),
        bo.leave(),
        ada.misses(user=bo),
        ada.insists(type="claim"),
    ],
    "rematch offered": [
        *game(),
        bo.resign(),
        ada.offer(what="rematch"),
        *BACK,
        bo.accept(what="rematch"),
        watcher.hears(type="event", name="continued"),
    ],
    "rematch done": [
        *game(opening="swap"),
        bo.resign(),
        *agree("rematch"),
        watcher.hears(type="event", name="continued"),
    ],
    "the rematch": [
        watcher.follows(previous="rematch done"),
        sits(ada),
        sits(bo),
        *moves("h8 i9 j8"),
        choose("black"),
        *BACK,
        *agree("draw"),
    ],
}

HOUR = {"initial": 3600, "increment": 2.5}
CLOCKS = {
    "not started": [*game(clock=HOUR), *moves("h8"), *BACK, *moves("i9")],
    "timeout": [
        *game(clock={"initial": 1}),
        *moves("h8 i9"),
        watcher.hears(type="event", name="ended"),
    ],
    "credited": [
        *game(clock=HOUR),
        *moves("h8 i9"),
        watcher.outage(),
        watcher.hears(type="event", name="credited"),
        *BACK,
        *moves("j10"),
    ],
    "running": [
        *game(clock=HOUR, opening="swap"),
        *moves("h8 i9 j8"),
        choose("black"),
        *moves("a1 b3"),
        *BACK,
        *agree("takeback"),
        ada.resign(),
    ],
}

ROUGH = board(["11911", "10001", "11111"], [0, 0], [[4, 2]])
# Six of these fill the 256 KiB between two checkpoints.
FLOOD = [[x, y] for y in range(1, 127) for x in range(127)]
MAZES = {
    "blank": [ada.create(kind="maze"), *BACK, bo.undo(), bo.redo()],
    "drawn": [
        *maze(rows=["S...", ".##.", "...G"], title="Bend", algorithm="astar", listed=True),
        ada.paint(cells=[[1, 0]], tile=0, stroke="a"),
        ada.paint(cells=[[2, 0]], tile=7, stroke="a"),
        bo.place(start=[1, 1], goals=[[3, 2], [3, 0]], stroke="b"),
        bo.undo(),
        bo.redo(),
        ada.resize(width=6, height=4),
        ada.clear(),
        bo.replace(board=ROUGH),
        bo.retitle(title="Rough"),
        bo.undo(),
        *BACK,
        cy.finds(shelf="mazes"),
        bo.redo(),
        bo.undo(),
        ada.undo(),
        ada.undo(),
        ada.undo(),
    ],
    "checkpoint": [
        *maze(width=128, height=128, title="Old"),
        sits(cy),
        *(cy.paint(cells=FLOOD, tile=2 + n % 2) for n in range(6)),
        watcher.checkpoint(),
        *(cy.paint(cells=FLOOD, tile=2 + n % 2) for n in range(5)),
        ada.paint(cells=[[1, 0], [2, 0]], tile=0, stroke="a"),
        bo.paint(cells=[[2, 0], [3, 0]], tile=5),
        bo.place(goals=[[9, 0]]),
        ada.paint(cells=[[5, 0]], tile=9),
        ada.undo(),
        bo.undo(),
        ada.configure(playhead_locked=True),
        ada.remove(user="nobody"),
        cy.paint(cells=FLOOD, tile=4),
        watcher.checkpoint(),
        ada.retitle(title="Past a checkpoint"),
        *BACK,
        ada.hears(type="rights"),
        bo.hears(type="rights"),
        ada.redo(),
        bo.redo(),
        *(ada.undo(), ada.undo(), ada.undo()),
        *(bo.undo(), bo.undo(), bo.undo()),
    ],
    "class": [
        *maze(board=ROUGH, restricted=True),
        bo.hears(type="rights"),
        ada.key(),
        sits(bo, key=EARLIER),
        ada.revoke(),
        ada.key(),
        sits(bo, key=EARLIER),
        sits(cy, key=EARLIER),
        cy.paint(cells=[[1, 0]], tile=0),
        ada.hand_pen(user=cy),
        ada.remove(user=cy, revert=True),
        ada.remove(user=bo),
        ada.readmit(user=bo),
        ada.configure(listed=True, restricted=True, board_locked=True, playhead_locked=True),
        ada.hand_pen(user=watcher),
        *BACK,
        bo.paint(cells=[[1, 0]], tile=3),
        ada.hand_pen(user=None),
        ada.configure(board_locked=False),
        bo.paint(cells=[[1, 0]], tile=3),
        sits(cy, key=EARLIER),
        ada.readmit(user=cy),
        cy.paint(cells=[[1, 0]], tile=4),
    ],
    "run": [
        *maze(board=ROUGH),
        ada.solve(algorithm="astar", diagonal=True, speed=0),
        bo.hears(type="steps"),
        bo.hears(type="solved"),
        bo.cue(run=2, playing=False, step=3, speed=2.5),
        *BACK,
        bo.hears(type="steps"),
        bo.cue(run=2, playing=True, speed=0),
        bo.hears(type="solved"),
        bo.cue(run=1),
    ],
    "live": [
        *maze(board=ROUGH),
        ada.live(on=True, algorithm="bidirectional", diagonal=False),
        bo.hears(type="steps"),
        *BACK,
        bo.paint(cells=[[0, 1]], tile=0),
        bo.live(on=False),
        bo.solve(algorithm="dfs"),
    ],
}

PICTURE = bytes.fromhex(
    "89504e470d0a1a0a0000000d4948445200000006000000040100000000857f73ee00000010"
    "49444154789c6338c37086e10fc31f000d8803913ce0a5690000000049454e44ae426082"
)
SESSION = {
    "guests": [
        Actor("stranger").ping(),
        Actor("stranger").hello(token="unknown"),
        Actor("newcomer").hello(name="Dee"),
        cy.rename(name="Cyrille"),
        cy.rename(name=""),
        cy.ping(),
        RESTART,
        ada.names(users=[ada, bo, cy, "nobody"]),
    ],
    "files": [
        ada.read_record(data=b"(;GM[4]SZ[15]PB[Ada]RE[W+];B[hh];W[hh])", rule="caro"),
        ada.read_record(data=b"a1a2b1b2c1c2d1d2e1"),
        ada.read_maze(data=b"S.#\n..G\n"),
        ada.read_maze(data=b"S.#\n..G\n", scale=2),
        ada.read_maze(data=PICTURE, scale=2),
        ada.read_maze(data=b"0 0 1\n1 0 0\n"),
        ada.read_maze(data=b"0 0 1\n1 0 0\n", reading="zeros-wall"),
        ada.generate_maze(generator="backtracker", width=7, height=5, seed=1, loops=0.5),
    ],
    "a game's queries and refusals": [
        *game(position={"black": [[0, 0]]}),
        ada.move(at=[7, 7], seq=3, id="sent twice"),
        ada.move(at=[7, 7], seq=3, id="sent twice"),
        ada.move(at=[8, 8]),
        bo.move(at=[8, 8], seq=3),
        bo.move(at=[7, 7]),
        bo.move(at=[15, 0]),
        bo.move(at=None),
        cy.join(role="spectator", snapshot=False),
        cy.resign(),
        cy.join(role="spectator", room="0000000000"),
        cy.say(text="a" * 301),
        cy.export_record(format="sgf"),
        cy.export_record(format="psq"),
        ada.list(shelf="mine", kind="gomoku", page=0),
        ada.list(shelf="mine", page=1),
    ],
    "a maze's queries and cursors": [
        *maze(board=ROUGH, title="Rough"),
        bo.copy(),
        bo.compare(diagonal=True),
        *(bo.export_maze(format=format) for format in ("text", "map", "png")),
        bo.point(at=[1.5, 0.25]),
        ada.hears(type="cursors", having="cursors"),
        bo.point(at=None),
    ],
    "deleted": [*maze(), watcher.deletes(), bo.hears(type="closed")],
    "pairing": [
        bo.seek(kind="gomoku", id="withdrawn"),
        bo.unseek(seek="withdrawn"),
        bo.seek(kind="gomoku", settings={"rule": "renju"}, id="first"),
        cy.seek(kind="gomoku", settings={"rule": "renju"}, id="second"),
        bo.hears(type="seek_ended", seek="first"),
        cy.unseek(seek="second"),
    ],
}

SCENES = {
    "seats": SEATS,
    "openings": OPENINGS,
    "endings": ENDINGS,
    "clocks": CLOCKS,
    "mazes": MAZES,
    "session": SESSION,
}
