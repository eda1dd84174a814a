import pytest

from gridhall.features.users.names import clean_name
from tests.support.games import seat


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ada \n Lovelace ", "Ada Lovelace"),
        ("<b>x</b> {0}", "<b>x</b> {0}"),
        ("\x1b[31mred\x00", "[31mred"),
        ("abc\u202edef", "abcdef"),
        ("五目 👩\u200d💻", "五目 👩\u200d💻"),
        ("\u200b\u3000", ""),
    ],
)
def test_a_name_keeps_what_shows(typed, kept):
    assert clean_name(typed) == kept


async def test_a_guest_keeps_their_name_until_they_change_it(connect):
    ada = await connect(name="Ada")
    tab = await connect(hello=False)
    assert (await tab.hello(token=ada.token))["name"] == "Ada"
    await tab.ok("rename", name="Lady L")

    stranger = await connect()
    names = (await stranger.ok("names", users=[ada.user, stranger.user, "nobody"]))["names"]
    assert names == {ada.user: "Lady L", stranger.user: f"Guest {stranger.user[:4].upper()}"}


async def test_a_token_is_not_stored_logged_or_shown_to_others(server, redis, connect):
    black, white = await connect(server), await connect(server)
    room = await seat(black, white)
    await black.ok("move", room=room, at=[0, 0])
    await white.expect("presence", count=2)

    on_disk = b"".join(path.read_bytes() for path in redis.folder.rglob("*.aof"))
    assert black.user.encode() in on_disk
    assert black.token.encode() not in on_disk
    assert black.token not in repr(white.received) + server.log
