"""What screens show of room mode: that the host listens, what it heard, and what it asks."""

from dataclasses import replace
from enum import StrEnum

from host.party.codes import HostCode, PartyCode
from host.party.party import Party
from host.party.rights import room_may
from host.party.room.state import ROOM, Ear, EarStatus, Exchange, ScreenRequest
from host.party.room.wake_phrase import default_wake_phrase
from host.party.state import Phase
from host.party.views import menus
from messages.intents import Undo
from messages.translator import Translator
from messages.ui.panel import Button, Line, Panel, Style

_REQUEST_LASTS_MOVES = 3


class RoomButton(StrEnum):
    """The first argument of `PartyCode.ROOM`."""

    STOP = "stop"
    UNDO = "undo"
    LET = "let"
    DENY = "deny"
    PHRASE = "phrase"
    PICK = "pick"
    """An MC's answer to the room's question. Unlike `ASK`, no word can stand for it."""
    SAID = "said"
    """Do what the room said. It is only ever the Yes of a question."""


def code(name: RoomButton, argument: str = "") -> HostCode:
    return HostCode(PartyCode.ROOM, f"{name}:{argument}" if argument else name.value)


def wake_phrase(party: Party) -> str:
    return party.state.room.phrases.get(party.language) or default_wake_phrase(party.language)


def ear(party: Party) -> Ear | None:
    return party.state.room.ear if _is_open(party) else None


def screen_request(party: Party) -> ScreenRequest | None:
    request = party.state.room.request
    is_recent = request is not None and party.version <= request.version + _REQUEST_LASTS_MOVES
    return request if is_recent and _is_open(party) else None


def exchange(party: Party) -> Exchange | None:
    last = party.state.room.exchange
    return last if last is not None and last.version == party.version and ear(party) else None


def may_undo(party: Party) -> bool:
    """Whether ↩ would take back exactly what was heard."""
    last, change = exchange(party), party.state.last_change
    is_latest = last is not None and last.undoable and (change is None or change.by == ROOM)
    return is_latest and room_may(party, Undo())


def awaits_mc(party: Party) -> bool:
    """Whether the room has asked for something that it may not do."""
    step = party.state.steps.get(ROOM)
    if step is None or step.ask is None:
        return False
    if step.ask.plays:
        return not room_may(party, step.ask)
    if step.task is not None:
        return not room_may(party, step.task)
    return step.button is not None or not room_may(party, Undo())


def asked_the_mc(party: Party) -> str:
    return party.translator().vary("room-say-tap", party.version)


def status(party: Party, listening: Ear, tr: Translator) -> str:
    return tr(
        f"room-status-{listening.status}",
        phrase=wake_phrase(party),
        device=tr("room-device", name=listening.owner) if listening.owner else tr("room-device-tv"),
    )


def for_mcs(party: Party, tr: Translator) -> Panel:
    """What waits for an MC's tap: the room's question, and a screen that asks to listen."""
    lines: list[Line] = []
    rows: list[tuple[Button, ...]] = []
    if question := question_of(party, tr):
        lines += (Line(line.text, Style.NEWS) for line in question.lines)
        buttons = [
            Button(each.label, str(code(RoomButton.PICK, each.code.partition(":")[2])))
            for row in question.rows
            for each in row
        ]
        rows += [tuple(buttons)] if len(buttons) == 2 else [(each,) for each in buttons]
    if request := screen_request(party):
        number = request.number
        lines.append(Line(tr("room-screen-asks", number=number), Style.NEWS))
        let = Button(tr("room-button-let", number=number), str(code(RoomButton.LET, number)))
        rows.append((let, Button(tr("party-button-no"), str(code(RoomButton.DENY, number)))))
    return Panel(tuple(lines), tuple(rows))


def question_of(party: Party, tr: Translator) -> Panel | None:
    step = party.state.steps.get(ROOM)
    if step is None or step.ask is None or not ear(party):
        return None
    if step.ask.plays and awaits_mc(party):
        step = replace(step, ask=replace(step.ask, question=tr("room-ask-mc")))
    panel = menus.question(party, step, tr)
    return replace(
        panel, lines=tuple(each for each in panel.lines if each.style is not Style.ASIDE)
    )


def added_to(panel: Panel, party: Party, viewer: str | None, tr: Translator) -> Panel:
    """A chat's board, with room mode's lines and buttons. A page draws them apart."""
    listening = ear(party)
    if listening is None and party.state.room.request is None:
        return panel
    asked = for_mcs(party, tr) if viewer is None or party.is_mc(viewer) else Panel(())
    lines, rows = list(panel.lines), [*asked.rows, *panel.rows]
    # A mere question is left out, since each edit counts against the chat's rate limit.
    if (last := exchange(party)) and (last.undoable or question_of(party, tr)):
        lines.append(Line(tr("voice-heard", text=last.heard), Style.NEWS))
    lines += asked.lines
    if listening is not None:
        # For the same reason, a machine that lags on and off does not redraw it.
        if listening.status is not EarStatus.LOST:
            listening = replace(listening, status=EarStatus.LISTENING)
        lines.append(Line(f"🎙 {status(party, listening, tr)}", Style.ASIDE))
        rows.append((Button(tr("room-button-stop"), str(code(RoomButton.STOP))),))
    return replace(panel, lines=tuple(lines), rows=tuple(rows))


def _is_open(party: Party) -> bool:
    return party.phase is not Phase.CLOSED and party.state.archived_from is None
