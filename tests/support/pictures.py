"""Pictures to send, and what can be told of one that comes back."""

import io

from PIL import Image

COLOURS = {"red": (220, 30, 30), "green": (30, 200, 30), "blue": (30, 30, 220)}


def encoded(image: Image.Image, kind: str = "JPEG", **options: object) -> bytes:
    if kind == "HEIF":
        from pillow_heif import register_heif_opener

        register_heif_opener()
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def plain(colour: str, kind: str = "JPEG", size: tuple[int, int] = (64, 48)) -> bytes:
    return encoded(Image.new("RGB", size, COLOURS[colour]), kind)


def colour_of(jpeg: bytes, at: tuple[float, float] = (0.5, 0.5)) -> str:
    """The nearest of COLOURS, at a point given in shares of the width and the height."""
    image = Image.open(io.BytesIO(jpeg))
    pixel = image.getpixel((int(image.width * at[0]), int(image.height * at[1])))
    for name, colour in COLOURS.items():
        if all(abs(one - other) < 40 for one, other in zip(pixel, colour, strict=True)):
            return name
    return str(pixel)
