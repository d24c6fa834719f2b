"""The bar that tells every page that the host is listening, and what it heard."""

from dataclasses import replace

from host.party.party import Party
from host.party.room_state import EarStatus, presence_of
from host.party.views import room
from host.party.views.room import RoomButton
from host.web.markup import render
from messages.ui.panel import Panel


def room_region(party: Party, present: frozenset[str], language: str, person: str | None) -> str:
    """`person` is None for the TV. Empty while room mode is off."""
    ear, request = room.ear(party), room.screen_request(party)
    if (ear is None and request is None) or not (person is None or party.is_member(person)):
        return ""
    is_mc = person is not None and party.is_mc(person)
    if ear is None and not (is_mc or person is None):
        return ""
    tr = party.translator(language)
    if ear and ear.status is not EarStatus.STARTING and presence_of(ear.id) not in present:
        ear = replace(ear, status=EarStatus.LOST)
    exchange = room.exchange(party)
    answer = exchange.answer if exchange and (is_mc or person is None) else ""
    if not is_mc and (question := room.question_of(party, tr)):
        choices = [each.label for row in question.rows[:-1] for each in row if not each.primary]
        asked = tr("room-awaits-mc") if room.awaits_mc(party) else question.lines[0].text
        answer = " ".join([asked, " · ".join(choices)]).strip()
    asked_of_mc = room.for_mcs(party, tr) if is_mc else Panel(())
    return render(
        "regions/room.html",
        language,
        ear=ear,
        status=room.status(party, ear, tr) if ear else "",
        phrase=room.wake_phrase(party),
        request=request,
        heard=exchange.heard if exchange else "",
        answer=answer,
        may_undo=room.may_undo(party),
        is_tv=person is None,
        stop=room.code(RoomButton.STOP),
        undo=room.code(RoomButton.UNDO),
        lines=asked_of_mc.lines,
        rows=asked_of_mc.rows,
    )
