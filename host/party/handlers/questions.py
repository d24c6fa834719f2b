"""A question for one person. It is kept on their own screen, and never covers the room's board."""

from dataclasses import dataclass, replace

from host.party.actions import Reply
from host.party.codes import HostCode, PartyCode
from host.party.handlers.context import ActionContext
from host.party.handlers.play import require_right_to_play
from host.party.rights import right_to
from host.party.state import Step
from host.party.views import menus
from messages.intents import Ask, Manage, Play
from messages.ui.panel import Answer


@dataclass(frozen=True, slots=True)
class Choice:
    """What an answer asks for, in this order. With nothing set, it was No."""

    undoes: bool = False
    task: Manage | None = None
    play: Play | None = None
    button: HostCode | None = None


def ask_about_moves(context: ActionContext, ask: Ask, *, undoes: bool = False) -> Reply:
    context.require_current()
    allowed = tuple(play for play in ask.plays if right_to(play).allows(context.speaker))
    require_right_to_play(context, (allowed or ask.plays)[0])
    return _ask(context, replace(ask, plays=allowed), undoes=undoes)


def ask_yes_or_no(
    context: ActionContext, question: str, task: Manage | None, *, undoes: bool = False
) -> Reply:
    return _ask(context, Ask((), question), task=task, undoes=undoes)


def confirm_button(context: ActionContext, question: str, button: HostCode) -> Reply | None:
    """Ask before a button does what cannot be undone. None once the answer was Yes."""
    return None if context.has_said_yes else _ask(context, Ask((), question), button=button)


def take_choice(context: ActionContext, argument: str) -> Choice:
    """Close the question that a button belongs to. Its asker or an MC may answer it."""
    context.require_member()
    ticket, _, answer = argument.partition(":")
    code = HostCode(PartyCode.ASK, ticket)
    found = next(
        ((on, step) for on, step in context.state.steps.items() if step.code == code), None
    )
    if found is None:
        raise context.stale()
    screen, step = found
    assert step.ask is not None
    if step.opened_by != context.person.id:
        context.require_mc()
    choices: dict[str, Choice] = {
        str(number): Choice(step.undoes, play=replace(play, once=False))
        for number, play in enumerate(step.ask.plays)
    } or {Answer.YES: Choice(step.undoes, step.task, button=step.button)}
    choices[Answer.NO] = Choice()
    if answer not in choices:
        raise context.stale()
    dismiss(context, screen)
    return choices[answer]


def dismiss(context: ActionContext, screen: str) -> None:
    """Drop a screen's question, if it has one, and show what it covered."""
    steps = context.state.steps
    is_asking = screen in steps and steps[screen].ask is not None
    if is_asking and (covered := steps.pop(screen).covers):
        steps[screen] = covered


def _ask(
    context: ActionContext,
    ask: Ask,
    *,
    task: Manage | None = None,
    button: HostCode | None = None,
    undoes: bool = False,
) -> Reply:
    party, person_id = context.party, context.person.id
    code = HostCode(PartyCode.ASK, str(party.revision))
    step = Step(code, person_id, False, ask, party.step_on(person_id), task, button, undoes)
    context.state.steps[person_id] = step
    if not context.action.shared:
        return Reply()
    return Reply(panel=menus.question(party, step, context.tr))
