"""Routes an action to its handler. Handlers are pure: they only change a draft."""

from collections.abc import Callable, Mapping
from typing import assert_never

from host.party import limits
from host.party.actions import Action, Command, Reply, Tap, Typed, Verb
from host.party.codes import AnyCode, GameCode, HostCode, PartyCode, read_code
from host.party.draft import Draft
from host.party.handlers import (
    album,
    cards,
    clocks,
    ending,
    explaining,
    export,
    invitation,
    lobby,
    photos,
    play,
    questions,
    room_mode,
    steps,
    undo,
)
from host.party.handlers.context import ActionContext
from host.party.handlers.people import joining, roles, roster, rsvp
from host.party.handlers.talk import invitation_sentences, sentences, tasks
from host.party.photos.state import SentPhoto
from host.party.rights import right_to
from host.party.state import UNDO_TOPIC, Phase
from messages.intents import (
    AddNames,
    Ask,
    Choose,
    Confirm,
    Deal,
    Intent,
    LobbyIntent,
    Manage,
    OpenStep,
    Play,
    Popup,
    Refusal,
    SendPanel,
    SetNotes,
    SetOptions,
    Undo,
)
from messages.translator import languages
from messages.ui.buttons import CommonCode


def decide(draft: Draft, action: Action) -> Reply:
    """Raises RefusalError."""
    context = ActionContext.of(draft, action)
    request = action.request
    if not photos.is_removal(context):
        ending.refuse_if_read_only(context)
    match request:
        case Tap():
            reply = _tap(context, request.code)
        case Typed():
            reply = _typed(context, request)
        case Command():
            reply = _command(context, request)
        case SentPhoto():
            reply = photos.receive(context, request)
    if context.is_mc and draft.changed:
        context.state.active_at = draft.now
    if context.is_tap and context.state.notes != draft.before.state.notes:
        draft.redraw_at_once = True
    return context.with_join_requests(reply)


def carry_out(context: ActionContext, meaning: AnyCode | Intent | LobbyIntent) -> Reply:
    if isinstance(meaning, HostCode | GameCode):
        return _tap(context, str(meaning))
    return _handle(context, meaning)


def _tap(context: ActionContext, text: str) -> Reply:
    code = read_code(text)
    if isinstance(code, HostCode):
        if code.name not in _BUTTONS:
            raise context.stale()
        return _BUTTONS[code.name](context, code.argument)
    context.require_member()
    context.require_this_deal()
    party = context.party
    intent: Intent | LobbyIntent | None = None
    if party.phase is Phase.LOBBY:
        intent = party.presenter.lobby.tap(context.lobby(), code.text)
    elif party.phase is Phase.PLAYING:
        intent = party.presenter.tap(context.render_context(), code.text, context.speaker)
    if intent is None:
        raise context.stale()
    return _handle(context, intent)


def _typed(context: ActionContext, typed: Typed) -> Reply:
    if len(typed.text) > limits.MAX_TYPED:
        raise context.refusal("party-text-too-long", limit=limits.MAX_TYPED)
    meaning = (
        rsvp.typed_answer(context, typed)
        or invitation_sentences.reply_to(context, typed)
        or sentences.interpret(context, typed)
    )
    if isinstance(meaning, Reply):
        return meaning
    reply = carry_out(context, meaning)
    if reply == Reply() and not context.draft.changed:
        # No screen will change either, and a sentence is never met with silence.
        return Reply(text=context.party.status(context.tr))
    return reply


def _handle(context: ActionContext, intent: Intent | LobbyIntent) -> Reply:
    if isinstance(intent, Refusal | SendPanel) and intent.why:
        context.state.expect_why(answer=intent.why)
    match intent:
        case Play():
            return play.play(context, intent)
        case Confirm():
            return play.confirm(context, intent)
        case OpenStep():
            return steps.open_game_step(context, intent)
        case SetNotes():
            return steps.set_notes(context, intent)
        case Popup(text):
            return Reply(text=text, alert=True)
        case SendPanel(panel):
            return Reply(panel=panel)
        case Ask():
            return questions.ask_about_moves(context, intent)
        case Undo():
            return undo.undo(context, intent.seat)
        case Manage():
            return tasks.manage(context, intent)
        case AddNames():
            return tasks.add_listed(context, intent)
        case SetOptions():
            context.require(right_to(intent))
            return lobby.set_options(context, intent)
        case Deal():
            context.require(right_to(intent))
            return lobby.deal(context)
        case Choose():
            # `sentences` turns an answer into the button that it stands for.
            raise context.stale()
        case _:
            assert_never(intent)


