import struct
import zlib

import pytest
from PIL import Image, ImageOps

from gridhall.wire.refusal import Refusal
from tests.games.maze.formats.reading import drawn, read, saved

MAZE = "#S### #...# ###G#"
PLAIN = {"#": "black"}


def picture(colours=PLAIN, floor="white", maze=MAZE):
    rows = maze.split()
    image = Image.new("RGBA", (len(rows[0]), len(rows)), floor)
    for y, row in enumerate(rows):
        for x, tile in enumerate(row):
            if tile in colours:
                image.paste(colours[tile], (x, y, x + 1, y + 1))
    return image


def enlarged(image, times):
    return image.resize((image.width * times, image.height * times), Image.Resampling.NEAREST)


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA"])
def test_every_kind_of_png_reads_alike(mode):
    assert drawn(saved(picture().convert(mode))) == MAZE


def test_sixteen_bits_of_grey_are_not_clipped():
    levels = [3000 if tile == "#" else 60000 for tile in MAZE.replace(" ", "")]
    assert drawn(saved(Image.frombytes("I;16", (5, 3), struct.pack("<15H", *levels)))) == MAZE


@pytest.mark.parametrize("format", ["GIF", "BMP", "JPEG", "WEBP", "PPM"])
def test_other_image_formats_read_alike(format):
    assert drawn(saved(picture().convert("RGB"), format)) == MAZE


def test_brightness_counts_and_not_the_place_in_the_palette():
    image = Image.frombytes("P", (5, 3), bytes(tile == "#" for tile in MAZE.replace(" ", "")))
    image.putpalette([255, 255, 255, 0, 0, 0])
    assert drawn(saved(image)) == MAZE


@pytest.mark.parametrize(
    ("wall", "floor"), [("black", (0, 0, 0, 0)), ("darkgray", "white"), ("red", "white")]
)
def test_walls_are_whatever_is_darker(wall, floor):
    assert drawn(saved(picture({"#": wall}, floor))) == MAZE


def test_green_is_the_start_and_red_the_goal():
    maze = "#.### #G.S# ###.#"
    assert drawn(saved(picture(PLAIN | {"S": "green", "G": "firebrick"}, maze=maze))) == maze


def test_light_walls_are_on_offer():
    file = saved(picture({"#": "white"}, "black"))
    assert "light-wall" in read(file)[1].offered
    assert drawn(file, "light-wall") == MAZE


def test_a_pixel_is_a_tile_unless_asked_otherwise():
    image = enlarged(picture(), 4)
    assert read(saved(image))[0].width == 20
    assert drawn(saved(image), scale=4) == MAZE
    assert drawn(saved(ImageOps.expand(image, 3, "white")), "squeezed") == MAZE


def test_a_wide_image_is_told_the_scale_that_fits():
    file = saved(Image.new("1", (3000, 4), "white"))
    with pytest.raises(Refusal, match="2048") as refused:
        read(file)
    assert read(file, scale=refused.value.values["scale"])[0].width == 1500


@pytest.mark.parametrize("side", [2049, 5000, 12_000, 100_000])
def test_a_huge_image_is_refused_from_its_header_alone(side):
    # The pixels are those of a tiny image, so unpacking them would fail in another way.
    file = bytearray(saved(picture()))
    file[16:24] = struct.pack(">II", side, side)
    file[29:33] = struct.pack(">I", zlib.crc32(file[12:29]))
    with pytest.raises(Refusal, match="2048") as refused:
        read(bytes(file))
    assert refused.value.code == "too_large"


def test_an_image_that_is_cut_short_is_refused():
    with pytest.raises(Refusal, match="damaged"):
        read(saved(enlarged(picture(), 50))[:100])
