"""One screen: who is playing, and how the bank is run."""

from collections.abc import Mapping
from typing import Any

from engine.bank import MIN_SEATS
from engine.eurofamily import EUROFAMILY
from messages.context import LobbyContext
from messages.intents import AddNames, Deal, LobbyIntent, Popup, SetOptions
from messages.names import split_names
from messages.presenter import LobbyScreen
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Button, Field, Keyboard, Line, Panel, Style

REFEREE = "referee"
OWN_INCOME = "own_income"

_SWITCHES = {REFEREE: False, OWN_INCOME: False, **EUROFAMILY.house_rules}
_START = "start"


def is_on(options: Mapping[str, Any], switch: str) -> bool:
    return bool(options.get(switch, _SWITCHES[switch]))


class BankLobby(LobbyScreen):
    names_start_game = True

    def draw(self, lobby: LobbyContext) -> Panel:
        tr, names = lobby.tr, list(lobby.labels.values())
        refereed = is_on(lobby.options, REFEREE)
        lines = [Line(tr("euro-title"), Style.TITLE), Line(tr("euro-lobby-who"))]
        if names:
            lines.append(Line(", ".join(names), Style.NEWS))
        lines.append(Line(tr("euro-lobby-type-or-join" if lobby.in_group else "euro-lobby-type")))
        if lobby.shared:
            lines.append(Line(tr("euro-how-reply"), Style.ASIDE))
        if lobby.last_names and not names:
            lines.append(
                Line(tr("euro-lobby-last", names=", ".join(lobby.last_names)), Style.ASIDE)
            )
        lines.append(Line(tr("euro-lobby-referee" if refereed else "euro-lobby-till"), Style.ASIDE))
        if lobby.mcs:
            lines.append(Line(tr("euro-lobby-bankers", names=", ".join(lobby.mcs)), Style.ASIDE))

        switches = [REFEREE, *(EUROFAMILY.house_rules if refereed else ()), OWN_INCOME]
        rows = [
            [button(tr, CommonCode.SAME_NAMES, primary=True)]
            if lobby.last_names and not names
            else [],
            [button(tr, CommonCode.JOIN)] if lobby.in_group else [],
            *([_switch(lobby, switch)] for switch in switches),
            [button(tr, CommonCode.REMOVE), button(tr, CommonCode.ADD_MC)] if names else [],
            [Button(tr("euro-lobby-start"), _START, primary=True)]
            if names[MIN_SEATS - 1 :]
            else [],
        ]
        return Panel.of(lines, rows, Field(Keyboard.NAMES, tr("euro-lobby-field")))

    def tap(self, lobby: LobbyContext, code: str) -> LobbyIntent | None:
        if code == _START:
            return Deal()
        position, _, switch = code.partition(":")
        if position in ("on", "off") and switch in _SWITCHES:
            return SetOptions({**lobby.options, switch: position == "on"})
        return None

    def typed(self, lobby: LobbyContext, text: str) -> LobbyIntent:
        names = split_names(text, spaces=True)
        return AddNames(tuple(names)) if names else Popup(lobby.tr("euro-lobby-no-name"))


def _switch(lobby: LobbyContext, switch: str) -> Button:
    # The code says the value to set, so that a double tap does not switch it back.
    on = is_on(lobby.options, switch)
    label = lobby.tr(f"euro-switch-{switch.replace('_', '-')}", on=int(on))
    return Button(label, f"{'off' if on else 'on'}:{switch}")
