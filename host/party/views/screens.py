"""What each screen should be showing. Only `card` is ever given a secret."""

from dataclasses import replace

from host.party.codes import PartyCode
from host.party.party import Party
from host.party.state import SHARED_SCREEN, Phase
from host.party.views import menus
from messages.intents import Intent
from messages.translator import Translator, translator_for
from messages.ui.panel import Button, Line, Panel, Style
from messages.ui.tv import Chart, Tile, TvView


def board(party: Party, viewer: str | None, language: str | None = None) -> Panel:
    """A person's own board, or with no viewer the one that the room shares."""
    tr = translator_for(language or party.language)
    if party.phase is Phase.CLOSED:
        return Panel.of([Line(party.presenter.title(tr), Style.TITLE), party.status(tr)])
    if viewer is not None and not party.is_member(viewer):
        return menus.outsider_screen(party, tr, viewer)
    step = party.state.steps.get(viewer or SHARED_SCREEN)
    panel = (step and menus.for_step(party, step, tr, viewer)) or _plain(party, tr, viewer)
    notices = tuple(Line(text, Style.NEWS) for text in _notices(party, tr))
    join_requests = menus.join_request_rows(party, tr) if viewer and party.is_mc(viewer) else []
    return replace(panel, lines=panel.lines + notices, rows=(*join_requests, *panel.rows))


def card(party: Party, viewer: str) -> Panel:
    """The message dealt in private. Closed, it is the same for everybody."""
    member, seat = party.state.members.get(viewer), party.seat_of(viewer)
    tr = translator_for(member.language if member else party.language)
    if party.timeline is None or seat not in party.seats or seat in party.guests:
        return Panel.of([tr("party-card-retired")])
    assert seat is not None
    if viewer not in party.state.open_cards:
        lines = [Line(party.presenter.title(tr), Style.TITLE), Line(tr("party-card-closed"))]
        return Panel.of(lines, [[Button(tr("button-my-card"), PartyCode.OPEN_CARD)]])
    secret = party.timeline.private_view(seat)
    shown = party.secrets.in_full(party.render_context(tr, viewer), secret)
    return Panel.of(shown.lines, [[Button(tr("party-button-hide"), PartyCode.HIDE_CARD)]])


def tv(party: Party, language: str | None = None) -> TvView:
    tr = translator_for(language or party.language)
    shown = _tv_in_play(party, tr) if party.phase is Phase.PLAYING else _waiting(party, tr)
    return replace(shown, news=(*shown.news, *_notices(party, tr)))


def chart(party: Party, language: str | None = None) -> Chart | None:
    if party.phase is not Phase.PLAYING or not party.over:
        return None
    return party.presenter.recap.chart(
        party.render_context(translator_for(language or party.language))
    )


def vocabulary(party: Party) -> str:
    if party.timeline is None:
        return ""
    return party.presenter.conversation.vocabulary(
        party.render_context(translator_for(party.language))
    )


def meaning(party: Party, person_id: str, text: str) -> Intent | None:
    """What this person's spoken sentence would ask for. None for banter."""
    if party.phase is not Phase.PLAYING:
        return None
    rendering = party.render_context(translator_for(party.language))
    return party.presenter.conversation.typed(
        rendering, text, party.speaker(person_id), spoken=True
    )


def _plain(party: Party, tr: Translator, viewer: str | None) -> Panel:
    if party.phase is Phase.LOBBY:
        panel = party.presenter.lobby.draw(party.lobby(tr, viewer))
        merges = [] if party.game_step(viewer) else menus.namesake_rows(party, tr)
        return replace(panel, rows=(*panel.rows, *merges))
    if party.phase is Phase.DEALT:
        return menus.dealt(party, tr, viewer)
    if party.state.paused and not party.game_step(viewer):
        return menus.paused(party, tr)
    return party.presenter.board(party.render_context(tr, viewer))


def _tv_in_play(party: Party, tr: Translator) -> TvView:
    shown = party.presenter.tv(party.render_context(tr))
    if party.state.paused:
        return replace(shown, headline=tr("party-paused-title"), prompt=tr("party-paused"))
    return shown


def _waiting(party: Party, tr: Translator) -> TvView:
    seat_info = [party.state.seat_info[seat] for seat in party.seats]
    dealt, total = party.phase is Phase.DEALT, len(seat_info)
    seen = tr("party-seen", seen=sum(info.seen for info in seat_info), total=total)
    return TvView(
        title=party.presenter.title(tr),
        headline=tr(f"party-stage-{party.phase}"),
        prompt=seen if dealt else party.status(tr),
        tiles=tuple(Tile(c.label, badge="✓" if dealt and c.seen else "") for c in seat_info),
    )


def _notices(party: Party, tr: Translator) -> list[str]:
    # A notice stored before a language was added has no text in it.
    return [
        notice.texts.get(tr.language) or next(iter(notice.texts.values()))
        for notice in party.state.notices
    ]
