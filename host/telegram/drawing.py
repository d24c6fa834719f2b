"""What a surface should be showing now."""

import json
from dataclasses import dataclass, replace
from hashlib import blake2b

from host.party.outbox import BOARD, CONSOLE, Surface
from host.party.party import Party
from host.party.state import SHARED_SCREEN, Phase
from host.party.views import screens
from host.telegram.addresses import number_of
from host.telegram.api import Api
from host.telegram.markup import Keys, Mention, to_html, to_keys
from messages.translator import translator_for
from messages.ui.panel import Line, Style


@dataclass(frozen=True, slots=True)
class Drawing:
    lines: tuple[Line, ...]
    html: str
    keys: Keys
    digest: str
    """All that is stored of it: the text of a card never is."""
    mention: Mention | None


def is_card(surface: Surface) -> bool:
    return surface.slot != BOARD and not surface.slot.startswith(CONSOLE)


def with_cards_closed(party: Party) -> Party:
    return replace(party, state=replace(party.state, open_cards=()))


def draw(party: Party, surface: Surface, api: Api) -> Drawing:
    if is_card(surface):
        assert surface.viewer is not None
        # Its buttons work at any version, so that a move never touches it.
        panel, version = screens.card(party, surface.viewer), 0
    else:
        panel, version = screens.board(party, surface.viewer), party.version
    lines = panel.lines
    is_lobby = party.phase is Phase.LOBBY and not party.state.steps.get(
        surface.viewer or SHARED_SCREEN
    )
    if surface.slot == BOARD and is_lobby:
        invitation = translator_for(party.language)("tg-invitation", link=api.start_link(party.id))
        lines += (Line(invitation, Style.ASIDE),)

    mention = None
    if surface.viewer is None and panel.calls is not None:
        user = number_of(party.owner_of(panel.calls))
        mention = None if user is None else Mention(party.label_of(panel.calls), user)
    html, keys = to_html(lines), to_keys(panel.rows, party.id, version)
    digest = blake2b(json.dumps([html, keys]).encode(), digest_size=8).hexdigest()
    return Drawing(lines, html, keys, digest, mention)
