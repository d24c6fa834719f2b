"""What Telegram makes of a picture that somebody sends."""

import io
import mimetypes
import secrets

from PIL import Image, ImageOps

from tests.support.botapi.model import Json

SIDES = (90, 320, 800, 1280, 2560)
"""The boxes that Telegram fits a photo into, as far as the photo fills them."""


def as_photo_sizes(files: dict[str, bytes], picture: bytes) -> Json:
    """Upright JPEG files with no metadata, from the smallest to the largest."""
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(picture))).convert("RGB")
    sizes = []
    for side in SIDES:
        copy, file = upright.copy(), io.BytesIO()
        copy.thumbnail((side, side))
        copy.save(file, "JPEG", quality=87)
        sizes.append(
            {**_stored(files, file.getvalue()), "width": copy.width, "height": copy.height}
        )
        if side >= max(upright.size):
            break
    return {"photo": sizes}


def as_document(files: dict[str, bytes], name: str, content: bytes) -> Json:
    """The bytes as they are. The type is only what the sender's app made of the name."""
    media_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
    document = {**_stored(files, content), "file_name": name, "mime_type": media_type}
    if name.endswith(".gif"):
        return {"animation": {**document, "width": 1, "height": 1, "duration": 1}} | {
            "document": document
        }
    return {"document": document}


def _stored(files: dict[str, bytes], content: bytes) -> Json:
    file_id = secrets.token_hex(8)
    files[file_id] = content
    return {"file_id": file_id, "file_unique_id": file_id[:8], "file_size": len(content)}
