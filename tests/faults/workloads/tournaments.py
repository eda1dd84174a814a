"""An organiser and five players, one tournament after another."""

import asyncio
from collections import Counter

import msgpack

GROUPS = 2
LOGGED = ("enter", "next_round", "adjudicate", "resign")
PLAYERS, ROUNDS = 5, 3
SYSTEMS = [{"rounds": ROUNDS}, {"rounds": ROUNDS, "pause": 0}, {"system": "round_robin"}]


async def play(storm):
    """Gives Redis, and for each tournament the score that each of its games should have."""
    owner, players, events = storm.client(), [storm.client() for _ in range(PLAYERS)], {}
    while not storm.calm:
        settings = owner.random.choice(SYSTEMS) | {"no_show": 3600}
        room = (await owner.ask("create", kind="tournament", settings=settings))["room"]
        await owner.join(room, "spectator")
        for player in players:
            await player.join(room)
            await player.ask("enter", room=room)
        events[room] = {}
        for number in range(settings.get("rounds", PLAYERS)):
            is_timed = number and "pause" in settings
            if storm.calm and not is_timed:
                break
            events[room] |= await _play_round(owner, players, room, number, is_timed)
        if not storm.calm:
            await asyncio.gather(*(each.leave(room) for each in (owner, *players)))
    return storm.redis, events


async def _play_round(owner, players, room, number, is_timed):
    # It is unexpected until the last round's games have all reported.
    while not (is_timed or await owner.ask("next_round", room=room, may_get=["unexpected"])):
        await owner.pause()
    await owner.until(lambda: len(owner.views[room].rounds) > number)
    games = [game for game in owner.views[room].rounds[number] if game["room"]]
    by_user = {player.user: player for player in players}
    pairs = [(game["room"], [by_user[game["first"]], by_user[game["second"]]]) for game in games]
    return dict(await asyncio.gather(*(_play_game(owner, room, *pair) for pair in pairs)))


async def _play_game(owner, event, room, pair):
    random = pair[0].random
    for player in pair:
        await player.join(room)
    for number in range(random.randrange(5)):
        await pair[number % 2].ask("move", room=room, at=[number, 0])
        await owner.pause()
    score = random.choice([[1, 0], [0, 1], [1, 0], [0, 1], [0.5, 0.5]])
    if 0 in score:
        await pair[score.index(0)].ask("resign", room=room)
    else:
        await owner.ask("adjudicate", room=event, game=room, score=score)
    for player in pair:
        await player.until(lambda p=player: p.views[room].over)
        await player.leave(room)
    return room, score


async def audit(played, reader):
    made = games_made(played[0][0]) if played else {}
    for room, expected in (event for _, events in played for event in events.items()):
        state = (await reader.join(room, "spectator"))["state"]
        while any(game["score"] is None for games in state["rounds"] for game in games):
            await reader.expect("event", room=room, name="scored")  # The last may be on its way.
            state = (await reader.join(room, "spectator"))["state"]
        await reader.ok("leave", room=room)
        pairings = [game for games in state["rounds"] for game in games]
        games = [(game["room"], game["score"]) for game in pairings if game["room"]]
        if sorted(games) != sorted(expected.items()):
            yield f"has other games or scores than were played: {room}"
        if sorted(code for code, parent in made.items() if parent == room) != sorted(expected):
            yield f"made a game too many or too few: {room}"
        points = Counter()
        for game in pairings:
            points.update(dict(zip((game["first"], game["second"]), game["score"], strict=True)))
        if any(row["points"] != points[row["user"]] for row in state["standings"]):
            yield f"has a table that its games do not add up to: {room}"


def games_made(redis):
    """The parent of every stored game that has one."""
    parents = {}
    for key in redis.scan_iter("*:room:*:log", count=1000):
        for _, first in redis.xrange(key, count=1):
            _, [opened, *_] = msgpack.unpackb(first[b""])[4][0]
            if "parent" in opened:
                parents[key.decode().split(":")[-2]] = opened["parent"]["room"]
    return parents
