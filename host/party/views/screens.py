"""What each screen should be showing. Only `card` is ever given a secret."""

from collections.abc import Iterable
from dataclasses import replace

from host.party.codes import PartyCode
from host.party.party import Party
from host.party.state import SHARED_SCREEN, Notice, Phase, Step
from host.party.views import menus, phases, room
from host.party.views.offers import only_what_they_may_do
from messages.translator import Translator
from messages.ui.panel import Button, Field, Line, Panel, Style
from messages.ui.tv import Chart, Tile, TvView


def board(party: Party, viewer: str | None, language: str | None = None) -> Panel:
    """A person's own board, or with no viewer the one that the room shares."""
    panel = board_without_room(party, viewer, language)
    is_outsider = viewer is not None and not party.is_member(viewer)
    return panel if is_outsider else room.added_to(panel, party, viewer, party.translator(language))


def board_without_room(party: Party, viewer: str | None, language: str | None = None) -> Panel:
    """For a page, which shows room mode in a bar of its own."""
    tr = party.translator(language)
    if viewer is not None and not party.is_member(viewer):
        is_closed = party.phase is Phase.CLOSED
        return (
            Panel(phases.closed(party, tr).lines)
            if is_closed
            else phases.outsider(party, tr, viewer)
        )
    step = party.state.steps.get(viewer or SHARED_SCREEN)
    panel = _panel(party, step, tr, viewer)
    notices = (notice for notice in party.state.notices if step is None or notice.is_guard)
    lines = (*panel.lines, *(Line(text, Style.NEWS) for text in _texts(notices, tr)))
    field = panel.field and replace(panel.field, key=_key_of(panel.field, party, viewer))
    if viewer is None:
        return replace(panel, lines=lines, field=field)
    rows = (*phases.join_request_rows(party, tr), *panel.rows)
    return only_what_they_may_do(
        replace(panel, lines=lines, rows=rows, field=field), party, viewer, tr
    )


def field_key(party: Party, viewer: str | None) -> str | None:
    """The key of a screen's field, beneath any question."""
    step = party.step_on(viewer)
    field = _panel(party, step, party.translator(), viewer).field
    return _key_of(field, party, viewer) if field else None


def card(party: Party, viewer: str) -> Panel:
    """The message dealt in private. Closed, it is the same for everybody."""
    member, seat = party.state.members.get(viewer), party.seat_of(viewer)
    tr = party.translator(member.language if member else None)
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
    tr = party.translator(language)
    is_open_deal = party.phase is Phase.DEALT and not party.has_secrets
    shown = (
        _tv_in_play(party, tr)
        if party.phase is Phase.PLAYING or is_open_deal
        else _tv_waiting(party, tr)
    )
    notices = party.state.notices
    older = _texts((notice for notice in notices if notice.since < party.version), tr)
    newer = _texts((notice for notice in notices if notice.since >= party.version), tr)
    return replace(shown, news=(*shown.news[:-1], *older, *shown.news[-1:], *newer))


def chart(party: Party, language: str | None = None) -> Chart | None:
    if party.phase is not Phase.PLAYING or not party.over:
        return None
    tr = party.translator(language)
    return party.presenter.recap.chart(party.render_context(tr))


def _key_of(field: Field, party: Party, viewer: str | None) -> str:
    step = party.step_on(viewer)
    outlives_a_move = field.key or (step is not None and step.lasting)
    version = party.state.first_version if outlives_a_move else party.version
    return f"{version}:{step.code if step else ''}:{field.key}"


def _panel(party: Party, step: Step | None, tr: Translator, viewer: str | None) -> Panel:
    if step is not None and (menu := menus.for_step(party, step, tr, viewer)):
        return menu
    if party.state.archived_from is not None:
        return phases.archived(party, tr)
    if party.unplayable:
        return phases.unplayable(party, tr)
    match party.phase:
        case Phase.CLOSED:
            return phases.closed(party, tr)
        case Phase.LOBBY:
            return phases.lobby(party, tr, viewer)
        case Phase.DEALT if not party.has_secrets:
            return party.presenter.board(party.render_context(tr, viewer))
        case Phase.DEALT:
            return phases.dealt(party, tr)
        case Phase.PLAYING if party.state.paused and not party.game_step(viewer):
            return phases.paused(party, tr)
        case Phase.PLAYING:
            return party.presenter.board(party.render_context(tr, viewer))


def _tv_in_play(party: Party, tr: Translator) -> TvView:
    # The TV may be ahead of the board, whose delivery starts the clock.
    shown = party.presenter.tv(replace(party.render_context(tr), clock_stopped=not party.deadline))
    if party.state.paused or party.unplayable:
        return replace(shown, headline=tr("party-paused-title"), prompt=party.status(tr))
    return shown


def _tv_waiting(party: Party, tr: Translator) -> TvView:
    seated = [party.state.seat_info[seat] for seat in party.seats]
    dealt, total = party.phase is Phase.DEALT, len(seated)
    seen = tr("party-seen", seen=sum(info.seen for info in seated), total=total)
    return TvView(
        title=party.presenter.title(tr),
        headline=tr(f"party-stage-{party.phase}"),
        prompt=seen if dealt else party.status(tr),
        tiles=tuple(Tile(info.label, badge="✓" if dealt and info.seen else "") for info in seated),
    )


def _texts(notices: Iterable[Notice], tr: Translator) -> list[str]:
    # A notice stored before a language was added has no text in it.
    return [
        notice.texts.get(tr.language) or next(iter(notice.texts.values())) for notice in notices
    ]
