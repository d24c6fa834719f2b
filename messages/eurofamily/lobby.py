"""One screen: who is playing, and how the bank is run."""

from collections.abc import Mapping
from typing import Any

from engine.bank import MIN_SEATS
from engine.eurofamily import EUROFAMILY
from messages.common import Common, button
from messages.intents import AddNames, Deal, LobbyIntent, Say, SetOptions
from messages.names import split_names
from messages.panel import Button, Field, Keyboard, Line, Panel, Style
from messages.script import Lobby

REFEREE = "referee"
OWN_INCOME = "own_income"

_SWITCHES = {REFEREE: False, OWN_INCOME: False, **EUROFAMILY.house_rules}
_START = "start"


def is_on(options: Mapping[str, Any], switch: str) -> bool:
    return bool(options.get(switch, _SWITCHES[switch]))


def draw(lobby: Lobby) -> Panel:
    words, names = lobby.words, list(lobby.labels.values())
    refereed = is_on(lobby.options, REFEREE)
    lines = [Line(words("euro-title"), Style.TITLE), Line(words("euro-lobby-who"))]
    if names:
        lines.append(Line(", ".join(names), Style.NEWS))
    lines.append(Line(words("euro-lobby-type-or-join" if lobby.in_group else "euro-lobby-type")))
    if lobby.shared:
        lines.append(Line(words("euro-how-reply"), Style.ASIDE))
    if lobby.last_names and not names:
        lines.append(Line(words("euro-lobby-last", names=", ".join(lobby.last_names)), Style.ASIDE))
    lines.append(Line(words("euro-lobby-referee" if refereed else "euro-lobby-till"), Style.ASIDE))
    if lobby.mcs:
        lines.append(Line(words("euro-lobby-bankers", names=", ".join(lobby.mcs)), Style.ASIDE))

    switches = [REFEREE, *(EUROFAMILY.house_rules if refereed else ()), OWN_INCOME]
    rows = [
        [button(words, Common.SAME_NAMES, primary=True)] if lobby.last_names and not names else [],
        [button(words, Common.JOIN)] if lobby.in_group else [],
        *([_switch(lobby, switch)] for switch in switches),
        [button(words, Common.REMOVE), button(words, Common.ADD_MC)] if names else [],
        [Button(words("euro-lobby-start"), _START, primary=True)] if names[MIN_SEATS - 1 :] else [],
    ]
    return Panel.of(lines, rows, Field(Keyboard.NAMES, words("euro-lobby-field")))


def _switch(lobby: Lobby, switch: str) -> Button:
    # The code says the value to set, so that a double tap does not switch it back.
    on = is_on(lobby.options, switch)
    label = lobby.words(f"euro-switch-{switch.replace('_', '-')}", on=int(on))
    return Button(label, f"{'off' if on else 'on'}:{switch}")


def tap(lobby: Lobby, code: str) -> LobbyIntent | None:
    if code == _START:
        return Deal()
    position, _, switch = code.partition(":")
    if position in ("on", "off") and switch in _SWITCHES:
        return SetOptions({**lobby.options, switch: position == "on"})
    return None


def typed(lobby: Lobby, text: str) -> LobbyIntent:
    names = split_names(text, spaces=True)
    return AddNames(tuple(names)) if names else Say(lobby.words("euro-lobby-no-name"))
