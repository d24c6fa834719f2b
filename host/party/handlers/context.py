"""One person's action on a draft, with the checks that every handler shares."""

from dataclasses import dataclass, replace
from typing import Any

from engine.protocol import Seat
from host.party.actions import Action, Outcome, Person, Reply, Tap, Typed
from host.party.codes import AnyCode, HostCode, PartyCode
from host.party.draft import Draft
from host.party.party import Party
from host.party.rights import Right
from host.party.state import SHARED_SCREEN, PartyState, Phase, Step
from messages.context import LobbyContext, RenderContext, Speaker
from messages.translator import Translator, translator_for
from messages.ui.buttons import CommonCode


class RefusalError(Exception):
    """Ends an action and throws its draft away."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


@dataclass(slots=True)
class ActionContext:
    draft: Draft
    action: Action
    tr: Translator
    has_said_yes: bool = False
    """The action is the Yes to a button's own question."""

    @classmethod
    def of(cls, draft: Draft, action: Action) -> "ActionContext":
        # A pop-up has one reader. Anything else is answered where the board is.
        tapped = isinstance(action.request, Tap)
        on_own_page = not draft.party.state.has_board
        language = action.person.language if tapped or on_own_page else draft.party.language
        return cls(draft, action, draft.party.translator(language))

    @property
    def party(self) -> Party:
        return self.draft.party

    @property
    def state(self) -> PartyState:
        return self.draft.party.state

    @property
    def person(self) -> Person:
        return self.action.person

    @property
    def name(self) -> str:
        return self.party.name_of(self.person.id, translator_for(self.party.language))

    @property
    def seat(self) -> Seat | None:
        return self.party.seat_of(self.person.id)

    @property
    def is_mc(self) -> bool:
        return self.party.is_mc(self.person.id)

    @property
    def speaker(self) -> Speaker:
        return self.party.speaker(self.person.id)

    @property
    def is_tap(self) -> bool:
        return isinstance(self.action.request, Tap)

    @property
    def message(self) -> str | None:
        """The adapter's id for the message that was typed, if it can be edited."""
        request = self.action.request
        return request.message if isinstance(request, Typed) else None

    @property
    def viewer(self) -> str | None:
        """Whose screen the action comes from. None for the one that the room shares."""
        return None if self.action.shared else self.person.id

    @property
    def screen(self) -> str:
        return self.viewer or SHARED_SCREEN

    @property
    def step(self) -> Step | None:
        return self.party.step_on(self.viewer)

    @property
    def version(self) -> int:
        """The version that this person was looking at."""
        request = self.action.request
        seen = request.version if isinstance(request, Tap | Typed) else None
        return self.draft.before.version if seen is None else seen

    def render_context(self) -> RenderContext[Any]:
        return self.party.render_context(self.tr, self.viewer)

    def lobby(self) -> LobbyContext:
        return self.party.lobby(self.tr, self.viewer)

    def done(self, key: str, **values: str | int) -> Reply:
        return Reply(text=self.tr(key, **values))

    def refusal(self, key: str, **values: str | int) -> RefusalError:
        return self.refusal_saying(self.tr(key, **values))

    def refusal_saying(self, text: str) -> RefusalError:
        outsider = self.action.shared and not self.party.is_member(self.person.id)
        outcome = Outcome.STRANGER if outsider else Outcome.REFUSED
        return RefusalError(Reply(outcome, text, alert=True))

    def stale(self) -> RefusalError:
        status = self.party.status(self.tr)
        return RefusalError(Reply(Outcome.STALE, self.tr("party-stale", status=status)))

    def ask_the_mcs(self, key: str, **values: str | int) -> str:
        names = [self.party.name_of(mc, self.tr) for mc in self.party.mcs[:2]]
        return self.tr(key, mcs=", ".join(names), count=len(names), **values)

    def stranger(self, *, invite: bool = False) -> Reply:
        """With `invite`, they are sent to their own screen, where they can ask to join."""
        if self.party.phase is Phase.LOBBY:
            return Reply(Outcome.STRANGER, self.tr("party-join-first"), alert=True)
        may_ask = self.action.shared and not self.party.over
        text = self.tr("party-stranger-may-ask" if may_ask else "party-stranger")
        return Reply(Outcome.STRANGER, text, alert=True, open_private=invite and may_ask)

    def require_member(self, *, invite: bool = False) -> None:
        if not self.party.is_member(self.person.id):
            raise RefusalError(self.stranger(invite=invite))

    def require_mc(self) -> None:
        self.require_member()
        if not self.is_mc:
            raise self.refusal_saying(self.ask_the_mcs("party-mc-only"))

    def require(self, right: Right) -> None:
        self.require_member()
        if right.allows(self.speaker):
            return
        if right.seat in self.state.seat_info:
            raise self.refusal("party-not-yours", name=self.party.labels[right.seat])
        self.require_mc()

    def require_current(self) -> None:
        if self.version != self.draft.before.version:
            raise self.stale()

    def require_this_deal(self) -> None:
        if not self.state.first_version <= self.version <= self.draft.before.version:
            raise self.stale()

    def require_phase(self, *phases: Phase) -> None:
        if self.party.phase not in phases:
            raise self.stale()

    def require_unfinished(self) -> None:
        if self.party.over:
            raise self.refusal("party-over")

    def require_among(self, seat: Seat, seats: list[Seat]) -> None:
        if seat not in seats:
            raise self.stale()

    def is_second_tap(self, what: str) -> bool:
        """False on a first tap, which is noted; True on the second."""
        if self.state.warned.pop(self.person.id, None) == what:
            return True
        self.state.warned[self.person.id] = what
        return False

    def open_step(self, code: AnyCode, *, private: bool = False, lasting: bool = False) -> Reply:
        """Unless the step opens on this very screen, the reply says where to look."""
        screen = self.person.id if private else self.screen
        self.state.steps[screen] = Step(code, self.person.id, lasting)
        return Reply(open_private=screen != self.screen)

    def open_menu(self, name: CommonCode | PartyCode, argument: str = "") -> Reply:
        """Open one of the party's own steps, where it covers no game's board."""
        private = self.party.phase is not Phase.LOBBY
        return self.open_step(HostCode(name, argument), private=private, lasting=True)

    def close_step(self) -> Reply:
        self.state.steps.pop(self.screen, None)
        return Reply()

    def with_join_requests(self, reply: Reply) -> Reply:
        """A group's board never shows who is waiting, so an MC's pop-ups do."""
        waiting = [request.member.name for request in self.state.join_requests.values()]
        is_plain = reply.outcome is Outcome.DONE and not (reply.alert or reply.open_private)
        if not (waiting and is_plain and self.is_mc and self.is_tap and self.action.shared):
            return reply
        reminder = self.tr("party-somebody-waits", name=waiting[-1])
        return replace(reply, text=f"{reminder} {reply.text}".strip())
