import json

import pytest

from tests.support.commands import error_line, gridhall
from tests.support.processes import free_port

BRIEFLY = ("--seconds", 1, "--warm-up", 0)


def test_renju_across_two_nodes_is_counted_as_the_nodes_count_it(start_server):
    nodes = [start_server("--no-rate-limits") for _ in range(2)]
    urls = [node.url for node in nodes]
    flags = ("--games", 3, "--spectators", 6, "--rule", "renju", "--json")
    figures = json.loads(gridhall("load", *urls, *BRIEFLY, *flags).stdout)

    assert figures["deliveries"] == 4 * figures["moves"] > 0
    assert figures["to_opponent_ms"]["p50"] <= figures["to_everyone_ms"]["p50"]
    commits = [node.metric("gridhall_commits_total") for node in nodes]
    assert all(commits)
    assert sum(commits) == figures["moves"] + 3 * (3 + figures["games_finished"])


def test_a_paced_load_keeps_under_its_rate_and_reports_in_words(common_server):
    result = gridhall("load", common_server.url, *BRIEFLY, "--games", 2, "--rate", 20)
    rows = {line[:14].strip(): line[14:] for line in result.stdout.splitlines()}
    assert 0 < int(rows["Moves"].split()[0]) <= 20
    assert "every move reached everyone" in rows["Deliveries"]


@pytest.mark.parametrize("limit", ["--guests-per-minute", "--connections-per-address"])
def test_a_rate_limit_names_the_flag_that_lifts_it(start_server, limit):
    server = start_server(limit, 1)
    assert "--no-rate-limits" in error_line("load", server.url, *BRIEFLY, "--games", 5)


def test_no_server_is_one_line():
    line = error_line("load", f"127.0.0.1:{free_port()}", "--games", 2)
    assert "Cannot connect" in line
    assert "refused" in line


@pytest.mark.parametrize("url", ["ftp://127.0.0.1", "http://", "127.0.0.1:port"])
def test_a_bad_address_is_one_line(url):
    assert "is no address" in error_line("load", url)
