"""Routes an action to its handler. Everything from here down is pure: it only changes a draft."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from host.party import limits
from host.party.actions import Action, Command, Outcome, Reply, Tap, Typed, Verb
from host.party.codes import PartyCode, split
from host.party.draft import Draft
from host.party.handlers import cards, clocks, export, joining, lobby, play, roster
from host.party.handlers.context import ActionContext
from host.party.state import Phase
from messages.intents import Ask, Intent, Play, Popup, Undo
from messages.names import split_names
from messages.translator import languages, translator_for
from messages.ui.buttons import CommonCode
from messages.understanding.reader import read_in_game, read_in_lobby


def decide(draft: Draft, action: Action) -> Reply:
    """Raises RefusalError."""
    context = ActionContext.of(draft, action)
    request = action.request
    if isinstance(request, Command):
        reply = _command(context, request)
    elif context.party.phase is Phase.CLOSED:
        raise context.refusal("party-status-closed")
    elif isinstance(request, Tap):
        reply = _tap(context, request)
    else:
        reply = _typed(context, request)
    if context.is_mc and draft.changed:
        context.state.active_at = draft.now
    return reply


def _back(context: ActionContext, _argument: str) -> Reply:
    if context.step is not None and context.step.opened_by != context.person.id:
        context.require_mc()
    covered = context.step and context.step.covers
    reply = context.close_step()
    if covered:
        context.state.steps[context.screen] = covered
    return reply


_BUTTONS: Mapping[str, Callable[[ActionContext, str], Reply]] = {
    CommonCode.JOIN: joining.join,
    PartyCode.CLAIM: joining.claim,
    PartyCode.SAME_PERSON: joining.same_person,
    PartyCode.LET_IN: joining.let_in,
    PartyCode.TURN_AWAY: joining.turn_away,
    CommonCode.MENU: joining.open_menu,
    CommonCode.SAME_NAMES: lobby.same_names,
    CommonCode.START: lobby.start,
    CommonCode.AGAIN: lobby.play_again,
    PartyCode.NEW_DEAL: lobby.new_deal,
    PartyCode.ADD: roster.add,
    CommonCode.REMOVE: roster.remove,
    CommonCode.RENAME: roster.choose_to_rename,
    PartyCode.RELEASE: roster.release,
    CommonCode.ADD_MC: roster.add_mc,
    CommonCode.MY_CARD: cards.my_card,
    PartyCode.OPEN_CARD: cards.open_card,
    PartyCode.HIDE_CARD: cards.hide_card,
    CommonCode.PASS_PHONE: cards.pass_phone,
    PartyCode.WHO_LOOKS: cards.who_looks,
    PartyCode.LOOK: cards.look,
    CommonCode.HOLD: clocks.hold,
    PartyCode.PAUSE: clocks.pause,
    PartyCode.RESUME: clocks.resume,
    PartyCode.END: clocks.stop,
    CommonCode.UNDO: lambda context, _argument: play.undo(context),
    PartyCode.ASK: play.pick,
    CommonCode.BACK: _back,
}


def _tap(context: ActionContext, tap: Tap) -> Reply:
    name, argument = split(tap.code)
    if name in _BUTTONS:
        return _BUTTONS[name](context, argument)
    context.require_member()
    context.require_this_deal()
    party = context.party
    if party.phase is Phase.LOBBY:
        if wish := party.presenter.lobby.tap(context.lobby(), tap.code):
            return lobby.handle(context, wish)
    elif party.phase is Phase.PLAYING:
        speaker = party.speaker(context.person.id)
        if intent := party.presenter.tap(context.render_context(), tap.code, speaker):
            return play.handle(context, intent)
    raise context.stale()


def _typed(context: ActionContext, typed: Typed) -> Reply:
    party = context.party
    if len(typed.text) > limits.MAX_TYPED:
        raise context.refusal("party-text-too-long", limit=limits.MAX_TYPED)
    if not typed.spoken and (reply := _answer_prompt(context, typed.text)):
        return reply
    context.require_member()
    if party.phase is Phase.LOBBY:
        speaker = party.speaker(context.person.id)
        wish = read_in_lobby(
            party.presenter, context.lobby(), typed.text, speaker, spoken=typed.spoken
        )
        if wish is not None:
            return lobby.handle(context, wish)
    if party.phase is not Phase.PLAYING:
        return Reply(Outcome.BANTER, party.status(context.tr))
    intent = _read(context, typed)
    if intent is None:
        return Reply(Outcome.BANTER, context.tr("party-not-understood"))
    if typed.doubtful and isinstance(intent, Play):
        intent = Ask((intent,))
    elif typed.doubtful and isinstance(intent, Undo):
        intent = Popup(context.tr("party-tap-to-undo"))
    return play.handle(context, intent)


def _answer_prompt(context: ActionContext, text: str) -> Reply | None:
    """Text that the application itself has asked for."""
    step = context.step
    mine = step is not None and (context.is_mc or step.opened_by == context.person.id)
    name, argument = split(step.code if step and mine else "")
    outsider_screen = not context.action.shared and not context.party.is_member(context.person.id)
    if outsider_screen or name == PartyCode.WHO_ARE_YOU:
        return joining.join_as(context, text)
    if name == CommonCode.RENAME and argument:
        return roster.rename(context, argument, text)
    if name == PartyCode.ADD:
        context.require_mc()
        reply = roster.add_names(context, split_names(text))
        context.close_step()
        return reply
    return None


def _read(context: ActionContext, typed: Typed) -> Intent | None:
    party = context.party
    speaker = party.speaker(context.person.id)
    # A note is transcribed in the game's language, whatever the page that recorded it.
    tr = translator_for(party.language) if typed.spoken else context.tr
    rendering = replace(context.render_context(), tr=tr)
    assert party.timeline is not None
    return read_in_game(
        party.presenter, rendering, party.timeline, typed.text, speaker, spoken=typed.spoken
    )


def _command(context: ActionContext, command: Command) -> Reply:
    party = context.party
    if command.name == Verb.ARRIVE:
        return Reply()
    if command.name == Verb.SHOW:
        return _show(context)
    context.require_member()
    match command.name:
        case Verb.STATUS:
            return Reply(text=party.status(context.tr))
        case Verb.UNDO:
            return play.undo(context)
        case Verb.STOP:
            return clocks.stop(context)
        case Verb.EXPORT:
            return export.export(context)
        case Verb.DEPART:
            return joining.depart(context)
        case Verb.LANGUAGE if command.text in languages():
            context.require_mc()
            context.state.language = command.text
            context.state.urgent_redraws += 1
            return Reply()
    if command.name in party.presenter.commands and party.timeline is not None:
        speaker = party.speaker(context.person.id)
        run = party.presenter.commands[command.name]
        return play.handle(context, run(context.render_context(), command.text, speaker))
    raise context.refusal("party-command-not-now")


def _show(context: ActionContext) -> Reply:
    """A game that everybody has forgotten must not lock its chat."""
    party, draft = context.party, context.draft
    if party.phase is Phase.LOBBY and context.action.shared:
        if not context.is_mc and (not party.mcs or draft.silent_for(limits.TAKEOVER_AFTER)):
            joining.take_over(context)
    elif not draft.silent_for(limits.ABANDONED_AFTER):
        context.require_member()
    return Reply()
