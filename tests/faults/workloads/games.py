"""Two players, one game of gomoku after another."""

GROUPS = 8
LOGGED = ("move",)
POINTS = [[x, y] for x in range(15) for y in range(15)]


async def play(storm):
    players, games = (storm.client(), storm.client()), {}
    while not storm.calm:
        room = (await players[0].ask("create", kind="gomoku"))["room"]
        for player in players:
            await player.join(room)
        games[room] = await play_out(storm, room, players)
        if not storm.calm:
            for player in players:
                await player.leave(room)
    return games


async def play_out(storm, room, players):
    """Random moves, the first player's first, until the game or the storm is over."""
    moves = []
    for point in players[0].random.sample(POINTS, len(POINTS)):
        player = players[len(moves) % 2]
        await player.until(lambda p=player: len(p.views[room].moves) >= len(moves))
        if storm.calm or player.views[room].over:
            break
        # `ended` follows the winning move, but need not have come yet.
        if await player.ask("move", room=room, at=point, may_get=["game_over"]) is None:
            break
        moves.append(point)
        await player.pause()
    return moves


async def audit(played, reader):
    for room, moves in (game for games in played for game in games.items()):
        if (await reader.join(room, "spectator"))["state"]["moves"] != moves:
            yield f"holds other moves than were acknowledged: {room}"
        await reader.ok("leave", room=room)
