"""Finds the button that some words stand for: by its label, its place, or a yes or a no."""

from dataclasses import replace

from host.party.codes import AnyCode, HostCode, PartyCode, read_code
from host.party.handlers.context import ActionContext
from host.party.state import Phase
from host.party.views import screens
from messages.intents import Ask, Choose
from messages.text.names import words_of
from messages.ui.buttons import CommonCode
from messages.ui.panel import Answer, Button

# Their answer is a secret, which only a tap can be given.
_TAP_ONLY = (CommonCode.MY_CARD, PartyCode.LOOK)
_LONGEST_LABEL = 80


def in_sight(context: ActionContext) -> list[Button]:
    """Those of the person's question, or else of the screen that they are typing to."""
    own = context.state.steps.get(context.person.id)
    viewer = context.person.id if own and own.ask else context.viewer
    panel = screens.board(context.party, viewer, context.tr.language)
    return [button for row in panel.rows for button in row]


def labelled(context: ActionContext, buttons: list[Button], text: str) -> AnyCode | None:
    """The one button that this names, symbols and small words aside.

    A bare figure is left to the game.
    """
    said = words_of(text) if len(text) <= _LONGEST_LABEL else []
    if not any(word.isalpha() for word in said):
        return None
    small = set(words_of(context.tr("reader-around-a-label")))
    telling = set(said) - small if "?" not in text else set()
    named = [button for button in buttons if words_of(button.label) == said]
    if not named and any(word.isalpha() for word in telling):
        named = [button for button in buttons if set(words_of(button.label)) - small == telling]
        # "The tea" picks one of several moves that a question offers.
        choices = choices_among(buttons)
        fitting = [each for each in choices if telling <= set(words_of(each.label))]
        named = named or (fitting if len(choices) > 1 else [])
    codes = [read_code(button.code) for button in named]
    if len(codes) != 1 or (isinstance(codes[0], HostCode) and codes[0].name in _TAP_ONLY):
        return None
    return codes[0]


def choices_among(buttons: list[Button]) -> list[Button]:
    asked = (each for each in buttons if each.code.startswith(f"{PartyCode.ASK}:"))
    return [each for each in asked if each.answer is not Answer.NO]


def singled_out(context: ActionContext, ask: Ask) -> Choose | None:
    """The sentence alone is in doubt, but it fits one of the moves that the host has offered."""
    own = context.state.steps.get(context.person.id)
    offered = own.ask.plays if own and own.ask and not own.undoes else ()
    if len(offered) > 1 and len(ask.plays) == 1 and ask.plays[0] in offered:
        return Choose(offered.index(ask.plays[0]) + 1)
    return None


def chosen(buttons: list[Button], choose: Choose) -> AnyCode | None:
    if isinstance(choose.answer, int):
        choices = choices_among(buttons)
        place = len(choices) if choose.answer == -1 else choose.answer
        found = choices[place - 1 : place] if place > 0 else []
    else:
        found = [each for each in buttons if each.answer is choose.answer]
    return read_code(found[0].code) if found else None


def way_to_start(context: ActionContext, buttons: list[Button]) -> AnyCode | None:
    """In the lobby, "let's start" taps the main button: Deal, then Yes."""
    party = context.party
    if party.phase is not Phase.LOBBY or not context.is_mc:
        return None
    home = party.presenter.lobby.draw(replace(context.lobby(), step="", last_names=()))
    shown = buttons if party.game_step(context.viewer) else []
    candidates = [*shown, *(button for row in home.rows for button in row)]
    return next((read_code(button.code) for button in candidates if button.primary), None)
