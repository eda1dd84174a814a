"""Frames a second in Chromium while drawing on, panning and playing back a 512x512 maze.

    python -m bench.maze_page [--seconds 4] [--phone] [--json]

It starts a server of its own on loopback, and needs the built client. Pointer events are made
in the page, one a frame, so the test driver's own delays stay out of the figures. The exit
status is 1 if any scene is under the target.
"""

import argparse
import asyncio
import json
import os
import shutil
import sys
from collections.abc import AsyncIterator
from typing import NamedTuple

from playwright.async_api import Page, async_playwright, expect

from bench.servers import gridhall

SIDE = 512
TARGET_FPS = 50
BROWSERS = ("chromium", "chromium-browser", "google-chrome")

ANIMATE = """async (canvas, {seconds, pointer}) => {
  const box = canvas.getBoundingClientRect();
  const radius = Math.min(box.width, box.height) * 0.4;
  const fire = (type, turn) => pointer && canvas.dispatchEvent(new PointerEvent(type, {
    pointerId: 1, pointerType: "mouse", button: pointer === "pan" ? 1 : 0,
    clientX: box.x + box.width / 2 + radius * Math.cos(turn * 1.3),
    clientY: box.y + box.height / 2 + radius * Math.sin(turn * 2.1),
  }));
  const nextFrame = () => new Promise(requestAnimationFrame);
  const pen = canvas.getContext("2d");
  let paints = 0;
  pen.clearRect = (...area) => {
    paints++;
    CanvasRenderingContext2D.prototype.clearRect.apply(pen, area);
  };
  const times = [await nextFrame()];
  fire("pointerdown", 0);
  while (times.at(-1) - times[0] < seconds * 1000) {
    fire("pointermove", (times.at(-1) - times[0]) / 1000);
    times.push(await nextFrame());
  }
  fire("pointerup", seconds);
  delete pen.clearRect;
  return {gaps: times.slice(1).map((time, frame) => time - times[frame]), paints};
}"""


class Result(NamedTuple):
    scene: str
    fps: float
    paints_a_second: float
    """How often the board was painted, which shows that the frames were not idle."""
    p95_frame_ms: float
    script_ms: float
    """The page's own code, in CPU time for each frame."""
    thread_ms: float
    """All that the page's thread did for each frame, layout and painting included."""


async def press(page: Page, *buttons: str) -> None:
    for name in buttons:
        await page.get_by_role("button", name=name, exact=True).click()


async def generate(page: Page) -> None:
    await press(page, "New maze", "Maze menu", "Generate…")
    await page.get_by_label("Method").select_option("kruskal")
    for label, value in (("Width", SIDE), ("Height", SIDE), ("Seed", 1)):
        await page.get_by_label(label, exact=True).fill(str(value))
    await press(page, "Replace board")
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def measure(page: Page, scene: str, seconds: float, pointer: str | None) -> Result:
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    async def spent() -> dict[str, float]:
        answer = await devtools.send("Performance.getMetrics")
        return {metric["name"]: metric["value"] for metric in answer["metrics"]}

    before = await spent()
    seen = await page.get_by_role("application").evaluate(
        ANIMATE, {"seconds": seconds, "pointer": pointer}
    )
    after = await spent()
    await devtools.detach()
    gaps = sorted(seen["gaps"])
    took = sum(gaps) / 1000
    p95 = gaps[int(len(gaps) * 0.95)]
    script, thread = (
        1000 * (after[name] - before[name]) / len(gaps)
        for name in ("ScriptDuration", "TaskDuration")
    )
    return Result(scene, len(gaps) / took, seen["paints"] / took, p95, script, thread)


async def scenes(page: Page, seconds: float) -> AsyncIterator[Result]:
    headline = page.get_by_role("heading", level=1)
    # Slow enough for the search to outlast a scene.
    await page.get_by_label("Speed").select_option("10000")
    for view, zooms in (("whole maze", 0), ("zoomed in", 6)):
        await press(page, "Show the whole maze", *["Zoom in"] * zooms)
        await press(page, "Solve")
        await expect(headline).to_have_text("Searching…")
        yield await measure(page, f"playback, {view}", seconds, None)
        await press(page, "Skip to the end")
        await expect(headline).to_contain_text("Path found")
        # The whole maze has nowhere to pan to, so that view goes one step in.
        await press(page, *["Zoom in"] * (not zooms))
        yield await measure(page, f"panning a solved maze, {view}", seconds, "pan")
        await press(page, *["Zoom out"] * (not zooms))
        yield await measure(page, f"drawing, {view}", seconds, "draw")
        await press(page, "Undo")


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=4, help="for each scene")
    parser.add_argument("--phone", action="store_true", help="360x640 at twice the density")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    program = os.environ.get("GRIDHALL_BROWSER") or next(
        filter(None, map(shutil.which, BROWSERS)), None
    )
    expect.set_options(timeout=60_000)
    async with gridhall() as server, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program)
        width, height, density = (360, 640, 2) if options.phone else (1280, 800, 1)
        page = await browser.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=density
        )
        await page.goto(server.url)
        await generate(page)
        results = [result async for result in scenes(page, options.seconds)]

    if options.json:
        print(json.dumps([result._asdict() for result in results]))
    else:
        headings = ("frames/s", "paints/s", "p95 ms", "script ms", "thread ms")
        print(" " * 36 + "".join(f"{heading:>10}" for heading in headings))
        for scene, *figures in results:
            print(f"{scene:36}" + "".join(f"{figure:10.1f}" for figure in figures))
    return int(any(result.fps < TARGET_FPS for result in results))


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
