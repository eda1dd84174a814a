"""What a node tells Prometheus."""

import os

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

SHARED_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
"""Where workers add up their figures, since a scrape reaches only one of them."""

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def gauge(name: str, description: str) -> Gauge:
            return Gauge(name, description, registry=registry, multiprocess_mode="livesum")

        def seconds(name: str, description: str) -> Histogram:
            return Histogram(name, description, registry=registry, buckets=_SECONDS)

        self.connections = gauge("gridhall_connections", "Open WebSocket connections")
        self.rooms = gauge("gridhall_rooms", "Rooms in memory")
        self.commits = Counter("gridhall_commits", "Entries added to logs", registry=registry)
        self.refusals = Counter(
            "gridhall_refusals", "Requests refused", ["code"], registry=registry
        )
        self.dropped_readers = Counter(
            "gridhall_dropped_readers", "Connections dropped for not reading", registry=registry
        )
        self.commit_seconds = seconds("gridhall_commit_seconds", "Time for Redis to commit a batch")
        self.loop_lag_seconds = seconds("gridhall_loop_lag_seconds", "How late a timer fires")

    def render(self) -> bytes:
        if SHARED_FOLDER_VARIABLE not in os.environ:
            return generate_latest(self._registry)
        combined = CollectorRegistry()
        MultiProcessCollector(combined)  # type: ignore[no-untyped-call]
        return generate_latest(combined)
