"""What a person does to a maze's canvas, and sees on it."""

from playwright.async_api import expect

from tests.e2e.pages import room_code
from tests.support.waiting import eventually

READ_TILES = """async (canvas, side) => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const style = getComputedStyle(canvas);
  const pen = canvas.getContext("2d");
  const marks = new Map();
  for (const [name, mark] of Object.entries({wall: "#", open: ".", start: "S", goal: "G"})) {
    pen.fillStyle = style.getPropertyValue(`--maze-${name}`);
    marks.set(pen.fillStyle, mark);
  }
  const {data} = pen.getImageData(0, 0, canvas.width, canvas.height);
  const pixel = (tile) => Math.floor((tile + 0.13) * canvas.width / side);
  const markAt = (x, y) => {
    const at = (pixel(y) * canvas.width + pixel(x)) * 4;
    const hex = [...data.slice(at, at + 3)].map((value) => value.toString(16).padStart(2, "0"));
    return marks.get(`#${hex.join("")}`) ?? "o";
  };
  const tiles = [...Array(side).keys()];
  return tiles.map((y) => tiles.map((x) => markAt(x, y)).join(""));
}"""


class Board:
    """A square maze on a page."""

    def __init__(self, page, side):
        self.page, self.side = page, side
        self.canvas = page.get_by_role("application")

    @classmethod
    async def start(cls, page, button, side):
        await page.get_by_role("button", name=button).click()
        await room_code(page)
        await expect(page.get_by_role("button", name="Solve")).to_be_visible()
        return cls(page, side)

    async def tiles(self):
        """Rows of `#.SG` read from the pixels, with `o` for any other colour, such as a trail."""
        return await self.canvas.evaluate(READ_TILES, self.side)

    async def shows(self, rows):
        async def drawn():
            return await self.tiles() == rows

        try:
            await eventually(drawn)
        finally:
            assert await self.tiles() == rows

    async def says(self, headline):
        await expect(self.page.get_by_role("heading", level=1)).to_have_text(headline)

    async def centre(self, x, y):
        await self.tiles()  # The canvas has its size once it has been drawn.
        box = await self.canvas.bounding_box()
        tile = box["width"] / self.side
        return box["x"] + (x + 0.5) * tile, box["y"] + (y + 0.5) * tile

    async def drag(self, first, *rest):
        """With the mouse, which jumps from each tile to the next."""
        await self.page.mouse.move(*await self.centre(*first))
        await self.page.mouse.down()
        for tile in rest:
            await self.page.mouse.move(*await self.centre(*tile))
        await self.page.mouse.up()

    async def touch(self, *moments):
        """Each moment lists the tiles under the fingers."""
        session = await self.page.context.new_cdp_session(self.page)
        down = 0
        for tiles in [*moments, []]:
            points = [dict(zip("xy", await self.centre(*tile), strict=True)) for tile in tiles]
            kind = "touchStart" if len(tiles) > down else "touchMove" if tiles else "touchEnd"
            await session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            down = len(tiles)
