"""Frames a second in Chromium while drawing on, panning and playing back a 512x512 maze.

    python bench/maze_page.py [--seconds 4] [--phone] [--json]

It starts a server of its own on loopback, and needs the built client. Pointer events are made
in the page, one a frame, so the test driver's own delays stay out of the figures. The exit
status is 1 if any scene is under the target.
"""

import argparse
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Page, expect, sync_playwright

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
    """The page's own code, for each frame."""


@contextmanager
def own_server() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as data:
        command = ["-m", "gridhall", "serve", "--port", str(port), "--data-dir", data]
        server = subprocess.Popen([sys.executable, *command], stdout=subprocess.DEVNULL)
        try:
            wait_for_port(port)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()
            server.wait()


def wait_for_port(port: int) -> None:
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    raise SystemExit("The server did not start.")


def press(page: Page, *buttons: str) -> None:
    for name in buttons:
        page.get_by_role("button", name=name, exact=True).click()


def generate(page: Page) -> None:
    press(page, "New maze", "Maze menu", "Generate…")
    page.get_by_label("Method").select_option("kruskal")
    for label, value in (("Width", SIDE), ("Height", SIDE), ("Seed", 1)):
        page.get_by_label(label, exact=True).fill(str(value))
    press(page, "Replace board")
    expect(page.get_by_role("dialog")).to_have_count(0)


def measure(page: Page, scene: str, seconds: float, pointer: str | None) -> Result:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def script_seconds() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ScriptDuration"))

    before = script_seconds()
    seen = page.get_by_role("application").evaluate(
        ANIMATE, {"seconds": seconds, "pointer": pointer}
    )
    script = script_seconds() - before
    devtools.detach()
    gaps = sorted(seen["gaps"])
    took = sum(gaps) / 1000
    p95 = gaps[int(len(gaps) * 0.95)]
    return Result(scene, len(gaps) / took, seen["paints"] / took, p95, 1000 * script / len(gaps))


def scenes(page: Page, seconds: float) -> Iterator[Result]:
    headline = page.get_by_role("heading", level=1)
    for view, zooms in (("whole maze", 0), ("zoomed in", 6)):
        press(page, "Show the whole maze", *["Zoom in"] * zooms)
        press(page, "Solve")
        expect(headline).to_have_text("Searching…")
        yield measure(page, f"playback, {view}", seconds, None)
        press(page, "Skip to the end")
        expect(headline).to_contain_text("Path found")
        # The whole maze has nowhere to pan to, so that view goes one step in.
        press(page, *["Zoom in"] * (not zooms))
        yield measure(page, f"panning a solved maze, {view}", seconds, "pan")
        press(page, *["Zoom out"] * (not zooms))
        yield measure(page, f"drawing, {view}", seconds, "draw")
        press(page, "Undo")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=4, help="for each scene")
    parser.add_argument("--phone", action="store_true", help="360x640 at twice the density")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    program = os.environ.get("GRIDHALL_BROWSER") or next(
        filter(None, map(shutil.which, BROWSERS)), None
    )
    expect.set_options(timeout=60_000)
    with own_server() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        width, height, density = (360, 640, 2) if options.phone else (1280, 800, 1)
        page = browser.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=density
        )
        page.goto(url)
        generate(page)
        results = list(scenes(page, options.seconds))

    if options.json:
        print(json.dumps([result._asdict() for result in results]))
    else:
        print(f"{'':36}{'frames/s':>10}{'paints/s':>10}{'p95 ms':>10}{'script ms':>10}")
        for scene, *figures in results:
            print(f"{scene:36}" + "".join(f"{figure:10.1f}" for figure in figures))
    return int(any(result.fps < TARGET_FPS for result in results))


if __name__ == "__main__":
    sys.exit(main())
