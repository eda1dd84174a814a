"""docker-compose.yml as Compose reads it. No container is started."""

import json
import os
import re
import subprocess
from ipaddress import ip_address, ip_network
from pathlib import Path

import pytest

NODES = ["node1", "node2"]


@pytest.fixture
def compose(program, pytestconfig):
    def read(**settings):
        inherited = {name: value for name, value in os.environ.items() if "GRIDHALL" not in name}
        result = subprocess.run(
            [program("docker-compose"), "--env-file", os.devnull, "config", "--format", "json"],
            cwd=pytestconfig.rootpath,
            env=inherited | settings,
            capture_output=True,
            text=True,
        )
        assert (result.returncode, result.stderr) == (0, "")
        return json.loads(result.stdout)

    return read


def test_only_the_proxy_is_published_and_invitations_follow_its_port(compose):
    services = compose(GRIDHALL_PORT="9000")["services"]
    assert [name for name in services if "ports" in services[name]] == ["proxy"]
    assert [port["published"] for port in services["proxy"]["ports"]] == ["9000"]
    assert services["node1"]["environment"]["GRIDHALL_PUBLIC_URL"] == "http://localhost:9000"


def test_every_service_is_health_checked_and_restarted(compose):
    for service in compose()["services"].values():
        assert service["healthcheck"]["test"]
        assert service["restart"] == "unless-stopped"


def test_redis_syncs_every_write_to_a_volume(compose):
    redis = compose()["services"]["redis"]
    assert "--appendonly yes --appendfsync always" in " ".join(redis["command"])
    assert [(mount["type"], mount["target"]) for mount in redis["volumes"]] == [("volume", "/data")]


@pytest.mark.parametrize("settings", [{}, {"GRIDHALL_SUBNET": "10.9.8"}])
def test_nodes_trust_the_proxy_alone(compose, settings):
    config = compose(**settings)
    services = config["services"]
    proxy = services["proxy"]["networks"]["default"]["ipv4_address"]
    (network,) = config["networks"]["default"]["ipam"]["config"]
    assert ip_address(proxy) in ip_network(network["subnet"])
    assert ip_address(proxy) not in ip_network(network["ip_range"])
    assert {services[node]["environment"]["GRIDHALL_TRUSTED_PROXY"] for node in NODES} == {proxy}


def test_nginx_names_the_nodes_and_listens_on_the_published_port(compose):
    proxy = compose()["services"]["proxy"]
    nginx = Path(proxy["volumes"][0]["source"]).read_text()
    assert re.findall(r"server (\w+):8765", nginx) == list(proxy["depends_on"]) == NODES
    assert f"listen {proxy['ports'][0]['target']};" in nginx
