"""No two classes share a name, so a name in a traceback or a search leads to one place."""

import re
from collections import defaultdict

from tests.support.product import ROOT

SOURCE = ("engine", "messages", "locales", "host")


def test_no_two_classes_in_the_source_share_a_name():
    places = defaultdict(list)
    for path in (path for package in SOURCE for path in (ROOT / package).rglob("*.py")):
        for name in re.findall(r"(?m)^ *class (\w+)[(:\[]", path.read_text(encoding="utf-8")):
            places[name.lstrip("_")].append(path.relative_to(ROOT).as_posix())

    assert "PartyService" in places
    assert {name: found for name, found in places.items() if len(found) > 1} == {}
