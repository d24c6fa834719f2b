"""Asking for the album. The adapter then opens it, or sends it."""

from host.party.actions import Reply
from host.party.handlers.context import ActionContext


def ask_for_album(context: ActionContext, _argument: str = "") -> Reply:
    """Just after Play again, it is the last game's that is wanted."""
    party = context.party
    if not party.presenter.recap.has_album:
        raise context.refusal("album-none")
    if party.has_album and context.action.shared and not party.is_member(context.person.id):
        raise context.refusal_saying(context.ask_the_mcs("album-members-only"))
    context.require_member()
    last_game = party.state.previous_game if party.length == 0 else None
    if not (party.has_album or last_game):
        raise context.refusal("album-later")
    return Reply(album_of=party.id if party.has_album else last_game)
