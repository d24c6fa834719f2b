"""The costliest files that are taken as photos, made afresh for a benchmark."""

import io
import math
from collections.abc import Callable, Mapping
from functools import cache
from random import Random

from PIL import Image
from pillow_heif import register_heif_opener

from host.party.photos.formats import (
    MAX_CMYK_MEGAPIXELS,
    MAX_MEGAPIXELS,
    MAX_UPLOAD_BYTES,
    PhotoFormat,
)


def scene(size: tuple[int, int], mode: str = "RGB", grain: int = 8, seed: int = 0) -> Image.Image:
    """Random colours, in patches of `grain` pixels."""
    coarse = (size[0] // grain, size[1] // grain)
    noise = Random(seed).randbytes(coarse[0] * coarse[1] * len(mode))
    return Image.frombytes(mode, coarse, noise).resize(size, Image.Resampling.BILINEAR)


def _at_limit(megapixels: int) -> tuple[int, int]:
    height = math.isqrt(megapixels * 750_000) // 2 * 2
    return megapixels * 1_000_000 // height // 2 * 2, height


def _file(image: Image.Image, kind: str, **options: object) -> bytes:
    """Filled up to the limit after the picture, as a phone does with its video."""
    register_heif_opener()
    file = io.BytesIO()
    image.save(file, kind, **options)
    room = MAX_UPLOAD_BYTES - file.tell()
    assert room >= 8, f"{kind} is {-room} bytes too large"
    # A `free` box to a HEIC, and bytes past the end to the others.
    return file.getvalue() + room.to_bytes(4) + b"free" + bytes(room - 8)


def _jpeg(mode: str, megapixels: int, **options: object) -> bytes:
    return _file(scene(_at_limit(megapixels), mode, 16), "JPEG", quality=75, **options)


def _png() -> bytes:
    size = _at_limit(MAX_MEGAPIXELS[PhotoFormat.PNG])
    blocks = scene((400, 300), "RGBA").resize(size, Image.Resampling.NEAREST)
    return _file(blocks, "PNG", compress_level=1)


def _webp() -> bytes:
    image = scene(_at_limit(MAX_MEGAPIXELS[PhotoFormat.WEBP]), "RGBA", 64)
    return _file(image, "WEBP", method=0)


def _heic(**options: object) -> bytes:
    image = scene(_at_limit(MAX_MEGAPIXELS[PhotoFormat.HEIC]), grain=64)
    return _file(image, "HEIF", quality=40, enc_params={"preset": "ultrafast"}, **options)


_JPEG = MAX_MEGAPIXELS[PhotoFormat.JPEG]
LARGEST: Mapping[str, Callable[[], bytes]] = {
    "JPEG": cache(lambda: _jpeg("RGB", _JPEG)),
    "Progressive JPEG, 4:4:4": cache(lambda: _jpeg("RGB", _JPEG, progressive=True, subsampling=0)),
    "Progressive JPEG, CMYK": cache(lambda: _jpeg("CMYK", MAX_CMYK_MEGAPIXELS, progressive=True)),
    "PNG with alpha": cache(_png),
    "WebP with alpha": cache(_webp),
    "HEIC, 4:4:4, in one piece": cache(lambda: _heic(chroma=444)),
}
