"""Commits what the room asked for, and works out what its ear shows and says in return."""

from dataclasses import dataclass
from functools import partial

from host.party.actions import Outcome, Reply
from host.party.draft import Draft
from host.party.handlers.talk.room_sentences import IGNORED, RoomSentence
from host.party.party import Party
from host.party.room.reading import board_asks, room_prompt
from host.party.room.state import ROOM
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
    step = after.state.steps.get(ROOM)
    is_due = step is not None and _is_asked_anew(before, after, reply)
    if is_due and room.awaits_mc(after):
        asks, spoken = False, Spoken(room.asked_the_mc(after), after.language)
    else:
        has_moved = after.version != before.version or after.state.notes != before.state.notes
        asks = is_due or (step is None and has_moved and board_asks(after))
        spoken = spoken_reply(after, ROOM if is_due else "", reply, after.language)
    heard = sentence.text
    return RoomReply(reply.outcome, heard, reply.text, is_shown, asks, after.version, spoken)


def _is_asked_anew(before: Party, after: Party, reply: Reply) -> bool:
    """The room's open question is not read out again after every other answer."""
    is_new = after.state.steps.get(ROOM) != before.state.steps.get(ROOM)
    return is_new or reply.repeats or reply.text == room_prompt(after)
