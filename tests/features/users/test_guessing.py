import pytest

from gridhall.features.users.passwords import seconds_to_wait
from gridhall.store.accounts import Guesses
from tests.support.people import PASSWORD, register
from tests.support.tuned import tuned

SCHOOL, HOME = "192.0.2.1", "192.0.2.2"


@pytest.mark.parametrize(
    ("guesses", "seconds"),
    [
        (Guesses(4, 0, 4, 4), 0),
        (Guesses(5, 0, 5, 5), 2),
        (Guesses(7, 3000, 7, 7), 5),
        (Guesses(5000, 0, 5000, 5000), 30),
        (Guesses(1, 0, 21, 1), 2),
        (Guesses(2, 0, 2, 101), 4),
        (Guesses(0, 0, 5000, 5000), 0),
    ],
)
def test_the_wait_after_wrong_guesses(guesses, seconds):
    assert seconds_to_wait(guesses) == seconds


async def test_a_guesser_is_slowed_on_every_node_and_locks_nobody_out(start_server, connect):
    # The first mistake then costs the longest wait, which no stall outlasts.
    strict = {"features.users.passwords.FREE_GUESSES": -9}
    one, other = [start_server("--trusted-proxy", "127.0.0.1", program=tuned(strict)) for _ in "12"]

    async def sign_in(server, address, **fields):
        options = {"additional_headers": {"X-Forwarded-For": address}}
        client = await connect(server, hello=False, socket_options=options)
        return await client.ask("hello", **{"name": "Ada", "password": PASSWORD} | fields)

    for name in "Ada", "Bo":
        await register(await connect(one), name)
    proof = (await sign_in(one, SCHOOL))["proof"]
    bos_proof = (await sign_in(one, SCHOOL, name="Bo"))["proof"]

    assert (await sign_in(one, SCHOOL, password="guesswork"))["code"] == "unauthorized"
    assert (await sign_in(other, SCHOOL, name="ADA"))["code"] == "rate_limited"
    assert (await sign_in(other, SCHOOL, proof=bos_proof))["code"] == "rate_limited"
    assert (await sign_in(one, SCHOOL, name="Bo"))["type"] == "ok"
    assert (await sign_in(one, SCHOOL, proof=proof))["type"] == "ok"
    assert (await sign_in(one, HOME))["type"] == "ok"


async def test_little_is_held_for_one_who_has_yet_to_sign_in(start_server, connect):
    server = start_server(program=tuned({"features.users.sign_in.PAUSE_SECONDS": 60}))
    client = await connect(server, hello=False)
    await client.send("hello", code="no such code")
    await (await connect(server)).ok("ping")
    await client.send("ping", padding=bytes(20_000))
    with pytest.raises(ConnectionError, match="closed with 1008"):
        await client.expect("nothing")
