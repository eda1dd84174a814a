"""Shorthand for the gomoku games that tests of the server play."""

BLACK_WINS = [[0, 0], [0, 1], [1, 0], [1, 1], [2, 0], [2, 1], [3, 0], [3, 1], [4, 0]]


async def seat(black, white, **settings):
    room = await black.create("gomoku", **settings)
    await black.join(room)
    await white.join(room)
    return room


async def play(room, players, points):
    """Play the points in turn, beginning with the first of the players."""
    for number, point in enumerate(points):
        await players[number % 2].ok("move", room=room, at=point)
