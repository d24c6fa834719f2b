"""Starts, advances and stops the explanation of the game, and says the last line again."""

from dataclasses import replace

from host.party.actions import Reply
from host.party.draft import Draft
from host.party.handlers.context import ActionContext
from host.party.room.state import ROOM
from host.party.state import Explaining, Phase
from host.party.views import explanation
from messages.phrases.set_phrases import is_set_phrase
from messages.translator import translator_for

STEP_SECONDS = 45
"""How long a step waits for a page to take it further."""


def explain(context: ActionContext, _argument: str) -> Reply:
    """An MC explains to the room. Anybody else, and a chat, gets it to read."""
    context.require_member()
    party = context.party
    if party.phase is Phase.CLOSED:
        raise context.refusal("party-over")
    if context.is_tap and (step := context.step) and step.opened_by == context.person.id:
        context.close_step()
    if _speaks_for_the_room(context):
        told = explanation.current(party)
        # A double tap must not start it twice.
        if told is None or told.step > 0:
            _begin(context.draft, step=0)
    if context.person.id == ROOM:
        return Reply(narrated=True)
    return Reply(panel=explanation.in_writing(party, context.tr), narrated=context.is_mc)


def stop(context: ActionContext, _argument: str) -> Reply:
    context.require_member()
    if explanation.current(context.party) is None:
        return context.done("explain-not-running")
    end(context.draft)
    return Reply(text=context.tr.vary("explain-skipped", context.party.version))


def repeat(context: ActionContext, _argument: str) -> Reply:
    context.require_member()
    if _speaks_for_the_room(context) and (told := explanation.current(context.party)):
        _begin(context.draft, told.step)
        return Reply(narrated=True)
    return Reply(text=context.party.status(context.tr), repeats=True)


def is_told_to_stop(context: ActionContext, text: str) -> bool:
    """Words such as "skip" and "stop" mean something else when nothing is being explained."""
    is_running = explanation.current(context.party) is not None
    return is_running and is_set_phrase("explain-stop-words", text)


def go_on(draft: Draft, line: str) -> None:
    """A page has said this step. Several may report it, and only the first counts."""
    party = draft.party
    told = explanation.current(party)
    if told is None or told.line != line:
        return
    if told.step + 1 < len(explanation.slides(party, translator_for(party.language))):
        party.state.explaining = replace(told, step=told.step + 1, until=draft.now + STEP_SECONDS)
    else:
        end(draft)


def end(draft: Draft) -> None:
    # It is kept, so that the next one takes the next number.
    if told := explanation.current(draft.party):
        draft.party.state.explaining = replace(told, until=0)


def _speaks_for_the_room(context: ActionContext) -> bool:
    return context.is_mc or context.person.id == ROOM


def _begin(draft: Draft, step: int) -> None:
    party = draft.party
    number = party.state.explaining.number + 1 if party.state.explaining else 1
    party.state.explaining = Explaining(number, party.version, step, draft.now + STEP_SECONDS)
