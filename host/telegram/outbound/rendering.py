"""Renders a party's board, console or card as a Telegram message."""

import json
from dataclasses import dataclass, replace
from hashlib import blake2b

from telegram import Bot

from host.party.party import Party
from host.party.state import SHARED_SCREEN, Phase
from host.party.views import screens
from host.telegram.addresses import number_of
from host.telegram.client import start_link
from host.telegram.markup import Keys, UserMention, to_html, to_keys
from messages.translator import translator_for
from messages.ui.panel import Line, Panel, Style


@dataclass(frozen=True, slots=True)
class RenderedMessage:
    lines: tuple[Line, ...]
    html: str
    keys: Keys
    digest: str
    """All that is stored of it: the text of a card never is."""
    mention: UserMention | None
    """Whoever is up, to be notified if this is posted rather than edited in."""


def render_card(party: Party, viewer: str, *, closed: bool = False) -> RenderedMessage:
    if closed:
        party = replace(party, state=replace(party.state, open_cards=()))
    # Its buttons work at any version, so that a move never touches it.
    return _render(screens.card(party, viewer), party.id, 0)


def render_console(party: Party, viewer: str) -> RenderedMessage:
    # An outsider's buttons work all through a game, so that a move costs their chat no edit.
    version = party.version if party.is_member(viewer) else party.state.first_version
    return _render(screens.board(party, viewer), party.id, version)


def render_board(party: Party, viewer: str | None, client: Bot) -> RenderedMessage:
    panel = screens.board(party, viewer)
    if party.phase is Phase.LOBBY and not party.state.steps.get(viewer or SHARED_SCREEN):
        text = translator_for(party.language)("tg-invitation", link=start_link(client, party.id))
        panel = replace(panel, lines=(*panel.lines, Line(text, Style.ASIDE)))
    mention = None
    if viewer is None and panel.calls and (user := number_of(party.owner_of(panel.calls))):
        mention = UserMention(party.label_of(panel.calls), user)
    return _render(panel, party.id, party.version, mention)


def _render(
    panel: Panel, party_id: str, version: int, mention: UserMention | None = None
) -> RenderedMessage:
    html, keys = to_html(panel.lines), to_keys(panel.rows, party_id, version)
    digest = blake2b(json.dumps([html, keys]).encode(), digest_size=8).hexdigest()
    return RenderedMessage(panel.lines, html, keys, digest, mention)
