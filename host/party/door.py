"""Routes an action to its handler. Everything from here down is pure: it only changes a draft."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from host.party import cards, export, joining, limits, lobby, pace, play, roster
from host.party.actions import Action, Command, Outcome, Reply, Tap, Typed, Verb
from host.party.attempt import Attempt
from host.party.codes import Code, split
from host.party.draft import Draft
from host.party.room import Phase
from messages.common import Common
from messages.intents import Ask, Intent, Play, Say, Undo
from messages.names import split_names
from messages.words import languages, words_in


def decide(draft: Draft, action: Action) -> Reply:
    """Raises RefusalError."""
    attempt = Attempt.of(draft, action)
    request = action.request
    if isinstance(request, Command):
        reply = _command(attempt, request)
    elif attempt.party.phase is Phase.CLOSED:
        raise attempt.refusal("party-status-closed")
    elif isinstance(request, Tap):
        reply = _tap(attempt, request)
    else:
        reply = _typed(attempt, request)
    if attempt.is_mc and draft.changed:
        attempt.room.active_at = draft.now
    return reply


def _back(attempt: Attempt, _argument: str) -> Reply:
    if attempt.step is not None and attempt.step.opened_by != attempt.person.id:
        attempt.require_mc()
    covered = attempt.step and attempt.step.covers
    reply = attempt.close_step()
    if covered:
        attempt.room.steps[attempt.screen] = covered
    return reply


_BUTTONS: Mapping[str, Callable[[Attempt, str], Reply]] = {
    Common.JOIN: joining.join,
    Code.CLAIM: joining.claim,
    Code.SAME_PERSON: joining.same_person,
    Code.LET_IN: joining.let_in,
    Code.TURN_AWAY: joining.turn_away,
    Common.MENU: joining.open_menu,
    Common.SAME_NAMES: lobby.same_names,
    Common.START: lobby.start,
    Common.AGAIN: lobby.play_again,
    Code.NEW_DEAL: lobby.new_deal,
    Code.ADD: roster.add,
    Common.REMOVE: roster.remove,
    Common.RENAME: roster.choose_to_rename,
    Code.RELEASE: roster.release,
    Common.ADD_MC: roster.add_mc,
    Common.MY_CARD: cards.my_card,
    Code.OPEN_CARD: cards.open_card,
    Code.HIDE_CARD: cards.hide_card,
    Common.PASS_PHONE: cards.pass_phone,
    Code.WHO_LOOKS: cards.who_looks,
    Code.LOOK: cards.look,
    Common.HOLD: pace.hold,
    Code.PAUSE: pace.pause,
    Code.RESUME: pace.resume,
    Code.END: pace.stop,
    Common.UNDO: lambda attempt, _argument: play.undo(attempt),
    Code.ASK: play.pick,
    Common.BACK: _back,
}


def _tap(attempt: Attempt, tap: Tap) -> Reply:
    name, argument = split(tap.code)
    if name in _BUTTONS:
        return _BUTTONS[name](attempt, argument)
    attempt.require_member()
    attempt.require_this_deal()
    party = attempt.party
    if party.phase is Phase.LOBBY:
        if wish := party.script.lobby_tap(attempt.lobby(), tap.code):
            return lobby.carry_out(attempt, wish)
    elif party.phase is Phase.PLAYING:
        speaker = party.speaker(attempt.person.id)
        if intent := party.script.tap(attempt.scene(), tap.code, speaker):
            return play.carry_out(attempt, intent)
    raise attempt.stale()


def _typed(attempt: Attempt, typed: Typed) -> Reply:
    party = attempt.party
    if len(typed.text) > limits.MAX_TYPED:
        raise attempt.refusal("party-text-too-long", limit=limits.MAX_TYPED)
    if not typed.spoken and (reply := _answer_prompt(attempt, typed.text)):
        return reply
    attempt.require_member()
    if party.phase is Phase.LOBBY and not typed.spoken:
        return lobby.carry_out(attempt, party.script.lobby_typed(attempt.lobby(), typed.text))
    if party.phase is not Phase.PLAYING:
        return Reply(Outcome.BANTER, party.status(attempt.words))
    intent = _read(attempt, typed)
    if intent is None:
        return Reply(Outcome.BANTER, attempt.words("party-not-understood"))
    if typed.doubtful and isinstance(intent, Play):
        intent = Ask((intent,))
    elif typed.doubtful and isinstance(intent, Undo):
        intent = Say(attempt.words("party-tap-to-undo"))
    return play.carry_out(attempt, intent)


def _answer_prompt(attempt: Attempt, text: str) -> Reply | None:
    """Text that the application itself has asked for."""
    step = attempt.step
    mine = step is not None and (attempt.is_mc or step.opened_by == attempt.person.id)
    name, argument = split(step.code if step and mine else "")
    at_the_door = not attempt.action.shared and not attempt.party.is_member(attempt.person.id)
    if at_the_door or name == Code.WHO_ARE_YOU:
        return joining.join_as(attempt, text)
    if name == Common.RENAME and argument:
        return roster.rename(attempt, argument, text)
    if name == Code.ADD:
        attempt.require_mc()
        reply = roster.add_names(attempt, split_names(text))
        attempt.close_step()
        return reply
    return None


def _read(attempt: Attempt, typed: Typed) -> Intent | None:
    party = attempt.party
    speaker = party.speaker(attempt.person.id)
    # A note is transcribed in the game's language, whatever the page that recorded it.
    words = words_in(party.language) if typed.spoken else attempt.words
    scene = replace(attempt.scene(), words=words)
    return party.script.typed(scene, typed.text, speaker, typed.spoken)


def _command(attempt: Attempt, command: Command) -> Reply:
    party = attempt.party
    if command.name == Verb.ARRIVE:
        return Reply()
    if command.name == Verb.SHOW:
        return _show(attempt)
    attempt.require_member()
    match command.name:
        case Verb.STATUS:
            return Reply(text=party.status(attempt.words))
        case Verb.UNDO:
            return play.undo(attempt)
        case Verb.STOP:
            return pace.stop(attempt)
        case Verb.EXPORT:
            return export.export(attempt)
        case Verb.DEPART:
            return joining.depart(attempt)
        case Verb.LANGUAGE if command.text in languages():
            attempt.require_mc()
            attempt.room.language = command.text
            attempt.room.prompts += 1
            return Reply()
    if command.name in party.script.commands and party.timeline is not None:
        speaker = party.speaker(attempt.person.id)
        if intent := party.script.command(attempt.scene(), command.name, command.text, speaker):
            return play.carry_out(attempt, intent)
    raise attempt.refusal("party-command-not-now")


def _show(attempt: Attempt) -> Reply:
    """A game that everybody has forgotten must not lock its chat."""
    party, draft = attempt.party, attempt.draft
    if party.phase is Phase.LOBBY and attempt.action.shared:
        if not attempt.is_mc and (not party.mcs or draft.silent_for(limits.TAKEOVER_AFTER)):
            joining.take_over(attempt)
    elif not draft.silent_for(limits.ABANDONED_AFTER):
        attempt.require_member()
    return Reply()
