import asyncio
import inspect
import time

PATIENCE = 30
"""Seconds after which a condition is taken never to come true. Generous: CI machines stall."""
BRIEF = 8
"""Seconds for a timeout or a clock that a test waits out. A stall of five does not use it up."""


def wait_until(condition, what=None, patience=PATIENCE):
    """Poll until the condition gives something true, and return that."""
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what or condition}"
        time.sleep(0.02)
    return result


async def eventually(condition, what=None, patience=PATIENCE):
    """The same without blocking the loop. The condition may be async."""
    deadline = time.monotonic() + patience
    while True:
        result = condition()
        if result := (await result if inspect.isawaitable(result) else result):
            return result
        assert time.monotonic() < deadline, f"gave up waiting for {what or condition}"
        await asyncio.sleep(0.02)


async def comes_to_be(read, expected):
    """Poll until `await read()` gives what is expected. A failure shows what it gave instead."""
    deadline = time.monotonic() + PATIENCE
    while (found := await read()) != expected:
        assert time.monotonic() < deadline, f"{found} is not {expected}"
        await asyncio.sleep(0.02)
