"""A sentence said to the room's ear: done, asked about, or passed to an MC's phone."""

from dataclasses import dataclass, replace

from host.party.actions import Outcome, Reply, Typed
from host.party.codes import HostCode, PartyCode
from host.party.draft import Draft
from host.party.handlers import dispatch, ending, explaining, questions, room_mode
from host.party.handlers.context import RefusalError
from host.party.handlers.talk import tasks
from host.party.handlers.talk.room_context import RoomContext
from host.party.party import Party
from host.party.rights import room_may
from host.party.room.audio import Utterance
from host.party.room.reading import read_room, room_board, room_prompt
from host.party.room.state import ROOM, Exchange
from host.party.room.wire import OVER_OWN_VOICE
from host.party.state import Phase
from host.party.views import invitation, room
from host.party.views.room import RoomButton
from messages.intents import (
    SPEAKING_TASKS,
    AddNames,
    Ask,
    Choose,
    Intent,
    LobbyIntent,
    Manage,
    OpenStep,
    Play,
    Popup,
    SendPanel,
    Task,
    Undo,
)
from messages.text.names import clean_text
from messages.ui.panel import Answer

IGNORED = Reply(Outcome.REPEATED)
"""For speech that was not meant for the host. It leaves no trace."""
MAX_HEARD = 300
_MAX_ANSWER = 700


@dataclass(frozen=True, slots=True)
class RoomSentence:
    utterance: Utterance
    connection: str

    @property
    def text(self) -> str:
        return clean_text(self.utterance.heard.text, MAX_HEARD)

    def decide(self, draft: Draft) -> Reply:
        """Raises RefusalError."""
        utterance, party = self.utterance, draft.party
        if not self._is_from_the_ear(party):
            return IGNORED
        context = RoomContext.asking(draft, Typed(self.text, utterance.version, spoken=True))
        reading = read_room(party, self.text)
        intent, is_late = reading.intent, utterance.version != party.version
        is_clear = utterance.woken and utterance.version != OVER_OWN_VOICE
        if is_clear and room_mode.is_told_to_stop(party, self.text):
            return dispatch.carry_out(context, room.code(RoomButton.STOP))
        if explaining.is_told_to_stop(context, self.text):
            intent = Manage(Task.STOP_EXPLAINING)
        elif answer := invitation.answer_to(party, context.tr, self.text, with_place=False):
            intent = Popup(answer)
        if utterance.version == OVER_OWN_VOICE:
            # The one thing that the host's own voice could then do is to silence it.
            if not (isinstance(intent, Manage) and intent.task is Task.STOP_EXPLAINING):
                return IGNORED
            is_late = False
        if not utterance.woken and (
            is_late or intent is None or not reading.is_answer or room.awaits_mc(party)
        ):
            return IGNORED
        ending.refuse_if_read_only(context)
        if is_late and not isinstance(intent, Popup | SendPanel):
            return Reply(Outcome.STALE, context.tr("room-late"))
        if intent is None:
            return Reply(Outcome.BANTER, context.tr("room-not-understood"))

        doubtful = utterance.heard.doubtful or (reading.needs_yes and not utterance.woken)
        reply = _act(context, intent, doubtful=doubtful)
        if reply.secret:
            raise context.refusal("party-not-possible")
        self.show(draft, reply)
        return reply

    def show(self, draft: Draft, reply: Reply) -> None:
        party, before = draft.party, draft.before
        if not self._is_from_the_ear(party):
            return
        # A request that waits for an MC stays up through other people's questions.
        step = party.state.steps.get(ROOM)
        if room.awaits_mc(party) and step == before.state.steps.get(ROOM):
            return
        is_renamed = party.state.last_change not in (None, before.state.last_change)
        answer = reply.text or (reply.panel.text if reply.panel else "")
        exchange = Exchange(
            self.text,
            clean_text(answer, _MAX_ANSWER),
            party.version,
            undoable=party.length > before.length or is_renamed,
        )
        room_mode.change(draft, exchange=exchange)
        has_new_question = step is not None and step.ask is not None
        draft.redraw_at_once |= has_new_question or is_renamed

    def _is_from_the_ear(self, party: Party) -> bool:
        ear = party.state.room.ear
        return ear is not None and ear.connection == self.connection


