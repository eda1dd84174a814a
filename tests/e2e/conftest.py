"""Real browsers on a real server. Each person has a browser context of their own."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from tests.e2e.pages import PLAIN_HOST, connected, rename
from tests.support.waiting import PATIENCE

ROOT = Path(__file__).parents[2]
BROWSERS = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
]
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
SMALL_PHONE = {"width": 360, "height": 550}
PATIENCE_MS = PATIENCE * 1000
REPORT_POLICY_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => {
  throw new Error(`CSP ${event.violatedDirective} blocked ${event.blockedURI}`);
});
"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session", autouse=True)
def fresh_bundle():
    page = ROOT / "server/gridhall/static/index.html"
    edited = max(path.stat().st_mtime for path in (ROOT / "client/src").rglob("*"))
    if not page.exists() or page.stat().st_mtime < edited:
        subprocess.run(["npm", "run", "--silent", "build"], cwd=ROOT / "client", check=True)


@pytest.fixture
async def browser():
    installed = next(filter(None, map(shutil.which, BROWSERS)), None)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=os.environ.get("GRIDHALL_BROWSER") or installed,
            args=[f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1", "--no-proxy-server"],
        )
        yield browser
        await browser.close()


@pytest.fixture
async def person(server, browser):
    """`await person(path)` is a new guest's page. With `path=None` it is still blank.

    An uncaught error or a CSP violation in any of their tabs fails the test.
    """
    errors = []

    async def arrive(path="/", *, phone=False, dark=False, name=None):
        context = await browser.new_context(
            base_url=server.url,
            color_scheme="dark" if dark else "light",
            **(PHONE if phone else DESKTOP),
        )
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda event: errors.append(event.error.stack or event.error))
        await context.add_init_script(REPORT_POLICY_VIOLATIONS)
        page = await context.new_page()
        if path is not None:
            await page.goto(path)
            await connected(page)
        if name is not None:
            await rename(page, name)
        return page

    yield arrive
    assert not errors
