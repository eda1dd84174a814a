"""The files that docs/debian.md installs. Only addresses and file paths are changed."""

import os
import re
import shlex
import shutil
import ssl
import subprocess
import sys
from contextlib import suppress
from http.client import HTTPSConnection
from pathlib import Path

import pytest
from websockets.asyncio.client import connect as open_socket
from websockets.exceptions import InvalidStatus

from tests.support.client import Client
from tests.support.commands import gridhall
from tests.support.games import BLACK_WINS, play, seat
from tests.support.processes import Process, free_port
from tests.support.waiting import PATIENCE

ROOT = Path(__file__).parents[2]
UNITS = ("gridhall.service", "gridhall-backup.service", "gridhall-backup.timer")


@pytest.fixture
def units(tmp_path):
    for name in UNITS:
        text = (ROOT / "deploy" / name).read_text()
        text = text.replace("/opt/gridhall", sys.prefix).replace("/var/lib", str(tmp_path))
        (tmp_path / name).write_text(text)
    return [tmp_path / name for name in UNITS]


@pytest.fixture
def verify(tmp_path):
    """`systemd-analyze verify`, from PATH or else from Debian's package. Gives its complaints."""
    program, environment = shutil.which("systemd-analyze"), dict(os.environ)
    if not program:
        if not shutil.which("apt-get"):
            pytest.skip("this system has neither systemd-analyze nor apt-get")
        root = tmp_path / "systemd"
        packages = ("systemd", "libsystemd-shared")
        subprocess.run([ROOT / "scripts/unpack-debian.sh", root, *packages], check=True)
        program, libraries = root / "usr/bin/systemd-analyze", root.glob("**/lib*.so*")
        environment["LD_LIBRARY_PATH"] = ":".join({str(each.parent) for each in libraries})
        environment["SYSTEMD_UNIT_PATH"] = (
            f"{root}/lib/systemd/system:{root}/usr/lib/systemd/system"
        )

    def verify(files):
        command = [program, "verify", "--man=no", "--recursive-errors=no", *files]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        return done.returncode, "".join(re.findall(".*gridhall.*", done.stderr))

    return verify


def test_systemd_accepts_the_units(units, verify):
    assert verify(units) == (0, "")
    units[0].write_text(units[0].read_text().replace("KillMode", "KilMode"))
    assert "KilMode" in verify(units)[1]


def command_of(unit):
    line = re.search(r"^ExecStart=(.*)", unit.read_text(), re.M)[1]
    return shlex.split(line.replace("%%", "%").replace("$$", "$"))


class Caddy(Process):
    def start(self, program, node_port):
        site = (ROOT / "deploy/Caddyfile").read_text()
        site = site.replace("games.example.org", "localhost").replace("8765", str(node_port))
        only_here = ["admin off", "local_certs", "skip_install_trust", "default_bind 127.0.0.1"]
        only_here += (f"http_port {free_port()}", f"https_port {self.port}")
        only_here += ("servers {", "protocols h1 h2", "}")  # `free_port` holds the UDP port.
        (self.folder / "Caddyfile").write_text("\n".join(["{", *only_here, "}", site]))
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        return self.launch([program, "run", "--config", "Caddyfile"], self._serves, homes)

    def _serves(self):
        with suppress(OSError):
            authority = self.folder / "caddy/pki/authorities/local/root.crt"
            self.tls = ssl.create_default_context(cafile=authority)
            return self.status_of("/healthz") == 200

    def status_of(self, path):
        connection = HTTPSConnection("localhost", self.port, timeout=PATIENCE, context=self.tls)
        connection.request("GET", path, headers={"Connection": "close"})
        with connection.getresponse() as response:
            return response.status

    def open_socket(self, claimed_address):
        return open_socket(
            f"wss://localhost:{self.port}/ws",
            ssl=self.tls,
            origin=f"https://localhost:{self.port}",
            additional_headers={"X-Forwarded-For": claimed_address},
            subprotocols=["gridhall.v1"],
            open_timeout=PATIENCE,
            proxy=None,
        )


@pytest.fixture
def caddy(tmp_path, units, program):
    """In front of the server as its unit starts it."""
    node, caddy = Process(tmp_path / "node"), Caddy(tmp_path / "caddy")
    settings = {"GRIDHALL_PORT": str(node.port), "GRIDHALL_CONNECTIONS_PER_ADDRESS": "2"}
    try:
        node.launch(command_of(units[0]), lambda: "is running" in node.log, os.environ | settings)
        yield caddy.start(program("caddy"), node.port)
    finally:
        caddy.kill()
        node.stop()


async def test_a_game_is_played_over_https_and_is_in_that_nights_backup(caddy, units, tmp_path):
    assert caddy.status_of("/") == 200
    for path in ("/metrics", "/metrics?a", "//metrics", "/%6detrics", "//a/metrics"):
        assert caddy.status_of(path) == 404, path
    players = [Client(await caddy.open_socket(f"192.0.2.{n}")) for n in (1, 2)]
    for player in players:
        await player.hello()
    with pytest.raises(InvalidStatus, match="429"):  # What a visitor claims is not believed.
        await caddy.open_socket("192.0.2.3")
    room = await seat(*players)
    await play(room, players, BLACK_WINS)
    for player in players:
        await player.close()

    (tmp_path / "gridhall-backups").mkdir()
    subprocess.run(command_of(units[1]), check=True, timeout=PATIENCE)  # noqa: ASYNC221
    [file] = (tmp_path / "gridhall-backups").glob("day-[1-7]")
    gridhall("restore", file, "--data-dir", tmp_path / "restored")
    assert room in gridhall("rooms", "list", "--data-dir", tmp_path / "restored").stdout
