from gridhall.features.presence import NAMED
from tests.support.games import seat
from tests.support.waiting import eventually


def shows(*people):
    return lambda message: {(p["name"], p["role"]) for p in message["people"]} == set(people)


async def test_everyone_sees_who_is_there_on_any_node(start_server, connect):
    one, other = start_server(), start_server()
    ada, bo = await connect(one, name="Ada"), await connect(other, name="Bo")
    room = await seat(ada, bo)
    await (await connect(other, token=ada.token)).join(room, "spectator")
    watcher = await connect(other, name="Cy")
    await watcher.join(room, "spectator")
    await ada.expect("presence", shows(("Ada", "player"), ("Bo", "player"), ("Cy", "spectator")))

    await watcher.ok("rename", name="Di")
    await bo.close()
    left = await ada.expect("presence", shows(("Ada", "player"), ("Di", "spectator")), count=2)
    assert list(left["gone"]) == [bo.user]


async def test_a_crowd_is_counted_and_its_players_come_first(connect):
    black, white = await connect(), await connect()
    room = await black.create("gomoku")
    for _ in range(NAMED + 5):
        await (await connect()).join(room, "spectator")
    await black.join(room)
    await white.join(room)

    people = (await white.expect("presence", count=NAMED + 7))["people"]
    assert len(people) == NAMED
    assert {person["user"] for person in people[:2]} == {black.user, white.user}


async def test_what_changed_while_subscriptions_were_down_is_seen_after(
    start_server, redis, connect
):
    one, other = start_server(), start_server()
    ada, bo = await connect(one, name="Ada"), await connect(other, name="Bo")
    room = await seat(ada, bo)
    await ada.expect("presence", count=2)
    [channel] = await eventually(redis.client.pubsub_shardchannels)

    redis.client.execute_command("ACL", "SETUSER", "default", "-ssubscribe")
    redis.client.client_kill_filter(_type="pubsub")
    assert redis.client.pubsub_shardnumsub(channel) == [(channel, 0)]
    await (await connect(one, name="Cy")).join(room, "spectator")
    await ada.expect("presence", count=3)
    await bo.ok("rename", name="Di")
    everyone = shows(("Ada", "player"), ("Di", "player"), ("Cy", "spectator"))
    await bo.expect("presence", everyone)

    redis.client.execute_command("ACL", "SETUSER", "default", "+ssubscribe")
    await ada.expect("presence", everyone)


async def test_a_second_tab_is_told_who_is_there_though_nothing_has_changed(connect):
    ada = await connect(name="Ada")
    room = await ada.create("gomoku")
    await ada.join(room)
    await ada.expect("presence")
    tab = await connect(token=ada.token)
    await tab.join(room)
    await tab.expect("presence", shows(("Ada", "player")), count=1)
