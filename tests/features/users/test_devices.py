from tests.support.games import seat
from tests.support.people import assert_signed_out
from tests.support.tuned import tuned


async def link(connect, client, server=None, **fields):
    return await connect(server, code=(await client.ok("link_device"))["code"], **fields)


async def is_refused(connect, server=None, **fields):
    return await (await connect(server, hello=False)).refused("hello", **fields) == "unauthorized"


async def test_a_linked_device_has_the_same_seat_and_a_token_of_its_own(connect):
    laptop, white = await connect(name="Ada"), await connect()
    room = await seat(laptop, white)
    code = (await laptop.ok("link_device"))["code"]
    phone = await connect(code=f"{code[:4]}-{code[4:]}".upper())
    assert (phone.user, phone.token != laptop.token) == (laptop.user, True)
    assert await is_refused(connect, code=code)

    again = await connect(token=phone.token)
    await again.join(room)
    await again.ok("move", room=room, at=[7, 7])
    await again.ok("rename", name="Lady L")
    await laptop.expect("user", name="Lady L")


async def test_a_code_lasts_ten_minutes_and_no_longer_than_its_device(server, redis, connect):
    laptop = await connect(server)
    phone = await link(connect, laptop, server)
    code = (await phone.ok("link_device"))["code"]
    [key] = redis.client.keys("*:link:*")
    assert 540 < redis.client.ttl(key) <= 600
    await laptop.ok("sign_out", others=True)
    assert await is_refused(connect, server, code=code)


async def test_signing_out_ends_one_token_and_closes_its_sockets(connect):
    laptop = await connect()
    tab, phone = await connect(token=laptop.token), await link(connect, laptop)
    await laptop.ok("sign_out")
    await assert_signed_out(laptop)
    await assert_signed_out(tab)
    assert await is_refused(connect, token=laptop.token)
    assert (await connect(token=phone.token)).user == laptop.user


async def test_devices_are_listed_and_signed_out_across_nodes(start_server, connect):
    here, there = start_server(), start_server()
    laptop = await connect(here, device="Firefox, Linux")
    phone = await link(connect, laptop, there, device="Safari, iPhone")
    tablet = await link(connect, laptop, there, device="iPad")
    devices = {each["label"]: each for each in (await laptop.ok("devices"))["devices"]}
    assert {label: each["this"] for label, each in devices.items()} == {
        "Firefox, Linux": True,
        "Safari, iPhone": False,
        "iPad": False,
    }

    await laptop.ok("sign_out", device=devices["iPad"]["id"])
    await assert_signed_out(tablet)
    await phone.ok("sign_out", others=True)
    await assert_signed_out(laptop)
    assert await is_refused(connect, here, token=laptop.token)
    assert [each["this"] for each in (await phone.ok("devices"))["devices"]] == [True]


async def test_a_token_is_good_only_for_the_user_that_it_was_made_for(connect):
    ada, eve = await connect(), await connect()
    _, secret = (await link(connect, eve)).token.split(".")
    for token in f"{ada.user}.{secret}", f"{ada.user}.{eve.token}", f"{ada.user}.", "":
        assert await is_refused(connect, token=token)
    assert await (await connect(hello=False)).refused("hello", token="a", code="b") == "bad_request"


async def test_the_least_recent_device_makes_way(start_server, connect):
    server = start_server(program=tuned({"store.accounts.MOST_DEVICES": 2}))
    laptop = await connect(server)
    for _ in range(4):
        await link(connect, laptop, server)
    assert len((await laptop.ok("devices"))["devices"]) == 3  # The first has no note yet.
