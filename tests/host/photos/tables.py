"""A white elephant in a browser, and the photos that its pages show."""

import re
from collections.abc import Sequence

from tests.host.web import rooms
from tests.host.web.clients import OWN_PAGE, Phone
from tests.support.pictures import colour_of


def open_table(
    mc: Phone,
    guests: dict[str, Phone] | None = None,
    gifts: int = 1,
    names: Sequence[str] = ("Leo", "Ana", "Tom", "Zoé"),
) -> Phone:
    mc.host("whiteelephant")
    rooms.list_names(mc, names)
    for name, guest in (guests or {}).items():
        rooms.claim(guest, mc, name)
    rooms.start(mc)
    for _ in range(gifts):
        rooms.move(mc, "unwrap")
    return mc


def upload(phone: Phone, content, subject: int = 0, **query) -> dict:
    query = {"subject": subject, "version": phone.page.frame["version"], **query}
    sent = phone.http.post(f"{phone.path}/photos", params=query, content=content, headers=OWN_PAGE)
    return sent.json()


def addresses(phone: Phone, tv_path: str = "") -> dict[int, str]:
    """Of the photo on each tile of the TV, by gift."""
    tiles = phone.http.get(tv_path or phone.tv_path, params={"poll": True}).json()["frame"]["tiles"]
    found = re.findall(r'data-key="(\d+)"[^>]*><img src="([^"]+)"', tiles)
    return {int(key): address for key, address in found}


def colours(phone: Phone, tv_path: str = "") -> dict[int, str]:
    shown = addresses(phone, tv_path).items()
    return {key: colour_of(phone.http.get(address).content) for key, address in shown}


def listed_codes(phone: Phone, verb: str) -> list[str]:
    """The buttons of one kind in the drawer."""
    html = phone.http.get(f"{phone.path}/photos").text
    return re.findall(rf'data-code="(PHOTO:{verb}:[^"]+)"', html)
