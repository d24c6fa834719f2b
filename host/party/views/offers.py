"""A person's own screen shows only what they may do. It goes by public facts alone."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from host.party.codes import GameCode, HostCode, PartyCode, read_code
from host.party.party import Party
from host.party.rights import right_to, right_to_merge
from messages.intents import Intent, LobbyIntent
from messages.translator import Translator
from messages.ui.buttons import CommonCode
from messages.ui.panel import Button, Keyboard, Panel

_FOR_ANY_MEMBER = (
    CommonCode.MY_CARD,
    CommonCode.MENU,
    CommonCode.BACK,
    CommonCode.HOLD,
    CommonCode.ALBUM,
    CommonCode.EXPLAIN,
    PartyCode.NOT_ME,
    PartyCode.ASK,
    PartyCode.PHOTO,
    PartyCode.RSVP,
)


def only_what_they_may_do(panel: Panel, party: Party, viewer: str, tr: Translator) -> Panel:
    speaker = party.speaker(viewer)
    intent_of: Callable[[str], Intent | LobbyIntent | None]
    if party.timeline is None:
        intent_of = partial(party.presenter.lobby.tap, party.lobby(tr, viewer))
    else:
        intent_of = partial(party.presenter.tap, party.render_context(tr, viewer), speaker=speaker)

    def is_offered(button: Button) -> bool:
        match read_code(button.code):
            case HostCode(CommonCode.JOIN):
                return speaker.seat is None
            case _ if speaker.is_mc:
                return True
            case GameCode(code):
                intent = intent_of(code)
                return intent is not None and right_to(intent).allows(speaker)
            case HostCode(PartyCode.SAME_PERSON, seat):
                return right_to_merge(party, seat).allows(speaker)
            case HostCode(CommonCode.UNDO):
                change = party.state.last_change
                return change is not None and change.by == viewer
            case HostCode(name):
                return name in _FOR_ANY_MEMBER

    rows = (tuple(filter(is_offered, row)) for row in panel.rows)
    takes_names = panel.field is not None and panel.field.keyboard is Keyboard.NAMES
    field = None if takes_names and not speaker.is_mc else panel.field
    return replace(panel, rows=tuple(row for row in rows if row), field=field)
