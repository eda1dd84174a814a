"""Unpacks an image file, after judging its size from its header."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError

from gridhall.games.maze.grid import MAX_SIDE
from gridhall.runtime.job import expect
from gridhall.wire.refusal import Refusal

FORMATS = ("PNG", "GIF", "BMP", "JPEG", "WEBP", "PPM")
MAX_SCALED_SIDE = 4096
"""An image is unpacked whole before it is scaled down."""
BYTES_A_PIXEL = 18


def decoded(data: bytes, scale: int) -> Image.Image | None:
    """None if the bytes are no image."""
    size = (0, 0)
    try:
        with warnings.catch_warnings(action="ignore"):  # Our own limit is lower than Pillow's.
            image = Image.open(BytesIO(data), formats=FORMATS)
        size = image.size
        if max(size) > (MAX_SCALED_SIDE if scale == 1 else min(MAX_SCALED_SIDE, MAX_SIDE * scale)):
            check_fits(*size, scale)  # Unscaled, a larger image may yet have few enough blocks.
        expect(size[0] * size[1] * BYTES_A_PIXEL)
        return _on_white(image)
    except UnidentifiedImageError:
        return None
    except Image.DecompressionBombError:
        raise Refusal(
            "too_large",
            "A maze has at most {limit} tiles a side, and this image is far larger.",
            limit=MAX_SIDE,
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        check_fits(*size, scale)
        raise Refusal("bad_request", "The image is damaged or cut short.") from None


def _on_white(image: Image.Image) -> Image.Image:
    """Upright and in RGB, with no needless copy: each is 48 MiB of a phone's photo."""
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 256)
    if not image.has_transparency_data:
        return image if image.mode == "RGB" else image.convert("RGB")
    paper, ink = Image.new("RGB", image.size, "white"), image.convert("RGBA")
    paper.paste(ink, mask=ink)
    return paper


def check_fits(width: int, height: int, scale: int) -> None:
    side, sizes = max(width, height), {"width": width, "height": height, "limit": MAX_SIDE}
    if side > MAX_SCALED_SIDE:
        raise Refusal(
            "too_large",
            "A maze has at most {limit} tiles a side. This image is {width}×{height}, "
            "and only one of up to {most} pixels a side can be scaled down.",
            most=MAX_SCALED_SIDE,
            **sizes,
        )
    if side > MAX_SIDE * scale:
        raise Refusal(
            "too_large",
            "A maze has at most {limit} tiles a side, and this image is {width}×{height}. "
            "A scale of {scale} would make it fit.",
            scale=-(-side // MAX_SIDE),
            **sizes,
        )
