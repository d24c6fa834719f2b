"""The lobby: who is playing, for how long, and whether the gifts add up."""

import re

from engine.scrooge import SCROOGE
from engine.scrooge.deal import Options
from messages.common import Common, button
from messages.intents import AddNames, Deal, Go, LobbyIntent, Say
from messages.names import split_names
from messages.panel import Button, Field, Keyboard, Line, Panel, Style, in_rows
from messages.script import Lobby
from messages.scrooge.codes import code, whole_number
from messages.scrooge.settings import settings_screen, settings_tap, summary

_UNWRAP_SECONDS = 50
_STEAL_SECONDS = 25
_FINAL_ROUND_STEALS = 5


def minutes(players: int, options: Options) -> int:
    """An estimate, to the nearest five minutes, that allows one steal a player."""
    steals = players + (_FINAL_ROUND_STEALS if options.rules.final_round else 0)
    seconds = players * _UNWRAP_SECONDS + steals * _STEAL_SECONDS
    return 5 * max(1, round(seconds / 300))


def lobby_screen(lobby: Lobby) -> Panel:
    step, _, argument = lobby.step.partition(":")
    if step == "check":
        return _check(lobby)
    if step == "count":
        counted = whole_number(argument)
        return _how_many(lobby) if counted is None else _advice(lobby, counted)
    return settings_screen(lobby) or _home(lobby)


def lobby_tap(lobby: Lobby, tapped: str) -> LobbyIntent | None:
    enough = len(lobby.labels) >= SCROOGE.min_players
    match tapped.split(":"):
        case ["names"]:
            # In a group the hint is a pop-up, which costs the chat no message.
            return Say(_names_hint(lobby)) if lobby.shared else Go("names")
        case ["check" | "deal", *_] if not enough:
            return Say(lobby.words("scrooge-too-few", count=SCROOGE.min_players))
        case ["deal", counted] if counted != str(len(lobby.labels)):
            # Somebody came or went after the question was drawn.
            return Go("check")
        case ["deal", *_]:
            return Deal()
        case ["check"] | ["count"] | ["count", _]:
            return Go(tapped)
        case _:
            return settings_tap(lobby, tapped)


def lobby_typed(lobby: Lobby, text: str) -> LobbyIntent:
    counted = re.fullmatch(r"\D*(\d{1,3})\D*", text[:100], flags=re.ASCII)
    if counted and (lobby.step == "count" or text.strip() == counted[1]):
        return Go(code("count", counted[1]))
    names = tuple(split_names(text))
    return AddNames(names) if names else Say(_names_hint(lobby))


def _names_hint(lobby: Lobby) -> str:
    return lobby.words("scrooge-names-hint-reply" if lobby.shared else "scrooge-names-hint")


def _home(lobby: Lobby) -> Panel:
    words, count = lobby.words, len(lobby.labels)
    options = Options.from_json(lobby.options)
    facts = [words("scrooge-run-by", names=", ".join(lobby.mcs))] if lobby.mcs else []
    if count >= SCROOGE.min_players:
        facts.insert(0, words("scrooge-estimate", minutes=minutes(count, options)))
    lines: list[Line | str] = [Line(words("scrooge-lobby", count=count), Style.TITLE)]
    lines += filter(None, (", ".join(lobby.labels.values()), " · ".join(facts)))
    if unusual := summary(lobby):
        lines.append(Line(unusual, Style.ASIDE))
    if lobby.step == "names" or count < SCROOGE.min_players:
        lines.append(Line(_names_hint(lobby), Style.NEWS))
    same = [button(words, Common.SAME_NAMES)] if lobby.last_names and count <= 1 else []
    rows = [
        [button(words, Common.JOIN), Button(words("scrooge-button-names"), "names")],
        same,
        [
            Button(words("scrooge-button-settings"), "settings"),
            Button(words("scrooge-button-deal"), "check", primary=True),
        ],
    ]
    return Panel.of(lines, rows, Field(Keyboard.NAMES, words("scrooge-names-field")))


def _check(lobby: Lobby) -> Panel:
    words = lobby.words
    question = Line(words("scrooge-check", count=len(lobby.labels)), Style.TITLE)
    yes = Button(words("scrooge-button-yes"), code("deal", len(lobby.labels)), primary=True)
    no = Button(words("scrooge-button-no"), "count")
    return Panel.of(
        [question, ", ".join(lobby.labels.values())], [[yes, no], [button(words, Common.BACK)]]
    )


def _how_many(lobby: Lobby) -> Panel:
    words, players = lobby.words, len(lobby.labels)
    how = "scrooge-how-many-detail-reply" if lobby.shared else "scrooge-how-many-detail"
    near = (count for count in range(max(1, players - 3), players + 4) if count != players)
    buttons = (Button(str(count), code("count", count)) for count in near)
    return Panel.of(
        [Line(words("scrooge-how-many"), Style.TITLE), words(how)],
        [*in_rows(buttons, 6), [button(words, Common.BACK)]],
        Field(Keyboard.AMOUNT, words("scrooge-how-many")),
    )


def _advice(lobby: Lobby, gifts: int) -> Panel:
    words, players = lobby.words, len(lobby.labels)
    if gifts == players:
        return _check(lobby)
    key = "scrooge-spare-gifts" if gifts > players else "scrooge-missing-gifts"
    lines: list[Line | str] = [
        Line(words("scrooge-counted", gifts=gifts, players=players), Style.TITLE),
        words(key, count=abs(gifts - players)),
    ]
    fixes = [button(words, Common.RENAME), button(words, Common.REMOVE)] if gifts < players else []
    done = Button(words("scrooge-button-sorted"), "check", primary=True)
    return Panel.of(lines, [fixes, [button(words, Common.BACK), done]])
