"""Finished games in a browser, and what their albums' files hold."""

import csv
import io
import re
from base64 import b64decode
from collections.abc import Sequence

from tests.host.web import rooms
from tests.host.web.clients import Phone
from tests.support.pictures import colour_of


def finish(mc: Phone, game: str, names: Sequence[str], gifts: Sequence[str] = ()) -> Phone:
    rooms.list_names(mc.host(game), names)
    rooms.start(mc)
    rooms.play_until(mc, rooms.is_over, gifts=gifts)
    return mc


def album_path(phone: Phone) -> str:
    return phone.send("ALBUM")["go"]


def rows_of(content: bytes, separator: str = ",") -> list[list[str]]:
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator))


def embedded_colours(html: str) -> set[str]:
    found = re.findall(r'src="data:image/jpeg;base64,([^"]*)"', html)
    return {colour_of(b64decode(content)) for content in found}
