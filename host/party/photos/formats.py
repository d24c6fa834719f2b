"""Which files are taken as photos, within which limits, and why one is refused."""

from enum import StrEnum

MAX_UPLOAD_BYTES = 15 * 1024 * 1024
MAX_STORED_BYTES = 200_000
MAX_PHOTOS = 100
"""In one game, those that wait for a subject included."""
SIGNATURE_BYTES = 12

_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")


class PhotoFormat(StrEnum):
    JPEG = "JPEG"
    PNG = "PNG"
    WEBP = "WebP"
    HEIC = "HEIC"


# Only JPEG can be decoded at a reduced size. The others are set by the memory that they need.
MAX_MEGAPIXELS = {
    PhotoFormat.JPEG: 51,
    PhotoFormat.PNG: 51,
    PhotoFormat.WEBP: 16,
    PhotoFormat.HEIC: 25,
}
MAX_CMYK_MEGAPIXELS = 36
"""A progressive JPEG holds two bytes for each pixel and channel, whatever size is asked of it."""


class PhotoFault(StrEnum):
    """Each is worded by the message `photo-fault-<value>`."""

    TOO_BIG = "too-big"
    TOO_MANY_PIXELS = "too-many-pixels"
    FORMAT = "format"
    DAMAGED = "damaged"
    TOO_COSTLY = "too-costly"
    BUSY = "busy"
    LOST = "lost"
    FULL = "full"
    OFF = "off"
    BROKEN = "broken"


class PhotoRefusedError(Exception):
    def __init__(self, fault: PhotoFault, **values: str | int) -> None:
        super().__init__(fault.value)
        self.fault = fault
        self.values = values


def require_size(size: int) -> None:
    if size > MAX_UPLOAD_BYTES:
        raise PhotoRefusedError(PhotoFault.TOO_BIG, limit=MAX_UPLOAD_BYTES // 2**20)


def format_of(signature: bytes) -> PhotoFormat:
    """From a file's first bytes, since its name and its declared type prove nothing."""
    if signature.startswith(b"\xff\xd8\xff"):
        return PhotoFormat.JPEG
    if signature.startswith(b"\x89PNG\r\n\x1a\n"):
        return PhotoFormat.PNG
    if signature.startswith(b"RIFF") and signature[8:12] == b"WEBP":
        return PhotoFormat.WEBP
    if signature[4:8] == b"ftyp" and signature[8:12] in _HEIC_BRANDS:
        return PhotoFormat.HEIC
    raise PhotoRefusedError(PhotoFault.FORMAT)