def _act(context: RoomContext, intent: Intent | LobbyIntent, *, doubtful: bool) -> Reply:
    step = context.step
    if step and not step.ask and isinstance(intent, Manage) and intent.task is Task.REPEAT:
        return Reply(text=room_prompt(context.party))
    # These leave an open question as it is.
    is_talk = isinstance(intent, Manage) and intent.task in SPEAKING_TASKS
    if is_talk or isinstance(intent, Popup | SendPanel):
        return dispatch.carry_out(context, intent)
    if isinstance(intent, Choose):
        return _answer(context, intent, doubtful=doubtful)
    questions.dismiss(context, ROOM)
    if doubtful or not room_may(context.party, intent):
        return _ask_first(context, intent)
    if isinstance(intent, OpenStep):
        dispatch.carry_out(context, replace(intent, any_version=False))
        return Reply(text=room_prompt(context.party))
    return _carry_out(context, intent)


def _carry_out(context: RoomContext, meaning: Intent | LobbyIntent | HostCode) -> Reply:
    reply = dispatch.carry_out(context, meaning)
    party, before = context.party, context.draft.before
    if party.state.paused and not before.state.paused:
        room_mode.change(context.draft, paused_at=party.state.active_at)
    is_silent = reply == Reply() and party.version == before.version
    if is_silent and party.state.notes != before.state.notes:
        # Each stage of a payment is announced.
        return reply if room_board(party).payment else Reply(text=room_prompt(party))
    if is_silent and not context.draft.changed:
        return Reply(text=party.status(context.tr))
    return reply


def _answer(context: RoomContext, choose: Choose, *, doubtful: bool) -> Reply:
    party = context.party
    if choose.answer is Answer.NO:
        context.close_step()
        return context.done("room-dropped")
    step = party.state.steps[ROOM]
    assert step.ask is not None
    plays = step.ask.plays
    if room.awaits_mc(party):
        raise context.refusal("room-tap-only")
    answer: str | None = None
    if not plays:
        answer = Answer.YES if choose.answer is Answer.YES else None
    elif isinstance(choose.answer, int):
        place = len(plays) if choose.answer == -1 else choose.answer
        answer = str(place - 1) if 0 < place <= len(plays) else None
    elif len(plays) == 1:
        answer = "0"
    if answer is None or doubtful:
        # Under a new ticket, it counts as asked again.
        context.state.steps[ROOM] = replace(step, code=HostCode(PartyCode.ASK, str(party.revision)))
        return Reply()
    if plays and not room_may(party, plays[int(answer)]):
        questions.dismiss(context, ROOM)
        return _ask_first(context, plays[int(answer)])
    assert isinstance(step.code, HostCode)
    return _carry_out(context, HostCode(PartyCode.ASK, f"{step.code.argument}:{answer}"))


def _ask_first(context: RoomContext, intent: Intent | LobbyIntent) -> Reply:
    """The question goes on every MC's screen. The room may answer only what it may do."""
    party, tr = context.party, context.tr
    match intent:
        case Play():
            return questions.ask_about_moves(context, Ask((intent,)))
        case Ask():
            return questions.ask_about_moves(context, intent)
        case Undo():
            return questions.ask_yes_or_no(context, tr("room-ask-undo"), None, undoes=True)
        case OpenStep() if room_may(party, intent):
            return _act(context, intent, doubtful=False)
        case AddNames(names) | Manage(Task.JOIN, names=names) if names:
            return tasks.ask_first(context, Manage(Task.ADD, names=names))
        case Manage(Task.JOIN):
            raise context.refusal("room-who-joins")
        case Manage(Task.END):
            context.require_unfinished()
            return ending.ask_to_end(context)
        case Manage(Task.START) if party.phase is Phase.LOBBY:
            return _ask_about_said(context, "party-ask-start")
        case Manage(task) if tr.has(f"party-ask-{task.replace('_', '-')}"):
            return tasks.ask_first(context, intent)
    if room_may(party, intent):
        raise RefusalError(Reply(Outcome.BANTER, tr("room-say-again")))
    return _ask_about_said(context, "room-ask-said")


def _ask_about_said(context: RoomContext, key: str) -> Reply:
    said = room.code(RoomButton.SAID)
    return questions.confirm_button(context, context.tr(key), said) or Reply()
