from types import SimpleNamespace

import pytest

from gridhall.net.limits import Limits
from gridhall.net.rates import BYTE_BURST_SECONDS, PAUSE_SECONDS, REQUEST_BURST_SECONDS, Pace
from gridhall.runtime.settings import KIB

RATE = 4


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0, monotonic=lambda: clock.now)
    monkeypatch.setattr("gridhall.net.rates.time", clock)
    return clock


@pytest.fixture
def pace(clock):
    return Pace(Limits(requests_per_second=RATE, kib_per_second=1))


def passing(pace):
    return sum(pace.take(0) for _ in range(1000))


def test_a_burst_refills_at_the_rate_and_is_never_saved_up(pace, clock):
    assert passing(pace) == RATE * REQUEST_BURST_SECONDS
    clock.now += 2
    assert passing(pace) == RATE * 2
    clock.now += 3600
    assert passing(pace) == RATE * REQUEST_BURST_SECONDS


def test_what_is_too_large_costs_nothing(pace):
    assert not pace.take(BYTE_BURST_SECONDS * KIB + 1)
    assert pace.take(BYTE_BURST_SECONDS * KIB)
    assert not pace.take(1)
    assert passing(pace) == RATE * REQUEST_BURST_SECONDS - 1


def test_nothing_overtakes_a_refused_request_and_asking_does_not_prolong_the_pause(pace, clock):
    assert pace.seconds_to_wait(BYTE_BURST_SECONDS * KIB + 1) == PAUSE_SECONDS
    clock.now += PAUSE_SECONDS / 2
    assert pace.seconds_to_wait(1) == PAUSE_SECONDS / 2
    clock.now += PAUSE_SECONDS / 2
    assert pace.seconds_to_wait(1) == 0
