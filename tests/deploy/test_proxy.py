"""deploy/nginx.conf under a real nginx. Only its addresses and file paths are changed."""

import grp
import json
import os
import pwd
import socket
import threading
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.support.games import BLACK_WINS, play, seat
from tests.support.processes import Process
from tests.support.waiting import eventually


class Nginx(Process):
    def start(self, program, config, node_ports):
        self.url = f"http://127.0.0.1:{self.port}"
        kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        paths = " ".join(f'{kind}_temp_path "{self.folder}/{kind}";' for kind in kinds)
        for old, new in {
            "node1:8765": f"127.0.0.1:{node_ports[0]}",
            "node2:8765": f"127.0.0.1:{node_ports[1]}",
            "listen 8080": f"listen 127.0.0.1:{self.port}",
            "http {": "http {" + paths,
        }.items():
            assert config.count(old) == 1
            config = config.replace(old, new)
        file = self.folder / "nginx.conf"
        file.write_text(config)
        foreground = f'daemon off; pid "{self.folder}/nginx.pid";'
        if os.geteuid() == 0:  # conda-forge's build would switch to a group that Debian lacks
            foreground += f"user {pwd.getpwuid(0).pw_name} {grp.getgrgid(os.getegid()).gr_name};"
        return self.launch([program, "-e", "stderr", "-c", file, "-g", foreground], self._listens)

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def get(self, path, **headers):
        connection = HTTPConnection("127.0.0.1", self.port)
        connection.request("GET", path, headers={"Connection": "close"} | headers)
        with connection.getresponse() as response:
            return response.status, response.read().decode()


@pytest.fixture
def start_proxy(tmp_path, program, pytestconfig):
    nginx = Nginx(tmp_path / "nginx")
    config = (pytestconfig.rootpath / "deploy/nginx.conf").read_text()
    yield lambda *ports: nginx.start(program("nginx"), config, ports)
    nginx.stop()


@pytest.fixture
def nodes(start_server):
    return [start_server("--trusted-proxy", "127.0.0.1") for _ in range(2)]


@pytest.fixture
def proxy(start_proxy, nodes):
    return start_proxy(*(node.port for node in nodes))


class EchoHeaders(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(dict(self.headers)).encode())


def test_nodes_are_told_the_host_with_its_port_and_the_visitors_real_address(start_proxy):
    with HTTPServer(("127.0.0.1", 0), EchoHeaders) as node:
        threading.Thread(target=node.handle_request, daemon=True).start()
        proxy = start_proxy(node.server_port, node.server_port)
        _, body = proxy.get("/", **{"Host": "games.test:9000", "X-Forwarded-For": "192.0.2.1"})
    assert json.loads(body)["Host"] == "games.test:9000"
    assert json.loads(body)["X-Forwarded-For"] == "127.0.0.1"


def test_pages_are_public_and_metrics_are_not(proxy, nodes):
    assert proxy.get("/") == (200, nodes[0].get("/").read().decode())
    assert proxy.get("/healthz")[0] == 200
    assert nodes[0].get("/metrics").status == 200
    for path in [
        "/metrics",
        "/metrics?a",
        "//metrics",
        "/%6detrics",
        "/r/../metrics",
        "//a/metrics",
    ]:
        assert proxy.get(path)[0] == 404, path


async def test_a_game_spans_both_nodes_and_outlives_one(proxy, nodes, connect):
    as_a_browser = {"socket_options": {"origin": proxy.url}}
    players = [await connect(proxy, **as_a_browser), await connect(proxy, **as_a_browser)]
    await eventually(lambda: all(node.metric("gridhall_connections") == 1 for node in nodes))
    room = await seat(*players)
    await play(room, players, BLACK_WINS[:4])

    nodes[0].kill()
    players = [await connect(proxy, token=player.token, **as_a_browser) for player in players]
    for player in players:
        assert (await player.join(room))["state"]["moves"] == BLACK_WINS[:4]
    await play(room, players, BLACK_WINS[4:])
    assert (await players[1].expect("event", name="ended"))["winner"] == "black"
