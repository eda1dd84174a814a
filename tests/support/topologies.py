"""Redis in its other shapes: a cluster, and a primary watched by Sentinel."""

from tests.support.processes import RedisServer, free_port, redis_program
from tests.support.waiting import PATIENCE, wait_until

SLOTS = 16384


class Sentinel(RedisServer):
    """Its flags are lines of configuration."""

    def command(self):
        config = self.folder / "sentinel.conf"
        config.write_text("\n".join(("bind 127.0.0.1", f"port {self.port}", *self.flags)))
        return [redis_program(), config, "--sentinel"]


def start_replica(start_redis, primary, *flags):
    primary.client.config_set("repl-diskless-sync-delay", 0)
    replica = start_redis("--replicaof", "127.0.0.1", primary.port, *flags)
    wait_until(lambda: replica.client.info()["master_link_status"] == "up", "the replica")
    return replica


def start_sentinel(start_redis, primary):
    """It bears with a silent primary for half a minute, until `hasten_failover`."""
    sentinel = start_redis(
        f"sentinel monitor games 127.0.0.1 {primary.port} 1",
        "sentinel failover-timeout games 3000",
        kind=Sentinel,
    )
    # Held up for two seconds, Sentinel would distrust its clock and do nothing for thirty.
    sentinel.client.execute_command("SENTINEL", "DEBUG", "tilt-trigger", PATIENCE * 1000)
    wait_until(
        lambda: any(
            replica.get("master-link-status") == "ok"
            for replica in sentinel.client.sentinel_slaves("games")
        ),
        "Sentinel to find the replica",
    )
    return sentinel


def hasten_failover(sentinel):
    sentinel.client.sentinel_set("games", "down-after-milliseconds", 1500)


def start_cluster(start_redis, size=3):
    buses = [free_port() for _ in range(size)]
    primaries = [start_redis("--cluster-enabled", "yes", "--cluster-port", bus) for bus in buses]
    for number, primary in enumerate(primaries):
        first, end = number * SLOTS // size, (number + 1) * SLOTS // size
        primary.client.execute_command("CLUSTER", "ADDSLOTSRANGE", first, end - 1)
        primary.client.execute_command("CLUSTER", "MEET", "127.0.0.1", primaries[0].port, buses[0])
    wait_until(
        lambda: all(each.client.cluster("INFO")["cluster_state"] == "ok" for each in primaries),
        "the cluster to form",
    )
    return primaries
