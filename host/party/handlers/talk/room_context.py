"""An action by the room, which is no member and has no seat."""

from host.party.actions import Action, Person, Request
from host.party.draft import Draft
from host.party.handlers.context import ActionContext
from host.party.rights import Right, room_may
from host.party.room.state import ROOM
from messages.intents import Manage, Task


class RoomContext(ActionContext):
    """Passes for an MC, so it is given only what `rights.room_may` allows."""

    @classmethod
    def asking(cls, draft: Draft, request: Request) -> "RoomContext":
        party = draft.party
        tr = party.translator()
        return cls(draft, Action(party.id, Person(ROOM, tr("room-name"), tr.language), request), tr)

    @property
    def name(self) -> str:
        return self.person.name

    @property
    def is_mc(self) -> bool:
        return True

    def require_member(self, *, invite: bool = False) -> None:
        pass

    def require_mc(self) -> None:
        pass

    def require(self, right: Right) -> None:
        # A move or an undo would end the pause, which may be an MC's.
        if self.state.paused:
            may_resume = room_may(self.party, Manage(Task.RESUME))
            raise self.refusal("room-paused" if may_resume else "party-paused")
