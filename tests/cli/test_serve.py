import socket

import pytest

from gridhall.cli.serve.listener import announce
from gridhall.net.site import Site
from tests.support.commands import error_line
from tests.support.processes import free_port
from tests.support.tuned import tuned


def test_a_taken_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = error_line("serve", "--data-dir", tmp_path, GRIDHALL_PORT=str(port))
    assert f"port {port}: Address already in use" in line


def test_an_unreachable_redis_gets_one_line_without_its_password():
    port = free_port()
    line = error_line("serve", "--port", 0, "--redis-url", f"redis://:hunter2@127.0.0.1:{port}")
    assert f"Cannot use Redis at redis://127.0.0.1:{port}" in line
    assert "hunter2" not in line


def test_an_unwritable_data_directory_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    line = error_line("serve", "--port", 0, "--data-dir", tmp_path / "file" / "data")
    assert str(tmp_path / "file") in line


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--port", "many", "--port"),
        ("--public-url", "games.example.org", "https://"),
        ("--trusted-proxy", "nginx", "--trusted-proxy"),
        ("--redis-url", "localhost:6379", "redis://"),
    ],
)
def test_a_bad_flag_gets_one_line(flag, value, cause):
    assert cause in error_line("serve", "--port", 0, flag, value)


async def test_on_loopback_it_says_how_to_let_others_in(server, connect):
    site = (await (await connect(server, hello=False)).hello())["site"]
    assert "--host 0.0.0.0" in server.log
    assert (site["public_url"], site["lan_url"]) == (None, None)


async def test_it_starts_on_a_python_that_does_not_name_tcp_notsent_lowat(start_server, connect):
    as_on_conda = (
        "import runpy, socket, sys; vars(socket).pop('TCP_NOTSENT_LOWAT', None);"
        "del sys.argv[0]; runpy.run_path(sys.argv[0], run_name='__main__')"
    )
    client = await connect(start_server(program=("-c", as_on_conda, *tuned())))
    await client.ok("ping")


def test_an_address_for_others_comes_with_a_qr_code(capsys):
    announce("http://127.0.0.1:8765", Site(lan_url="http://192.0.2.7:8765"))
    printed = capsys.readouterr().out
    assert "Others can open http://192.0.2.7:8765" in printed
    assert printed.count("█") > 100
