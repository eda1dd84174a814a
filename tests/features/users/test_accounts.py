import asyncio
from uuid import uuid4

import pytest

from gridhall.features.users.names import folded
from tests.support.commands import error_line, gridhall
from tests.support.games import play, seat
from tests.support.people import PASSWORD, assert_signed_out, register, win
from tests.support.tuned import tuned


async def hello(connect, server=None, **fields):
    return await (await connect(server, hello=False)).ask("hello", **fields)


async def test_a_guest_who_registers_keeps_everything_and_can_sign_in(connect):
    ada = await connect(name="before")
    room = await ada.create("maze")
    tab = await connect(token=ada.token)
    await register(ada)
    await tab.create("gomoku", rated=True)

    later = await connect(name=ada.name.upper(), password=PASSWORD)
    assert (later.user, later.token != ada.token) == (ada.user, True)
    assert room in [each["room"] for each in (await later.ok("list", shelf="mine"))["rooms"]]
    welcome = await hello(connect, token=ada.token, name="something else")
    assert (welcome["name"], welcome["account"]) == (ada.name, True)


@pytest.mark.parametrize(
    "typed", ["STRASSE ada", "Ｓｔｒａßｅ\u3000Ａｄａ", "Stra\u200bße \ufe0f Ada"]
)
def test_names_that_look_the_same_are_the_same(typed):
    assert folded(typed) == folded("Straße Ada") != folded("Straße Ida")


async def test_of_many_who_want_a_name_one_gets_it(connect):
    name, rivals = uuid4().hex[:12] + "x", [await connect() for _ in range(3)]
    wishes = zip(rivals, (name, name.upper(), name[:-1] + "ｘ"), strict=True)
    asks = (each.ask("register", name=wish, password=PASSWORD) for each, wish in wishes)
    codes = sorted(answer.get("code", "") for answer in await asyncio.gather(*asks))
    assert codes == ["", "name_taken", "name_taken"]


async def test_what_registering_refuses(connect):
    guest, name = await connect(), uuid4().hex
    assert await guest.refused("register", name=name, password="short") == "bad_request"
    assert await guest.refused("register", name=name, password="x" * 257) == "too_large"
    assert await guest.refused("register", name=" ", password=PASSWORD) == "bad_request"
    assert await guest.refused("register", name="Guest AB23", password=PASSWORD) == "name_taken"
    for _resent in range(2):
        await guest.ok("register", id="first", name=name, password=PASSWORD)
    assert await guest.refused("register", name=name, password=PASSWORD) == "not_allowed"


async def test_a_claim_that_came_to_nothing_lapses(start_server, redis, connect):
    server = start_server(program=tuned({"features.users.names.CLAIM_MS": 0}))
    ada = await register(await connect(server), "Ada")
    other = await connect(server)
    assert await other.refused("register", name="Ada", password=PASSWORD) == "name_taken"
    [key] = redis.client.keys(f"*:guest:{ada.user}")
    redis.client.hdel(key, "login", "password")  # As if its node had died between the two writes.
    await register(other, "Ada")


async def test_a_guest_may_have_an_accounts_name_and_is_marked(connect):
    ada = await register(await connect())
    namesake, other = await connect(name=ada.name.upper()), await connect()
    told = await other.ok("names", users=[ada.user, namesake.user, other.user])
    assert (told["accounts"], told["namesakes"]) == ([ada.user], [namesake.user])
    assert (await other.ok("rename", name=ada.name))["name"] == ada.name
    assert not (await ada.ok("profile", user=other.user))["account"]


async def test_an_account_that_is_renamed_frees_its_name(connect):
    ada, bo, new = await register(await connect()), await register(await connect()), uuid4().hex
    assert await bo.refused("rename", name=ada.name) == "name_taken"
    await ada.ok("rename", name=new)
    await bo.ok("rename", name=ada.name)
    assert (await connect(name=new, password=PASSWORD)).user == ada.user
    assert (await connect(name=ada.name, password=PASSWORD)).user == bo.user


async def test_a_wrong_name_and_a_wrong_password_are_told_alike(connect):
    ada = await register(await connect())
    wrong_name = await hello(connect, id="1", name=uuid4().hex, password=PASSWORD)
    assert wrong_name["code"] == "unauthorized"
    assert await hello(connect, id="1", name=ada.name, password="guesswork") == wrong_name


