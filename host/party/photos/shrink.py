"""Turns an image file into two small JPEG files, upright, in sRGB and with no metadata.

Only the decoder's process imports this.
"""

import io
import math
from contextlib import suppress
from typing import IO

from PIL import ExifTags, Image

from host.party.photos.formats import (
    MAX_CMYK_MEGAPIXELS,
    MAX_MEGAPIXELS,
    MAX_STORED_BYTES,
    SIGNATURE_BYTES,
    PhotoFault,
    PhotoFormat,
    PhotoRefusedError,
    format_of,
)

LARGE_SIDE = 1280
SMALL_SIDE = 400
# Its decoder already holds the whole picture, so the largest is drawn at an eighth of its size.
_PROGRESSIVE_SIDE = 1000
_SMALL_BYTES = 25_000
_QUALITIES = (85, 75, 62, 50)
_STRIP_PIXELS = 1_000_000
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def shrink(file: IO[bytes]) -> tuple[bytes, bytes]:
    """The small file and the large one. Raises PhotoRefusedError, or the decoder's own error."""
    with _open(file) as original:
        side = _PROGRESSIVE_SIDE if original.info.get("progressive") else LARGE_SIDE
        share = min(1, side / max(original.size))
        original.draft(
            None, (math.ceil(original.width * share), math.ceil(original.height * share))
        )
        picture = _reduced(original)
        profile, turn = original.info.get("icc_profile"), _turn_of(original)
    picture.thumbnail((LARGE_SIDE, LARGE_SIDE), Image.Resampling.LANCZOS)
    picture = _in_srgb(picture, profile)
    if turn is not None:
        picture = picture.transpose(turn)
    # Pillow would copy a comment from here into the new file.
    picture.info.clear()
    small = _as_jpeg(picture, SMALL_SIDE, _SMALL_BYTES)
    return small, _as_jpeg(picture, LARGE_SIDE, MAX_STORED_BYTES - len(small))


def _open(file: IO[bytes]) -> Image.Image:
    """Reads the header alone. Of an animation, or of a phone's MPO, this is the main picture."""
    kind = format_of(file.read(SIGNATURE_BYTES))
    file.seek(0)
    # Our own limits are lower, and their refusal gives the figures.
    Image.MAX_IMAGE_PIXELS = None
    if kind is PhotoFormat.HEIC:
        from pillow_heif import register_heif_opener

        register_heif_opener(decode_threads=1, depth_images=False, aux_images=False)
    image = Image.open(file, formats=["HEIF" if kind is PhotoFormat.HEIC else kind.name])
    is_cmyk = image.mode == "CMYK"
    limit = MAX_CMYK_MEGAPIXELS if is_cmyk else MAX_MEGAPIXELS[kind]
    if image.width * image.height > limit * 1_000_000:
        raise PhotoRefusedError(
            PhotoFault.TOO_MANY_PIXELS,
            width=str(image.width),
            height=str(image.height),
            format="JPEG (CMYK)" if is_cmyk else kind.value,
            limit=limit,
        )
    return image


def _reduced(image: Image.Image) -> Image.Image:
    """Opaque and at most twice as large as needed. By strips, so that no full copy is made."""
    image.load()
    factor = max(1, max(image.size) // LARGE_SIDE)
    width, height = image.size
    rows = factor * max(1, _STRIP_PIXELS // (width * factor))
    mode = _opaque(image.crop((0, 0, 1, 1))).mode
    reduced = Image.new(mode, (math.ceil(width / factor), math.ceil(height / factor)))
    for top in range(0, height, rows):
        strip = _opaque(image.crop((0, top, width, min(top + rows, height))))
        reduced.paste(strip.reduce(factor), (0, top // factor))
    return reduced


def _opaque(image: Image.Image) -> Image.Image:
    """In L, RGB or CMYK, with 8 bits a channel, on white."""
    if image.mode.startswith("I"):
        # A plain conversion would clip 16 bits to white.
        return image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        return Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("RGB")


def _turn_of(image: Image.Image) -> Image.Transpose | None:
    """Damaged metadata does not spoil a picture. A HEIC comes out of its decoder upright."""
    with suppress(Exception):
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """The profile is about to be dropped, and most phones' colours would fade without it."""
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError, OSError):
            source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(picture, source, srgb, outputMode="RGB") or picture
    return picture.convert("RGB")


def _as_jpeg(picture: Image.Image, side: int, most_bytes: int) -> bytes:
    """Quality gives way first, and then size."""
    while True:
        sized = picture.copy()
        sized.thumbnail((side, side), Image.Resampling.LANCZOS)
        for quality in _QUALITIES:
            file = io.BytesIO()
            sized.save(file, "JPEG", quality=quality, optimize=True)
            if file.tell() <= most_bytes:
                return file.getvalue()
        side = side * 3 // 4
