import pytest

from gridhall.store.connect import connect
from gridhall.store.url import Url
from gridhall.wire.refusal import Refusal
from tests.support.processes import free_port

PASSWORDS = ["Qq/Zz", "Qq#Zz", "Qq@Zz", "Qq?Zz", "Qq[Zz]", "Qq:Zz@Qq/Zz#", "Qq\N{ACCOUNT OF}Zz"]


async def test_a_password_may_hold_any_punctuation(start_redis):
    redis = start_redis()
    for password in PASSWORDS:
        redis.client.execute_command("ACL", "SETUSER", "ada", "on", f">{password}", "+@all")
        link = await connect(redis.patient_url.replace("//", f"//ada:{password}@"))
        assert await link.run(0, [("ACL", "WHOAMI")]) == [b"ada"]
        await link.close()


@pytest.mark.parametrize("password", PASSWORDS)
@pytest.mark.parametrize(
    "form",
    [
        "redis://:{password}@127.0.0.1:{port}/0",
        "redis://127.0.0.1:{port}?password={password}",
        "unix://:{password}@{folder}/none",
        "redis+sentinel://:{password}@127.0.0.1:{port}/games",
        "redis+sentinel://127.0.0.1:{port}/games?sentinel_password={password}",
        "redis+cluster://ada:{password}@127.0.0.1:{port}",
        "ada:{password}@127.0.0.1:{port}",
    ],
)
async def test_no_part_of_a_password_is_printed(form, password, tmp_path_factory):
    folder = tmp_path_factory.mktemp("socket")
    with pytest.raises(Refusal, match="Cannot use Redis") as caught:
        await connect(form.format(password=password, port=free_port(), folder=folder))
    assert "qq" not in str(caught.value).lower()
    assert "zz" not in str(caught.value).lower()


@pytest.mark.parametrize("url", ["unix:///run/redis@a/s", "unix://:p%40w@/run/redis@a/s?db=1"])
def test_a_sockets_path_may_hold_an_at_sign(url):
    assert (str(Url.read(url)), Url.read(url).place) == (url, "/run/redis@a/s")


async def test_options_that_would_change_the_replies_are_ignored(redis):
    link = await connect(f"{redis.patient_url}&protocol=3&decode_responses=True")
    [about] = await link.run(0, [("CLIENT", "INFO")])
    await link.close()
    assert b"resp=2" in about