async def test_a_new_password_signs_the_other_devices_out(connect):
    ada = await register(await connect())
    thief = await connect(name=ada.name, password=PASSWORD)
    wrong = await thief.refused("change_password", password="guesswork", new_password="mine now")
    assert wrong == "wrong_password"
    await ada.ok("change_password", password=PASSWORD, new_password="a better one")
    await assert_signed_out(thief)
    assert (await hello(connect, name=ada.name, password=PASSWORD))["code"] == "unauthorized"
    assert (await connect(name=ada.name, password="a better one")).user == ada.user


async def test_recovery_by_a_code_that_works_once_or_by_the_operators(server, redis, connect):
    ada = await register(await connect(server), "Ada")
    asked = {"name": "ada", "password": "a new password"}
    back = await hello(connect, server, recovery=ada.recovery, **asked)
    assert (back["user"], back["recovery"] != ada.recovery) == (ada.user, True)
    await assert_signed_out(ada)
    assert (await hello(connect, server, recovery=ada.recovery, **asked))["code"] == "unauthorized"

    code = gridhall("users", "recover", "ADA", "--redis-url", redis.url).stdout.strip()
    await connect(server, name="Ada", recovery=code, password="the third one")
    assert (await connect(server, name="Ada", password="the third one")).user == ada.user
    assert "No account" in error_line("users", "recover", "Bo", "--redis-url", redis.url)


async def test_a_deleted_account_leaves_its_games_without_its_name(server, redis, connect):
    ada, bo = [await register(await connect(server), name) for name in ("Lovelace", "Bo")]
    room, unfinished = (await win(ada, bo))["room"], await seat(ada, bo, rated=True)
    assert await ada.refused("delete_account", password="guesswork") == "wrong_password"
    await ada.ok("delete_account", password=PASSWORD)
    await assert_signed_out(ada)

    record = (await bo.ok("export_record", room=room, format="sgf"))["text"]
    assert ("PW[Bo]" in record, "Lovelace" in record) == (True, False)
    assert await bo.refused("profile", user=ada.user) == "no_such_user"
    await bo.ok("resign", room=unfinished)
    await bo.expect("event", room=unfinished, name="rated")
    leaders = (await bo.ok("leaderboard", rule="freestyle"))["players"]
    assert [each["user"] for each in leaders] == [bo.user]
    assert redis.client.keys(f"*:name:{b'lovelace'.hex()}") == []
    assert (await hello(connect, server, token=ada.token))["code"] == "unauthorized"
    await register(await connect(server), "Lovelace")


async def test_all_of_an_accounts_games_can_be_downloaded(start_server, connect):
    few = {"features.users.download.GAMES_AT_ONCE": 2, "store.guests.ROOMS_REMEMBERED": 3}
    server = start_server(program=tuned(few))
    ada, bo = await register(await connect(server), "Ada"), await connect(server)
    rooms = [await seat(ada, bo) for _ in range(5)]
    for number, room in enumerate(rooms):
        await play(room, [ada], [[number, 0]])
    await ada.create("gomoku")

    games, since = {}, 0
    while since is not None:
        part = await ada.ok("download_games", kind="gomoku", since=since)
        games, since = games | part["games"], part["next"]
    assert sorted(games) == sorted(rooms)
    assert all(text in games[rooms[4]] for text in ("PB[Ada]", ";B[ea]"))


async def test_a_flag_closes_registration(start_server, connect):
    ada = await register(await connect(start_server()))
    closed = start_server("--no-registration")
    guest = await connect(closed, hello=False)
    assert not (await guest.hello())["site"]["registration"]
    assert await guest.refused("register", name="Bo", password=PASSWORD) == "not_allowed"
    await connect(closed, name=ada.name, password=PASSWORD)


async def test_no_secret_is_stored_logged_or_measured(server, redis, connect):
    ada = await register(await connect(server))
    phone = await connect(server, name=ada.name, password=PASSWORD)
    code = (await ada.ok("link_device"))["code"]
    await hello(connect, server, name="typed in the wrong box", password="almost right")

    on_disk = b"".join(path.read_bytes() for path in redis.folder.rglob("*.aof"))
    assert b"$argon2id$" in on_disk
    seen = on_disk + server.log.encode() + server.get("/metrics").read()
    for secret in PASSWORD, ada.recovery, ada.token, phone.token, code, "almost right", "wrong box":
        assert secret.encode() not in seen
