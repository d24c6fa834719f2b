"""Commits what the room asked for, and works out what its ear shows and says in return."""

from dataclasses import dataclass
from functools import partial

from host.party.actions import Outcome, Reply
from host.party.draft import Draft
from host.party.handlers.room_sentences import IGNORED, RoomSentence
from host.party.party import Party
from host.party.room_reading import room_board
from host.party.room_state import ROOM
from host.party.service import PartyService, not_recorded
from host.party.speech import Spoken, spoken_reply
from host.party.views import room
from host.store.errors import StoreError


@dataclass(frozen=True, slots=True)
class RoomReply:
    outcome: Outcome
    heard: str
    text: str
    shown: bool
    """Every screen shows it. Otherwise only the ear does."""
    asks: bool
    """It is a question, so a plain answer may follow."""
    version: int
    spoken: Spoken


async def reply_to(parties: PartyService, party: Party, sentence: RoomSentence) -> RoomReply | None:
    """None for speech that was not meant for the host."""
    before = after = party

    def decide(draft: Draft) -> Reply:
        nonlocal before, after
        before = after = draft.before
        reply = sentence.decide(draft)
        after = draft.party
        return reply

    try:
        reply = await parties.change(party.id, decide)
        if reply.outcome is Outcome.REFUSED:
            # A refusal throws its draft away, so showing it takes another.
            await parties.change(party.id, partial(sentence.show, reply=reply))
    except StoreError as error:
        reply, after = not_recorded(party.language, error), before
    if reply.outcome in (IGNORED.outcome, Outcome.GONE):
        return None
    last = room.exchange(after)
    is_shown = reply.outcome is Outcome.REFUSED or (
        reply.outcome is Outcome.DONE and last is not None and last.heard == sentence.text
    )
    # An open question is read out when it is new or asked for, and not after every answer.
    step = after.state.steps.get(ROOM)
    is_due = step is not None and (reply.repeats or step != before.state.steps.get(ROOM))
    if is_due and room.awaits_mc(after):
        asks, spoken = False, Spoken(room.asked_the_mc(after), after.language)
    else:
        asks = is_due or (step is None and _board_asks(before, after))
        spoken = spoken_reply(after, ROOM if is_due else "", reply, after.language)
    heard = sentence.text
    return RoomReply(reply.outcome, heard, reply.text, is_shown, asks, after.version, spoken)


def _board_asks(before: Party, party: Party) -> bool:
    """Whether what the room just did has brought up a yes or no, or change to count."""
    if party.version == before.version and party.state.notes == before.state.notes:
        return False
    board = room_board(party)
    return bool(board.payment) or any(button.answer for row in board.rows for button in row)
