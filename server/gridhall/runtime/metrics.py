"""What a node tells Prometheus."""

import os
from functools import partial

import prometheus_client as prometheus
from prometheus_client.multiprocess import MultiProcessCollector

SHARED_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
"""Where workers add up their figures, since a scrape reaches only one of them."""

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self._registry = registry = prometheus.CollectorRegistry()
        prometheus.ProcessCollector(registry=registry)
        counter = partial(prometheus.Counter, registry=registry)
        gauge = partial(prometheus.Gauge, registry=registry, multiprocess_mode="livesum")
        seconds = partial(prometheus.Histogram, registry=registry, buckets=_SECONDS)

        self.connections = gauge("gridhall_connections", "Open WebSocket connections")
        self.rooms = gauge("gridhall_rooms", "Rooms in memory")
        self.commits = counter("gridhall_commits", "Entries added to logs")
        self.refusals = counter("gridhall_refusals", "Requests refused", ["code"])
        self.dropped_readers = counter(
            "gridhall_dropped_readers", "Connections dropped for not reading"
        )
        self.commit_seconds = seconds("gridhall_commit_seconds", "Time for Redis to commit a batch")
        self.loop_lag_seconds = seconds("gridhall_loop_lag_seconds", "How late a timer fires")

    def render(self) -> bytes:
        if SHARED_FOLDER_VARIABLE not in os.environ:
            return prometheus.generate_latest(self._registry)
        combined = prometheus.CollectorRegistry()
        MultiProcessCollector(combined)  # type: ignore[no-untyped-call]
        return prometheus.generate_latest(combined)
