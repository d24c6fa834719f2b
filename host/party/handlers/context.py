"""One person's action on a draft, with the guards that every handler shares."""

from dataclasses import dataclass
from typing import Any

from engine.protocol import Seat
from host.party.actions import Action, Outcome, Person, Reply, Tap, Typed
from host.party.draft import Draft
from host.party.party import Party
from host.party.state import SHARED_SCREEN, PartyState, Phase, Step
from messages.context import LobbyContext, RenderContext
from messages.intents import Ask
from messages.translator import Translator, translator_for


class RefusalError(Exception):
    """Ends an attempt and throws its draft away."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


@dataclass(slots=True)
class ActionContext:
    draft: Draft
    action: Action
    tr: Translator

    @classmethod
    def of(cls, draft: Draft, action: Action) -> "ActionContext":
        # A pop-up has one reader. Anything else is answered where the board is.
        tapped = isinstance(action.request, Tap)
        on_own_page = not draft.party.state.has_board
        language = action.person.language if tapped or on_own_page else draft.party.language
        return cls(draft, action, translator_for(language))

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
    def screen(self) -> str:
        return SHARED_SCREEN if self.action.shared else self.person.id

    @property
    def step(self) -> Step | None:
        return self.state.steps.get(self.screen)

    @property
    def version(self) -> int:
        """The version that this person was looking at."""
        request = self.action.request
        seen = request.version if isinstance(request, Tap | Typed) else None
        return self.draft.before.version if seen is None else seen

    def render_context(self) -> RenderContext[Any]:
        return self.party.render_context(self.tr, self.screen or None)

    def lobby(self) -> LobbyContext:
        return self.party.lobby(self.tr, self.screen or None)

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

    def require_member(self) -> None:
        if not self.party.is_member(self.person.id):
            joinable = self.party.phase is Phase.LOBBY
            text = self.ask_the_mcs("party-join-first" if joinable else "party-stranger")
            raise RefusalError(Reply(Outcome.STRANGER, text, alert=True))

    def require_mc(self) -> None:
        self.require_member()
        if not self.is_mc:
            raise self.refusal_saying(self.ask_the_mcs("party-mc-only"))

    def may_act_for(self, seat: Seat | None) -> bool:
        return self.is_mc or (seat is not None and seat == self.seat)

    def require_right_to(self, seat: Seat | None) -> None:
        if seat is None or seat not in self.state.seat_info:
            self.require_mc()
        elif not self.may_act_for(seat):
            self.require_member()
            raise self.refusal("party-not-yours", name=self.party.label_of(seat))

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

    def is_confirmed(self, what: str) -> bool:
        """False on a first tap, which is noted; True on the second."""
        if self.state.warned.pop(self.person.id, None) == what:
            return True
        self.state.warned[self.person.id] = what
        return False

    def open_step(
        self, code: str, *, private: bool = False, lasting: bool = False, ask: Ask | None = None
    ) -> Reply:
        """Open a step. Unless it is on this very screen, the reply says where to look."""
        if not code:
            return self.close_step()
        screen = self.person.id if private else self.screen
        covered = self.step and (self.step.covers if self.step.ask else self.step)
        step = Step(code, self.person.id, lasting, ask, covered if ask else None)
        if self.state.steps.get(screen) != step:
            self.state.steps[screen] = step
            self._buttons_changed(screen)
        return Reply(open_private=screen != self.screen)

    def open_menu_step(self, code: str) -> Reply:
        """Open one of the application's steps, where it covers nobody else's board."""
        return self.open_step(code, private=self.party.phase is not Phase.LOBBY, lasting=True)

    def close_step(self) -> Reply:
        if self.state.steps.pop(self.screen, None) is not None:
            self._buttons_changed(self.screen)
        return Reply()

    def _buttons_changed(self, screen: str) -> None:
        if screen == SHARED_SCREEN:
            self.state.urgent_redraws += 1
        if self.party.clock is None:
            self.state.deadline = None
