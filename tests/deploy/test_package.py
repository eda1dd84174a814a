"""Each way of installing gives a server that needs nothing from the source tree."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests.support.games import BLACK_WINS, play, seat
from tests.support.waiting import eventually


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def pip(verb, *arguments, **options):
    run(
        sys.executable,
        "-m",
        "pip",
        verb,
        "--no-deps",
        "--no-build-isolation",
        *arguments,
        **options,
    )


@pytest.fixture
def source(tmp_path, pytestconfig):
    """A fresh clone's files. Building in place would pull the page from under other tests."""
    root, copy = pytestconfig.rootpath, tmp_path / "source"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=root)
    for name in listed.split("\0"):
        if (root / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(root / name, copy / name)
    return copy


def wheel_from_source(source, dist):
    pip("wheel", "--wheel-dir", dist, source)


def wheel_from_sdist_without_node_or_a_compiler(source, dist):
    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", dist, cwd=source)
    (sdist,) = dist.iterdir()
    pip("wheel", "--wheel-dir", dist, sdist, env=os.environ | {"PATH": str(dist)})


@pytest.mark.parametrize(
    ("build", "is_compiled"),
    [(wheel_from_source, True), (wheel_from_sdist_without_node_or_a_compiler, False)],
)
async def test_an_installed_wheel_serves_the_page_and_a_game(
    build, is_compiled, source, tmp_path, monkeypatch, start_server, connect
):
    build(source, tmp_path / "dist")
    shutil.rmtree(source)
    installed = tmp_path / "installed"
    pip("install", "--target", installed, *(tmp_path / "dist").glob("*.whl"))

    # With -S the dependencies are found, but the link to the working copy is not followed.
    monkeypatch.setenv("PYTHONPATH", f"{installed}:{sysconfig.get_path('purelib')}")
    server = start_server(redis_url=None, program=("-S", installed / "bin/gridhall"))

    assets = re.findall(r'"(/assets/[^"]+)"', server.get("/").read().decode())
    assert any(asset.endswith(".js") for asset in assets)
    assert {server.get(asset).status for asset in assets} == {200}
    players = [await connect(server), await connect(server)]
    await play(await seat(*players), players, BLACK_WINS)
    assert (await players[1].expect("event", name="ended"))["winner"] == "black"
    assert server.log.count("Level 4 and analysis are much slower") == (not is_compiled)
    room = await players[0].create("gomoku", computer=4, colour="white")
    await players[0].join(room)
    await eventually(lambda: _moves_in(players[0], room))
    assert server.stop() == 0


async def _moves_in(client, room):
    return (await client.join(room))["state"]["moves"]
