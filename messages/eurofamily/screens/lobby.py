"""The lobby: who is playing, and how the bank is run."""

from collections.abc import Mapping
from typing import Any

from engine.bank import MIN_SEATS
from engine.eurofamily import EUROFAMILY
from messages import house_rules
from messages.context import LobbyContext
from messages.intents import Deal, LobbyIntent, SetOptions
from messages.presenter_parts import SETTINGS, LobbyScreen, is_guest, management_rows
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Button, Field, Keyboard, Line, Panel, Style

REFEREE = "referee"
OWN_INCOME = "own_income"

_START = "start"


def is_on(options: Mapping[str, Any], switch: str) -> bool:
    """A switch of the lobby, which starts off, or a house rule of the referee."""
    defaults = {rule.name: rule.default for rule in EUROFAMILY.house_rules}
    return bool(options.get(switch, defaults.get(switch)))


class BankLobby(LobbyScreen):
    names_start_game = True
    has_teams = True

    def draw(self, lobby: LobbyContext) -> Panel:
        tr = lobby.tr
        if lobby.step == SETTINGS:
            rows = [*management_rows(lobby), [button(tr, CommonCode.BACK)]]
            return Panel.of([Line(tr("lobby-settings"), Style.TITLE)], rows)
        refereed, can_start = is_on(lobby.options, REFEREE), len(lobby.labels) >= MIN_SEATS
        start = [Button(tr("euro-lobby-start"), _START, primary=True)] if can_start else []
        same = button(tr, CommonCode.SAME_NAMES, primary=not can_start)
        rows = [
            [same] if lobby.last_names else [],
            [button(tr, CommonCode.JOIN)] if lobby.in_group else [],
            [_switch(lobby, REFEREE)],
            *(house_rules.button_rows(tr, self.game, lobby.options) if refereed else ()),
            [_switch(lobby, OWN_INCOME)],
            [Button(tr("lobby-settings"), SETTINGS), *start],
        ]
        return Panel.of(_lines(lobby), rows, Field(Keyboard.NAMES, tr("euro-lobby-field")))

    def tap(self, lobby: LobbyContext, code: str) -> LobbyIntent | None:
        if code == _START:
            return Deal()
        position, _, switch = code.partition(":")
        if position in ("on", "off"):
            if switch in (REFEREE, OWN_INCOME):
                return SetOptions({**lobby.options, switch: position == "on"})
            # Release 0.1.0 wrote the house rules' buttons in this way too.
            code = house_rules.rule_code(switch, position == "on")
        chosen = house_rules.read_code(self.game, code)
        return SetOptions({**lobby.options, **chosen}) if chosen else super().tap(lobby, code)

    def no_name_found(self, lobby: LobbyContext) -> str:
        return lobby.tr("euro-lobby-no-name")


def _lines(lobby: LobbyContext) -> list[Line]:
    tr = lobby.tr
    lines = [Line(tr("euro-title"), Style.TITLE), Line(tr("euro-lobby-who"))]
    if lobby.labels:
        lines.append(Line(", ".join(lobby.labels.values()), Style.NEWS))
    if not is_guest(lobby):
        lines.append(Line(tr("euro-lobby-type-or-join" if lobby.in_group else "euro-lobby-type")))
    if lobby.shared:
        lines.append(Line(tr("euro-how-reply"), Style.ASIDE))
    if lobby.last_names:
        lines.append(Line(tr("euro-lobby-last", names=", ".join(lobby.last_names)), Style.ASIDE))
    mode = "euro-lobby-referee" if is_on(lobby.options, REFEREE) else "euro-lobby-till"
    lines.append(Line(tr(mode), Style.ASIDE))
    if lobby.mcs:
        lines.append(Line(tr("euro-lobby-bankers", names=", ".join(lobby.mcs)), Style.ASIDE))
    return lines


def _switch(lobby: LobbyContext, switch: str) -> Button:
    # The code says the value to set, so that a double tap does not switch it back.
    on = is_on(lobby.options, switch)
    label = lobby.tr(f"euro-switch-{switch.replace('_', '-')}", on=int(on))
    return Button(label, f"{'off' if on else 'on'}:{switch}")
