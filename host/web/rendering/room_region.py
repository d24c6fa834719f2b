"""The bar that tells every page that the host is listening, and what it heard."""

from dataclasses import replace

from host.party.party import Party
from host.party.room.state import EarStatus, presence_of
from host.party.views import room
from host.party.views.room import RoomButton
from host.web.rendering.markup import render
from messages.ui.panel import Answer, Panel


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
    exchange, question = room.exchange(party), room.question_of(party, tr)
    # Trouble matters more than the last sentence.
    is_well = ear is not None and ear.status not in (EarStatus.LOST, EarStatus.LAGGING)
    answers = [exchange.answer] if exchange and (is_mc or person is None) else []
    if person is None and question is not None:
        answers.append(tr("room-awaits-mc") if room.awaits_mc(party) else _in_words(question))
    asked_of_mc = room.for_mcs(party, tr) if is_mc else Panel(())
    return render(
        "regions/room.html",
        language,
        ear=ear,
        status=room.status(party, ear, tr) if ear else "",
        phrase=room.wake_phrase(party),
        request=request,
        heard=exchange.heard if exchange and is_well else "",
        answers=[answer for answer in answers if answer],
        needs_mc=is_mc and (request is not None or room.awaits_mc(party)),
        may_undo=room.may_undo(party),
        is_tv=person is None,
        stop=room.code(RoomButton.STOP),
        undo=room.code(RoomButton.UNDO),
        lines=asked_of_mc.lines,
        rows=asked_of_mc.rows,
    )


def _in_words(question: Panel) -> str:
    """For a screen with no buttons."""
    buttons = (button for row in question.rows for button in row)
    choices = [each.label for each in buttons if not each.primary and each.answer is not Answer.NO]
    return f"{question.lines[0].text} {' · '.join(choices)}".strip()
