"""Unpacks an image file, after judging its size from its header."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError

from gridhall.games.maze.grid import MAX_SIDE
from gridhall.wire.refusal import Refusal

FORMATS = ("PNG", "GIF", "BMP", "JPEG", "WEBP", "PPM")
MAX_SCALED_SIDE = 4096
"""An image is unpacked whole before it is scaled down."""


def decoded(data: bytes, scale: int) -> Image.Image | None:
    """None if the bytes are no image."""
    size = (0, 0)
    try:
        with warnings.catch_warnings(action="ignore"):  # Our own limit is lower than Pillow's.
            image = Image.open(BytesIO(data), formats=FORMATS)
        size = image.size
        if max(size) > (MAX_SCALED_SIDE if scale == 1 else min(MAX_SCALED_SIDE, MAX_SIDE * scale)):
            check_fits(*size, scale)  # Unscaled, a larger image may yet have few enough blocks.
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):
            upright = upright.point(lambda value: value / 256)
        paper = Image.new("RGBA", upright.size, "white")
        return Image.alpha_composite(paper, upright.convert("RGBA")).convert("RGB")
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
