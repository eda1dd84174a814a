"""What a person does to a maze's canvas, and sees on it."""

from playwright.async_api import expect

from tests.e2e.pages import connected, room_code, unfold
from tests.support.waiting import comes_to_be

EMPTY = ["......G.", *["........"] * 6, "..S....."]
"""The shortest path classic."""

VIEW = """async (canvas) => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const [left, top, tile] = ["--left", "--top", "--tile"].map(
    (name) => parseFloat(canvas.parentElement.style.getPropertyValue(name)));
  const [width, height] = canvas.ariaLabel.match(/\\d+/g).map(Number);
  const {x, y} = canvas.getBoundingClientRect();
  return {left, top, tile, width, height, x, y};
}"""
READ_TILES = """async (canvas) => {
  const {left, top, tile, width, height} = await (VIEW)(canvas);
  const style = getComputedStyle(canvas);
  const pen = canvas.getContext("2d");
  const marks = new Map();
  const named = {wall: "#", open: ".", start: "S", goal: "G", waiting: "+"};
  for (const [name, mark] of Object.entries(named)) {
    pen.fillStyle = style.getPropertyValue(`--maze-${name}`);
    marks.set(pen.fillStyle, mark);
  }
  const {data} = pen.getImageData(0, 0, canvas.width, canvas.height);
  const pixel = (edge, place) => Math.floor((edge + (place + 0.16) * tile) * devicePixelRatio);
  const markAt = (x, y) => {
    const at = (pixel(top, y) * canvas.width + pixel(left, x)) * 4;
    const hex = [...data.slice(at, at + 3)].map((value) => value.toString(16).padStart(2, "0"));
    return marks.get(`#${hex.join("")}`) ?? "o";
  };
  const range = (count) => [...Array(count).keys()];
  return range(height).map((y) => range(width).map((x) => markAt(x, y)).join(""));
}""".replace("VIEW", VIEW)
READ_LABELS = """async (canvas) => {
  const pen = canvas.getContext("2d");
  let written = [];
  pen.clearRect = () => { written = []; };
  pen.fillText = (...call) => written.push(call);
  dispatchEvent(new Event("resize"));
  const {left, top, tile, width, height} = await (VIEW)(canvas);
  delete pen.clearRect;
  delete pen.fillText;
  const rows = Array.from({length: height}, () => Array(width).fill(""));
  const place = (edge, pixel) => Math.floor((pixel / devicePixelRatio - edge) / tile);
  for (const [text, x, y] of written) rows[place(top, y)][place(left, x)] += `|${text}`;
  return rows.map((row) => row.map((label) => label.slice(1) || "_").join(" "));
}""".replace("VIEW", VIEW)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


class Board:
    """A maze on a page."""

    def __init__(self, page):
        self.page = page
        self.canvas = page.get_by_role("application")

    @classmethod
    async def start(cls, page, preset):
        if preset != "New maze":
            await unfold(page, "maze")
        await page.get_by_role("button", name=preset).click()
        await room_code(page)
        await expect(button(page, "Solve")).to_be_visible()
        return cls(page)

    @classmethod
    async def join(cls, page, room):
        await page.goto(f"/r/{room}")
        await connected(page)
        await button(page, "Draw").click()
        await expect(button(page, "Solve")).to_be_visible()
        return cls(page)

    async def view(self):
        """The maze's size, and where on the canvas its tiles are."""
        return await self.canvas.evaluate(VIEW)

    async def tiles(self):
        """Rows of `#.SG` read from the pixels. `+` is the frontier, `o` any other colour."""
        return await self.canvas.evaluate(READ_TILES)

    async def labels(self):
        """Rows of what is written on the tiles. `|` parts a tile's texts, and `_` is none."""
        return await self.canvas.evaluate(READ_LABELS)

    async def shows(self, rows):
        await comes_to_be(self.tiles, rows)

    async def says(self, headline):
        await expect(self.page.get_by_role("heading", level=1)).to_have_text(headline)

    async def press(self, *buttons):
        for name in buttons:
            await button(self.page, name).click()

    async def keys(self, keys):
        for key in keys.split():
            await self.page.keyboard.press(key)

    async def menu(self, item):
        await self.press("Maze menu", item)

    async def switch(self, label, on=True):
        """The box changes only once the server has agreed."""
        box = self.page.get_by_role("checkbox", name=label)
        await box.click()
        await expect(box).to_be_checked(checked=on)

    async def centres(self, tiles):
        view = await self.view()
        left, top, side = view["x"] + view["left"], view["y"] + view["top"], view["tile"]
        return [(left + (x + 0.5) * side, top + (y + 0.5) * side) for x, y in tiles]

    async def drag(self, *tiles):
        """With the mouse, which jumps from each tile to the next."""
        first, *rest = await self.centres(tiles)
        await self.page.mouse.move(*first)
        await self.page.mouse.down()
        for position in rest:
            await self.page.mouse.move(*position)
        await self.page.mouse.up()

    async def touch(self, *moments):
        """Each moment lists the tiles under the fingers, as the tiles lay before the first."""
        session = await self.page.context.new_cdp_session(self.page)
        down = 0
        for positions in [await self.centres(tiles) for tiles in [*moments, []]]:
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(positions)]
            kind = "touchStart" if len(points) > down else "touchMove" if points else "touchEnd"
            await session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            down = len(points)
