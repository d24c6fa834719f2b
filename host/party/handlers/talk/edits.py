"""An edited message is never played. What it would now do is offered, in place of what it did."""

from dataclasses import replace

from host.party.actions import Outcome, Reply, Typed
from host.party.codes import GameCode
from host.party.handlers import questions, steps
from host.party.handlers.context import ActionContext
from host.party.handlers.talk import tasks
from host.party.party import Party
from host.party.state import Step, TypedMove
from messages.intents import (
    AddNames,
    Ask,
    Intent,
    LobbyIntent,
    Manage,
    Play,
    Popup,
    SendPanel,
    SetNotes,
    Task,
)


def offer_correction(context: ActionContext, typed: Typed) -> Reply:
    state = context.state
    played = next((each for each in state.typed_moves if each.message == typed.message), None)
    if played is not None:
        return _correct_moves(context, typed.text, played)
    change = state.last_change
    if change is not None and change.seats and change.message == typed.message:
        listed = context.party.presenter.lobby.typed(context.lobby(), typed.text)
        if isinstance(listed, AddNames):
            return tasks.ask_first(context, Manage(Task.ADD, names=listed.names), undoes=True)
    return _offer_as_new(context, _read(context, context.party, typed.text))


def _offer_as_new(context: ActionContext, intent: Intent | LobbyIntent | None) -> Reply:
    """The message had played nothing."""
    change = context.state.last_change
    match intent:
        case Play() | Ask():
            return questions.ask_about_moves(context, _question(context, _plays(intent)))
        case Manage():
            return tasks.manage(context, replace(intent, doubtful=True))
        case AddNames():
            return tasks.add_listed(context, replace(intent, doubtful=True))
        case SetNotes() if change is not None and change.message == context.message:
            return steps.set_notes(context, intent)
        case Popup(text):
            return Reply(text=text)
        case SendPanel(panel):
            return Reply(panel=panel)
        case _:
            return Reply(Outcome.BANTER, context.tr("party-edit-changes-nothing"))


def _correct_moves(context: ActionContext, text: str, played: TypedMove) -> Reply:
    party = context.party
    assert party.timeline is not None
    intent = None if played.is_answer else _read(context, _as_it_was(context, played), text)
    plays = _plays(intent)
    recorded = party.timeline.moves()[played.before : played.after]
    if any([play.move, *play.then] == recorded and not play.notes for play in plays):
        return Reply(Outcome.BANTER, context.tr("party-edit-changes-nothing"))
    if played.after == party.length and context.state.last_change is None:
        if plays:
            return questions.ask_about_moves(context, _question(context, plays), undoes=True)
        return questions.ask_yes_or_no(
            context, context.tr("party-ask-edit-undo"), None, undoes=True
        )

    single = [play.move for play in plays if not play.then and len(recorded) == 1]
    mended = (party.presenter.correction(context.render_context(), played.after, m) for m in single)
    if corrections := tuple(Play(move, mc_only=True) for move in mended if move):
        return questions.ask_about_moves(context, _question(context, corrections))
    return Reply(Outcome.REFUSED, context.tr("party-edit-too-late"))


def _as_it_was(context: ActionContext, played: TypedMove) -> Party:
    """The party as it stood when the message was first sent."""
    timeline = context.party.timeline
    assert timeline is not None
    while len(timeline) > played.before:
        timeline = timeline.undo()
    step = Step(GameCode(played.step), context.person.id)
    state = replace(context.state, steps={context.screen: step} if played.step else {})
    return replace(context.party, state=state, timeline=timeline, view=timeline.public_view())


def _read(context: ActionContext, party: Party, text: str) -> Intent | LobbyIntent | None:
    return party.read(text, context.tr, context.person.id, context.viewer)


def _plays(intent: Intent | LobbyIntent | None) -> tuple[Play, ...]:
    if isinstance(intent, Ask):
        return intent.plays
    return (intent,) if isinstance(intent, Play) else ()


def _question(context: ActionContext, plays: tuple[Play, ...]) -> Ask:
    return Ask(plays, context.tr("party-ask-edit"))
