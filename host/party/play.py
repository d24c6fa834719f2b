"""Carries out what a script made of a tap or a sentence, if this person may."""

from dataclasses import replace
from typing import assert_never

from engine.protocol import END, Move, Refused
from engine.record import MAX_MOVES
from host.party.actions import Outcome, Reply, Tap
from host.party.attempt import Attempt, RefusalError
from host.party.codes import Code, split, with_argument
from host.party.draft import Draft
from host.party.room import Phase
from messages.intents import Ask, Confirm, Go, Intent, Note, Play, Say, Tell, Undo
from messages.words import Words, words_in

# How late a board may be, in moves, for its count-once buttons to work.
COUNTED_VERSIONS = 30


def carry_out(attempt: Attempt, intent: Intent) -> Reply:
    match intent:
        case Play():
            return _play(attempt, intent)
        case Go():
            return _go(attempt, intent)
        case Note():
            return _note(attempt, intent)
        case Say(text):
            return Reply(text=text, alert=True)
        case Tell(panel):
            return Reply(panel=panel)
        case Ask():
            return _ask(attempt, intent)
        case Confirm():
            return _confirm(attempt, intent)
        case Undo():
            return undo(attempt)
        case _:
            assert_never(intent)


def apply(draft: Draft, move: Move) -> Refused | None:
    party = draft.party
    assert party.timeline is not None
    outcome = party.timeline.play(move)
    if isinstance(outcome, Refused):
        return outcome
    draft.advance(outcome)
    draft.set_notes(party.script.after_move(party.scene(words_in(party.language))))
    return None


def record(attempt: Attempt, move: Move) -> Reply:
    """Make a move that this person has the right to make."""
    # The last place is kept for the move that stops the game.
    if move.name != END and len(attempt.party.timeline or ()) >= MAX_MOVES - 1:
        raise attempt.refusal("party-too-many-moves", limit=MAX_MOVES)
    refused = apply(attempt.draft, replace(move, recorder=attempt.name))
    if refused is None:
        attempt.close_step()
        return Reply()
    if refused.hidden:
        return _refuse_discreetly(attempt, move, refused)
    raise attempt.refusal_saying(attempt.party.script.refusal(attempt.scene(), move, refused))


def undo(attempt: Attempt) -> Reply:
    attempt.require_mc()
    attempt.require_current()
    party, draft = attempt.party, attempt.draft
    if party.timeline is None or len(party.timeline) == 0 or party.phase is Phase.CLOSED:
        raise attempt.refusal("party-nothing-to-undo")
    earlier = party.timeline.undo()
    entries = party.timeline.history.latest(len(party.timeline) - len(earlier))
    events = [event for entry in entries for event in entry.events]

    def tell(words: Words) -> str:
        undoing = party.script.undoing(draft.before.scene(words), events)
        told = words("party-undone", move=undoing.label.rstrip("."))
        return f"{told} {undoing.hand_back}".strip()

    draft.rewind(earlier)
    draft.set_notes(party.script.after_undo(party.scene(words_in(party.language)), events))
    attempt.close_step()
    if party.room.exported_by is not None:
        draft.announce("party-undone-after-export", guard=True, name=party.room.exported_by)
        party.room.exported_by = None
    draft.announce_in_words(tell)
    return Reply(text=tell(attempt.words) if isinstance(attempt.action.request, Tap) else "")


def pick(attempt: Attempt, argument: str) -> Reply:
    """Play one of the moves that a sentence may have meant."""
    question, index = split(argument)
    step = attempt.step
    if step is None or step.ask is None or step.code != with_argument(Code.ASK, question):
        raise attempt.stale()
    plays = {str(number): play for number, play in enumerate(step.ask.plays)}
    if index not in plays:
        raise attempt.stale()
    return _play(attempt, replace(plays[index], once=False))


def _play(attempt: Attempt, play: Play) -> Reply:
    request = attempt.action.request
    counts_once = play.once and isinstance(request, Tap)
    if not counts_once:
        attempt.require_current()
    _require_right_to_play(attempt, play)
    if counts_once and isinstance(request, Tap):
        _count_once(attempt, request)
    reply = record(attempt, play.move)
    if reply.outcome is Outcome.DONE and isinstance(request, Tap):
        # The board may be late, and the answer never is.
        return Reply(text=attempt.party.status(attempt.words))
    return reply


def _require_right_to_play(attempt: Attempt, play: Play) -> None:
    attempt.require_right_to(None if play.mc_only else play.move.by)
    if attempt.room.paused and not attempt.is_mc:
        raise attempt.refusal("party-paused")


def _count_once(attempt: Attempt, tap: Tap) -> None:
    attempt.require_this_deal()
    room, oldest = attempt.room, attempt.party.version - COUNTED_VERSIONS
    if tap.version < oldest:
        raise attempt.stale()
    if (tap.version, tap.code) in room.counted:
        text = attempt.words("party-already-counted", status=attempt.party.status(attempt.words))
        raise RefusalError(Reply(Outcome.STALE, text))
    recent = (counted for counted in room.counted if counted[0] >= oldest)
    room.counted = (*recent, (tap.version, tap.code))


def _refuse_discreetly(attempt: Attempt, move: Move, refused: Refused) -> Reply:
    """Only the mover, alone with their phone, may learn why. Other tries are shown to the room."""
    party = attempt.party
    own = move.by == attempt.seat and move.by not in party.guests
    if own and isinstance(attempt.action.request, Tap):
        reason = party.script.refusal(attempt.scene(), move, refused)
        return Reply(Outcome.REFUSED, reason, alert=True, secret=True)
    if not own or attempt.action.shared:
        attempt.close_step()
        attempt.draft.announce_in_words(
            lambda words: party.script.attempt(party.scene(words), move), guard=True
        )
    return Reply(Outcome.REFUSED, attempt.words("party-not-possible"), alert=True)


def _go(attempt: Attempt, go: Go) -> Reply:
    if go.any_version:
        attempt.require_this_deal()
    else:
        attempt.require_current()
    attempt.require_right_to(go.seat)
    if go.secret and go.seat is not None and go.seat not in (attempt.seat, *attempt.party.guests):
        raise attempt.refusal("party-on-own-phone", name=attempt.party.label_of(go.seat))
    return attempt.go(go.step, private=go.private or go.secret, lasting=go.any_version)


def _note(attempt: Attempt, note: Note) -> Reply:
    if note.mc_only:
        attempt.require_mc()
    attempt.require_this_deal()
    attempt.draft.set_notes(note.notes)
    if attempt.is_mc or (attempt.step and attempt.step.opened_by == attempt.person.id):
        attempt.close_step()
    if isinstance(attempt.action.request, Tap):
        attempt.room.prompts += 1
    elif attempt.action.shared:
        # The board shows it, and an answer would cost the group a message.
        return Reply()
    return Reply(text=note.answer)


def _ask(attempt: Attempt, ask: Ask) -> Reply:
    attempt.require_current()
    allowed = tuple(
        play for play in ask.plays if attempt.may_act_for(None if play.mc_only else play.move.by)
    )
    _require_right_to_play(attempt, (allowed or ask.plays)[0])
    code = with_argument(Code.ASK, attempt.party.revision)
    return attempt.go(code, ask=replace(ask, plays=allowed))


def _confirm(attempt: Attempt, confirm: Confirm) -> Reply:
    attempt.require_current()
    _require_right_to_play(attempt, confirm.play)
    if not attempt.is_confirmed(str(confirm.play.move.as_json())):
        return Reply(text=confirm.warning, alert=True)
    return _play(attempt, confirm.play)
