"""Running the room by a sentence. Each task ends in the handler that its button has."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from host.party.actions import Reply
from host.party.handlers import cards, clocks, ending, explaining, export, lobby, questions
from host.party.handlers.context import ActionContext
from host.party.handlers.people import joining, roles, roster, teams
from host.party.state import Phase
from messages.intents import SPEAKING_TASKS, AddNames, Manage, Task
from messages.lists import read_name
from messages.lists.contacts import has_contact
from messages.text.names import shorten

_MAX_LISTED = 1600

_LIKE_A_BUTTON: Mapping[Task, Callable[[ActionContext, str], Reply]] = {
    Task.JOIN: joining.join,
    Task.ADD: roster.add,
    Task.REMOVE: roster.remove,
    Task.RENAME: roster.choose_to_rename,
    Task.ADD_MC: roles.add_mc,
    Task.SAME_NAMES: lobby.same_names,
    Task.START: lobby.start,
    Task.PASS_PHONE: cards.pass_phone,
    Task.PAUSE: clocks.pause,
    Task.RESUME: clocks.resume,
    Task.HOLD: clocks.hold,
    Task.END: ending.ask_to_end,
    Task.AGAIN: ending.play_again,
    Task.EXPORT: export.export,
    Task.EXPLAIN: explaining.explain,
    Task.STOP_EXPLAINING: explaining.stop,
    Task.REPEAT: explaining.repeat,
}


def manage(context: ActionContext, wanted: Manage) -> Reply:
    if wanted.task in (Task.JOIN, Task.RENAME) and any(map(has_contact, wanted.names)):
        # A question would put the address on the board and in the database.
        wanted = replace(wanted, names=(read_name(wanted.names[0]),))
        if not wanted.names[0]:
            raise context.refusal("party-no-name")
    if not wanted.doubtful or wanted.task is Task.END or wanted.task in SPEAKING_TASKS:
        return carry_out(context, wanted)
    is_own = wanted.seat is not None and wanted.seat == context.seat
    if wanted.task not in (Task.JOIN, Task.HOLD) and not is_own:
        context.require_mc()
    return ask_first(context, wanted)


def add_listed(context: ActionContext, listed: AddNames) -> Reply:
    wanted = Manage(Task.ADD, names=listed.names, doubtful=listed.doubtful)
    if context.action.shared and not context.is_mc:
        # An MC can say yes to it, so that a parent's list of their children is not lost.
        context.require_member()
        return ask_first(context, wanted)
    return manage(context, wanted)


def ask_first(context: ActionContext, wanted: Manage, *, undoes: bool = False) -> Reply:
    question = context.tr(
        f"party-ask-{wanted.task.replace('_', '-')}",
        name=context.party.labels.get(wanted.seat or "", ""),
        known=int(bool(wanted.seat)),
        names=shorten(" · ".join(wanted.names), _MAX_LISTED),
        count=len(wanted.names),
    )
    if wanted.task is Task.ADD and not context.is_mc:
        question = f"{question} {context.ask_the_mcs('party-mc-must-agree')}"
    return questions.ask_yes_or_no(
        context, question, replace(wanted, doubtful=False), undoes=undoes
    )


def carry_out(context: ActionContext, wanted: Manage) -> Reply:
    party, task, seat, names = context.party, wanted.task, wanted.seat, wanted.names
    if task is Task.ADD and names:
        context.require_mc()
        context.require_unfinished()
        if party.phase is not Phase.LOBBY:
            return roster.add_latecomers(context, names)
        if offered := teams.offer(party, names):
            limit, listed = party.rules.max_players, "\n".join(offered)
            question = context.tr("party-ask-teams", limit=limit, teams=listed)
            return questions.ask_yes_or_no(context, question, Manage(Task.ADD, names=offered))
        return lobby.seat_names(context, names)
    if task is Task.JOIN and names and context.seat is None:
        return joining.join_as(context, names[0])
    if task is Task.RENAME and seat and names:
        return roster.rename(context, seat, names[0])
    if task is Task.REMOVE and seat and seat == context.seat and party.phase is Phase.LOBBY:
        return joining.withdraw(context)
    return _LIKE_A_BUTTON[task](context, seat or "")
