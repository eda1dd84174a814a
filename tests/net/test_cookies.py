from http.cookies import SimpleCookie

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.people import assert_signed_out


def keep(server, token, origin=None):
    return server.get(
        "/session", "POST", Origin=origin or server.url, Authorization=f"Bearer {token}"
    )


def cookie_in(response):
    [cookie] = SimpleCookie(response.headers["Set-Cookie"]).values()
    return cookie


def browser(cookie, origin):
    return {"origin": origin, "additional_headers": {"Cookie": f"a=b; {cookie.key}={cookie.value}"}}


async def test_the_cookie_stands_for_the_token_and_never_gives_it_away(common_server, connect):
    ada = await connect()
    cookie = cookie_in(keep(common_server, ada.token))
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Lax", "")
    assert int(cookie["max-age"]) > 365 * 24 * 3600

    options = browser(cookie, common_server.url)
    page = await connect(socket_options=options)
    assert (page.user, page.token) == (ada.user, None)
    assert (await connect(socket_options=options, cookie=False)).user != ada.user
    await ada.ok("sign_out")
    await assert_signed_out(page)
    assert (await connect(socket_options=options)).user != ada.user


async def test_another_origin_gets_nothing_from_the_cookie(common_server, connect):
    ada, url = await connect(), common_server.url
    cookie = cookie_in(keep(common_server, ada.token))
    for origin in None, url.replace("http", "https"):
        assert (await connect(socket_options=browser(cookie, origin))).user != ada.user
    for origin in "http://127.0.0.1:1", "http://example.org", "null":
        with pytest.raises(InvalidStatus, match="403"):
            await connect(socket_options=browser(cookie, origin))
        for method in "POST", "DELETE":
            sent = {"Origin": origin, "Cookie": f"{cookie.key}={cookie.value}"}
            response = common_server.get("/session", method, **sent)
            assert (response.status, response.headers["Set-Cookie"]) == (403, None)
    assert common_server.get("/session").status == 405


def test_under_https_the_cookie_is_secure(start_server):
    server = start_server("--public-url", "https://games.example")
    cookie = cookie_in(keep(server, "token", "https://games.example"))
    assert (cookie.key, cookie["secure"]) == ("__Host-gridhall", True)
    assert keep(server, "token; Domain=example").status == 400
