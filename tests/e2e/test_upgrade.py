"""What an open page, or one that is just loading, makes of an upgrade."""

from playwright.async_api import expect

from tests.e2e.gomoku import sit
from tests.e2e.pages import connected

# The page is made to believe that it came from another build than the server's.
OUTDATE = """
if (!sessionStorage.outdated) {
  sessionStorage.outdated = "once";
  new MutationObserver((_, observer) => {
    const meta = document.querySelector("meta[name=build]");
    if (meta) { meta.content = "old"; observer.disconnect(); }
  }).observe(document, { childList: true, subtree: true });
}
"""


def build(page):
    return page.locator("meta[name=build]")


async def test_a_page_whose_script_did_not_arrive_tries_again(person):
    page = await person(None)
    await page.route("**/assets/app-*.js", lambda route: route.fulfill(status=502), times=1)
    await page.goto("/")
    await connected(page)


async def test_a_page_of_another_build_reloads_but_not_in_mid_game(person, server, connect):
    rival = await connect(server, hello=False)
    served = (await rival.hello())["site"]["build"]
    room = await rival.create("gomoku")
    await rival.join(room)
    page = await person(None)
    await page.clock.install()
    await page.add_init_script(OUTDATE)
    await page.goto(f"/r/{room}")
    await sit(page)
    await expect(page.get_by_role("button", name="Abort")).to_be_visible()

    await page.clock.fast_forward("02:00")
    await connected(page)
    await page.clock.run_for(2000)
    await expect(build(page)).to_have_attribute("content", "old")

    await rival.ok("abort", room=room)
    await expect(page.get_by_role("button", name="Abort")).to_have_count(0)
    await page.clock.run_for(1000)
    async with page.expect_navigation():
        await page.clock.fast_forward("02:00")
    await expect(build(page)).to_have_attribute("content", served)
    await connected(page)
