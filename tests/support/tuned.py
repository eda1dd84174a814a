"""`gridhall` with other values for some constants, so that no test races a short timeout.

Each constant is a dotted name below `gridhall`.
"""

import json
from pathlib import Path

from tests.support.waiting import PATIENCE

PATIENT_WITH_REDIS = {
    "store.connect.TIMEOUT_SECONDS": PATIENCE,
    "store.connect.SENTINEL_TIMEOUT_SECONDS": PATIENCE,
}
PATIENT = {
    "serve": {
        **PATIENT_WITH_REDIS,
        "store.heartbeats.SILENCE_MS": PATIENCE * 1000,
        "store.heartbeats.OUTAGE_MS": PATIENCE * 1000,
        "rooms.heartbeat.OUTAGE_MS": PATIENCE * 1000,
        "rooms.heartbeat.FRESH_SECONDS": PATIENCE - 2,
        "games.gomoku.live.analysis.NICENESS": 0,
        "features.cursors.REST_SECONDS": PATIENCE,
        "net.connection.CLOSE_SECONDS": PATIENCE,
        "net.server.FINISH_SECONDS": PATIENCE,
        "cli.serve.supervisor.STOP_SECONDS": PATIENCE,
    },
    **dict.fromkeys(("rooms", "backup", "restore", "users"), PATIENT_WITH_REDIS),
    "bot": {
        "cli.gomoku.bot.gomocup.OVERRUN": PATIENCE,
        "cli.gomoku.bot.process.EXIT_SECONDS": PATIENCE,
        "cli.gomoku.bot.seat.FAREWELL_SECONDS": PATIENCE,
    },
}
"""By command, what a test gets unless it says otherwise."""

REAL_HEARTBEAT = {name: None for name in PATIENT["serve"] if ".heartbeat" in name}
"""For a test that waits for a death or an outage, and can bear one more that a stall has caused."""


def tuned(constants=None):
    """Python's arguments for this program. A constant that is given as None keeps its own value."""
    return str(Path(__file__).with_name("run_tuned.py")), json.dumps([PATIENT, constants or {}])
