"""The page finds its own way back from every kind of trouble, and loses or repeats nothing."""

import time

import pytest
from playwright.async_api import expect

from tests.e2e.pages import connected, my_name, open_chat, room_code, said, say, status_is
from tests.e2e.relay import Relay
from tests.support.waiting import eventually


@pytest.fixture
async def relayed(person):
    page = await person(None)
    return page, await Relay.on(page)


async def start_maze(page):
    await page.goto("/")
    await page.get_by_role("button", name="New maze").click()
    # The right to draw follows the snapshot, and must not be among what a test loses.
    await expect(page.get_by_role("button", name="Solve", exact=True)).to_be_visible()
    return await room_code(page)


async def draw_walls(page, count):
    """One request each, along a row."""
    for _ in range(count):
        await page.locator("main canvas").press("ArrowRight")
        await page.keyboard.press("Space")


def ids(requests):
    return [request["id"] for request in requests]


async def test_what_is_drawn_while_the_server_is_down_arrives_afterwards(person, server, connect):
    page = await person(None)
    code = await start_maze(page)
    name = await my_name(page).inner_text()
    server.kill()
    await status_is(page, "down")
    await expect(page.get_by_text("The connection is down")).to_be_visible()
    await draw_walls(page, 3)

    server.start()
    await connected(page)

    witness = await connect(server)
    assert await eventually(lambda: has_seq(witness, code, 4))
    await expect(my_name(page)).to_have_text(name)


async def has_seq(witness, code, seq):
    return (await witness.join(code, "spectator"))["seq"] == seq


async def test_a_request_whose_answer_was_lost_is_resent_under_its_id(relayed, server, connect):
    page, relay = relayed
    code = await start_maze(page)
    witness = await connect(server)
    await witness.join(code, "spectator")
    relay.lose = lambda message: True
    await draw_walls(page, 2)
    await witness.expect("event", seq=3)

    relay.lose = lambda message: False
    await relay.cut()
    await relay.until_sent("paint", 4)
    await draw_walls(page, 1)

    paints = relay.sent("paint")
    assert ids(paints[2:4]) == ids(paints[:2])
    await relay.until_sent("paint", 5)
    last = await witness.expect("event", seq=4)
    assert last["cells"] == relay.sent("paint")[-1]["cells"]


async def test_requests_wait_in_order_while_redis_is_away(relayed, server, redis, connect):
    page, relay = relayed
    code = await start_maze(page)
    redis.stop()
    await draw_walls(page, 1)
    await status_is(page, "storage")
    await expect(page.get_by_text("cannot reach its storage")).to_be_visible()
    await draw_walls(page, 2)

    # The witness has to be in the room before the page is.
    relay.refuse = lambda request: "unavailable"
    redis.start()
    await eventually(lambda: server.get("/healthz").status == 200)
    witness = await connect(server)
    await witness.join(code, "spectator")
    relay.refuse = lambda request: None
    await connected(page)

    columns = [(await witness.expect("event", seq=seq))["cells"][0][0] for seq in (2, 3, 4)]
    assert columns == [columns[0], columns[0] + 1, columns[0] + 2]


@pytest.mark.parametrize("refused", ["hello", "join"])
async def test_a_rate_limit_on_the_way_in_is_explained_and_waited_out(
    relayed, server, connect, refused
):
    page, relay = relayed
    code = await (await connect(server)).create("maze")
    relay.refuse = lambda request: "rate_limited" if request["type"] == refused else None
    await page.goto(f"/r/{code}")
    await expect(page.get_by_text("asked this page to slow down")).to_be_visible()
    relay.refuse = lambda request: None
    assert await room_code(page) == code
    await connected(page)


async def test_a_backlog_beyond_the_rate_limit_arrives_whole_and_in_order(
    person, start_server, connect
):
    strict = start_server("--requests-per-second", "5", "--chat-lines", "0")
    code = await (await connect(strict)).create("maze")
    page = await person(f"{strict.url}/r/{code}")
    await open_chat(page)
    strict.kill()
    await status_is(page, "down")
    texts = [str(number) for number in range(35)]
    for text in texts:
        await say(page, text)

    strict.start()
    await page.evaluate("dispatchEvent(new Event('online'))")
    await said(page, *texts)
    assert strict.metric('gridhall_refusals_total{code="rate_limited"}') > 0


async def test_a_player_gets_one_snapshot_for_each_arrival(relayed):
    page, relay = relayed
    await start_maze(page)
    await relay.cut()
    await relay.until_sent("join", 4)
    await connected(page)
    assert [join["role"] for join in relay.sent("join")] == ["spectator", "player"] * 2
    assert [message["type"] for message in relay.received].count("snapshot") == 2


async def test_a_missed_event_is_made_good_by_a_new_snapshot(relayed, server, connect):
    page, relay = relayed
    owner = await connect(server)
    code = await owner.create("maze", rows=["S...", "...G"])
    await owner.join(code)
    await page.goto(f"/r/{code}")
    await room_code(page)
    relay.lose = lambda message: message["type"] == "event" and message["seq"] == 2
    await owner.ok("paint", room=code, cells=[[1, 0]], tile=0)
    await owner.ok("paint", room=code, cells=[[2, 0]], tile=0)

    await relay.until_sent("join", 2)
    await connected(page)
    await page.locator("main canvas").press("ArrowRight")
    await expect(page.get_by_role("log")).to_contain_text("1, 0: wall")


async def test_a_silent_socket_is_replaced(relayed):
    page, relay = relayed
    await page.clock.install()
    await page.goto("/")
    await connected(page)
    relay.lose = lambda message: True
    await page.clock.run_for(40_000)
    await status_is(page, "down")

    now = time.time()
    await page.clock.set_fixed_time(now)  # A running clock could pass the time to pause at.
    await page.clock.pause_at(now)
    relay.lose = lambda message: False
    # With its timers stopped, only the event can bring the page back.
    await page.evaluate("dispatchEvent(new Event('online'))")
    await connected(page)
