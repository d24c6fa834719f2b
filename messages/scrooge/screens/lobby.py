"""The lobby: who is playing, for how long, and whether the gifts add up."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from engine.scrooge import SCROOGE
from engine.scrooge.deal import Options
from messages.context import LobbyContext
from messages.intents import Deal, LobbyIntent, OpenStep, Popup
from messages.presenter_parts import LobbyScreen, is_guest
from messages.scrooge.codes import code as make_code
from messages.scrooge.codes import whole_number
from messages.scrooge.screens import settings
from messages.translator import Translator
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Answer, Button, Field, Keyboard, Line, Panel, Style, in_rows

_UNWRAP_SECONDS = 50
_STEAL_SECONDS = 25
_FINAL_ROUND_STEALS = 5


def minutes(players: int, options: Options) -> int:
    """An estimate, to the nearest five minutes, that allows one steal a player."""
    steals = players + (_FINAL_ROUND_STEALS if options.rules.final_round else 0)
    seconds = players * _UNWRAP_SECONDS + steals * _STEAL_SECONDS
    return 5 * max(1, round(seconds / 300))


class ScroogeLobby(LobbyScreen):
    def draw(self, lobby: LobbyContext) -> Panel:
        step, _, argument = lobby.step.partition(":")
        if step == "check":
            return _check(lobby)
        if step == "count":
            counted = whole_number(argument)
            return _how_many(lobby) if counted is None else _advice(lobby, counted)
        return self.settings_screen(lobby) or _home(lobby, self.summary(lobby))

    def tap(self, lobby: LobbyContext, code: str) -> LobbyIntent | None:
        enough = len(lobby.labels) >= SCROOGE.min_players
        match code.split(":"):
            case ["names"]:
                # In a group the hint is a pop-up, which costs the chat no message.
                return Popup(_names_hint(lobby)) if lobby.shared else OpenStep("names")
            case ["check" | "deal", *_] if not enough:
                return Popup(lobby.tr("scrooge-too-few", count=SCROOGE.min_players))
            case ["deal", counted] if counted != str(len(lobby.labels)):
                # Somebody came or went after the question was drawn.
                return OpenStep("check")
            case ["deal", *_]:
                return Deal()
            case ["check"] | ["count"] | ["count", _]:
                return OpenStep(code)
            case _:
                return self.settings_tap(lobby, code)

    def settings_screen(self, lobby: LobbyContext) -> Panel | None:
        return settings.screen(lobby)

    def settings_tap(self, lobby: LobbyContext, code: str) -> LobbyIntent | None:
        return settings.tap(lobby, code)

    def summary(self, lobby: LobbyContext) -> str:
        """Whatever differs from the usual game."""
        return settings.summary(lobby)

    def typed(self, lobby: LobbyContext, text: str) -> LobbyIntent | None:
        counted = re.fullmatch(r"\D*(\d{1,3})\D*", text[:100], flags=re.ASCII)
        if counted and (lobby.step == "count" or text.strip() == counted[1]):
            return OpenStep(make_code("count", counted[1]))
        return super().typed(lobby, text)

    def rules_in_brief(self, tr: Translator, options: Mapping[str, Any]) -> Sequence[str]:
        has_cards = Options.from_json(options).rules.cards
        return tr("invitation-rules-cards" if has_cards else "invitation-rules-plain").splitlines()

    def lasting_options(self, options: Mapping[str, Any]) -> Mapping[str, Any]:
        return {key: value for key, value in options.items() if key != "simple"}


def _names_hint(lobby: LobbyContext) -> str:
    return lobby.tr("scrooge-names-hint-reply" if lobby.shared else "scrooge-names-hint")


def _home(lobby: LobbyContext, unusual: str) -> Panel:
    tr, count = lobby.tr, len(lobby.labels)
    options = Options.from_json(lobby.options)
    facts = [tr("scrooge-run-by", names=", ".join(lobby.mcs))] if lobby.mcs else []
    if count >= SCROOGE.min_players:
        facts.insert(0, tr("scrooge-estimate", minutes=minutes(count, options)))
    lines: list[Line | str] = [Line(tr("scrooge-lobby", count=count), Style.TITLE)]
    lines += filter(None, (", ".join(lobby.labels.values()), " · ".join(facts)))
    if unusual:
        lines.append(Line(unusual, Style.ASIDE))
    if not is_guest(lobby) and (lobby.step == "names" or count < SCROOGE.min_players):
        lines.append(Line(_names_hint(lobby), Style.NEWS))
    same = [button(tr, CommonCode.SAME_NAMES)] if lobby.last_names else []
    rows = [
        [button(tr, CommonCode.JOIN), Button(tr("scrooge-button-names"), "names")],
        same,
        [
            Button(tr("lobby-settings"), "settings"),
            Button(tr("scrooge-button-deal"), "check", primary=True),
        ],
    ]
    return Panel.of(lines, rows, Field(Keyboard.NAMES, tr("lobby-names-field")))


def _check(lobby: LobbyContext) -> Panel:
    tr = lobby.tr
    question = Line(tr("scrooge-check", count=len(lobby.labels)), Style.TITLE)
    yes = Button(
        tr("game-yes"), make_code("deal", len(lobby.labels)), primary=True, answer=Answer.YES
    )
    no = Button(tr("game-no"), "count", answer=Answer.NO)
    return Panel.of(
        [question, ", ".join(lobby.labels.values())], [[yes, no], [button(tr, CommonCode.BACK)]]
    )


def _how_many(lobby: LobbyContext) -> Panel:
    tr, players = lobby.tr, len(lobby.labels)
    how = "scrooge-how-many-detail-reply" if lobby.shared else "scrooge-how-many-detail"
    near = (count for count in range(max(1, players - 3), players + 4) if count != players)
    buttons = (Button(str(count), make_code("count", count)) for count in near)
    return Panel.of(
        [Line(tr("scrooge-how-many"), Style.TITLE), tr(how)],
        [*in_rows(buttons, 6), [button(tr, CommonCode.BACK)]],
        Field(Keyboard.AMOUNT, tr("scrooge-how-many")),
    )


def _advice(lobby: LobbyContext, gifts: int) -> Panel:
    tr, players = lobby.tr, len(lobby.labels)
    if gifts == players:
        return _check(lobby)
    key = "scrooge-spare-gifts" if gifts > players else "scrooge-missing-gifts"
    lines: list[Line | str] = [
        Line(tr("scrooge-counted", gifts=gifts, players=players), Style.TITLE),
        tr(key, count=abs(gifts - players)),
    ]
    fixes = (
        [button(tr, CommonCode.RENAME), button(tr, CommonCode.REMOVE)] if gifts < players else []
    )
    done = Button(tr("scrooge-button-sorted"), "check", primary=True)
    return Panel.of(lines, [fixes, [button(tr, CommonCode.BACK), done]])
