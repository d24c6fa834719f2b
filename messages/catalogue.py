"""The games on offer, in the order of their buttons."""

from collections.abc import Mapping
from typing import Any

from messages.eurofamily import EurofamilyScript
from messages.script import Script
from messages.scrooge import ScroogeScript

SCRIPTS: Mapping[str, Script[Any]] = {
    script.name: script for script in (ScroogeScript(), EurofamilyScript())
}