def _answer_question(context: ActionContext, argument: str) -> Reply:
    choice = questions.take_choice(context, argument)
    reply = undo.undo(context) if choice.undoes else Reply()
    if choice.undoes and (choice.task or choice.play):
        # What the undo says to hand back is not so once its replacement is made.
        context.draft.retract(UNDO_TOPIC)
    if choice.button is not None:
        context.has_said_yes = True
        return _tap(context, str(choice.button))
    if choice.task is not None:
        return tasks.carry_out(context, choice.task)
    return play.play(context, choice.play) if choice.play else reply


def _room_button(context: ActionContext, argument: str) -> Reply:
    meaning = room_mode.interpret(context, argument)
    return meaning if isinstance(meaning, Reply) else carry_out(context, meaning)


_BUTTONS: Mapping[CommonCode | PartyCode, Callable[[ActionContext, str], Reply]] = {
    CommonCode.JOIN: joining.join,
    PartyCode.CLAIM: joining.claim,
    PartyCode.SAME_PERSON: joining.same_person,
    PartyCode.LET_IN: joining.let_in,
    PartyCode.LET_IN_AS_NEW: joining.let_in_as_new,
    PartyCode.TURN_AWAY: joining.turn_away,
    PartyCode.NOT_ME: joining.give_up_seat,
    PartyCode.INVITE: invitation.tap,
    PartyCode.RSVP: joining.answer_invitation,
    PartyCode.CAME: rsvp.tick,
    CommonCode.MENU: roles.open_menu,
    CommonCode.ADD_MC: roles.add_mc,
    CommonCode.SAME_NAMES: lobby.same_names,
    CommonCode.START: lobby.start,
    PartyCode.NEW_DEAL: lobby.new_deal,
    PartyCode.ADD: roster.add,
    CommonCode.REMOVE: roster.remove,
    CommonCode.RENAME: roster.choose_to_rename,
    CommonCode.RELEASE: roster.release,
    CommonCode.MY_CARD: cards.my_card,
    PartyCode.OPEN_CARD: cards.open_card,
    PartyCode.HIDE_CARD: cards.hide_card,
    CommonCode.PASS_PHONE: cards.pass_phone,
    PartyCode.WHO_LOOKS: cards.who_looks,
    PartyCode.LOOK: cards.look,
    CommonCode.HOLD: clocks.hold,
    PartyCode.PAUSE: clocks.pause,
    PartyCode.RESUME: clocks.resume,
    PartyCode.END: ending.ask_to_end,
    CommonCode.CANCEL: ending.ask_to_end,
    CommonCode.AGAIN: ending.play_again,
    PartyCode.DROP_UNPLAYABLE: ending.drop_unplayable,
    PartyCode.EXPORT: export.export,
    CommonCode.ALBUM: album.ask_for_album,
    CommonCode.UNDO: lambda context, _argument: undo.undo(context),
    PartyCode.PHOTO: photos.tap,
    PartyCode.ASK: _answer_question,
    PartyCode.ROOM: _room_button,
    CommonCode.BACK: steps.back,
    CommonCode.EXPLAIN: explaining.explain,
}


def _command(context: ActionContext, command: Command) -> Reply:
    party = context.party
    if command.name == Verb.ARRIVE:
        return Reply()
    if command.name == Verb.SHOW:
        return roles.show_board(context)
    context.require_member()
    match command.name:
        case Verb.STATUS:
            return Reply(text=party.status(context.tr))
        case Verb.UNDO:
            return undo.undo(context)
        case Verb.STOP:
            return ending.end(context)
        case Verb.EXPORT:
            return export.export(context)
        case Verb.ALBUM:
            return album.ask_for_album(context)
        case Verb.DEPART:
            return roles.depart(context)
        case Verb.LANGUAGE if command.text in languages():
            context.require_mc()
            context.state.language = command.text
            return Reply()
    if command.name in party.presenter.commands and party.timeline is not None:
        run = party.presenter.commands[command.name]
        return _handle(context, run(context.render_context(), command.text, context.speaker))
    raise context.refusal("party-command-not-now")
