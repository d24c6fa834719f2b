"""The board outside a game's own turns: in the lobby, dealt, paused, closed or read-only."""

from dataclasses import replace

from host.party.codes import HostCode, PartyCode
from host.party.party import Party
from host.party.state import Phase
from host.party.views import invitation, invitation_steps
from host.party.views.menus import name_rows, party_button
from messages.text.names import shorten
from messages.translator import Translator
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Button, Field, Keyboard, Line, Panel, Row, Style, in_rows


def lobby(party: Party, tr: Translator, viewer: str | None) -> Panel:
    if step := invitation_steps.for_step(party, tr, viewer):
        return step
    panel = party.presenter.lobby.draw(party.lobby(tr, viewer))
    if party.game_step(viewer):
        return panel
    panel = invitation.on_lobby(panel, party, tr, viewer)
    extras = _namesake_buttons(party, tr)
    if (change := party.state.last_change) is not None:
        key = "party-button-last-game" if change.is_rematch else "party-button-undo-names"
        extras.append(Button(tr(key, count=len(change.seats)), CommonCode.UNDO))
    if viewer and party.seat_of(viewer) and not party.is_mc(viewer):
        extras.append(party_button(tr, PartyCode.NOT_ME))
    return replace(panel, rows=(*panel.rows, *in_rows(extras, 1)))


def dealt(party: Party, tr: Translator) -> Panel:
    unseen = [party.label_of(seat) for seat in party.seats if not party.state.seat_info[seat].seen]
    total = len(party.seats)
    lines = [
        Line(tr("party-dealt-title"), Style.TITLE),
        Line(tr("party-dealt-guests" if party.guests else "party-dealt")),
        Line(tr("party-seen", seen=total - len(unseen), total=total), Style.NEWS),
    ]
    if 0 < len(unseen) < total:
        lines.append(Line(tr("party-not-seen", names=shorten(", ".join(unseen), 120)), Style.ASIDE))
    looking = [button(tr, CommonCode.MY_CARD), button(tr, CommonCode.PASS_PHONE)]
    starting = [button(tr, CommonCode.START, primary=True), button(tr, CommonCode.MENU)]
    return Panel.of(lines, [looking, starting])


def paused(party: Party, tr: Translator) -> Panel:
    lines = [Line(tr("party-paused-title"), Style.TITLE), Line(tr("party-paused"))]
    looking = [button(tr, CommonCode.MY_CARD)] if party.has_secrets else []
    resume = party_button(tr, PartyCode.RESUME, primary=True)
    return Panel.of(lines, [[resume], [*looking, button(tr, CommonCode.MENU)]])


def closed(party: Party, tr: Translator) -> Panel:
    reopen = [Button(tr("party-button-reopen"), CommonCode.UNDO)] if party.state.closed_from else []
    return Panel.of([Line(party.presenter.title(tr), Style.TITLE), party.status(tr)], [reopen])


def archived(party: Party, tr: Translator) -> Panel:
    recap = party.presenter.board(party.render_context(tr))
    album = [button(tr, CommonCode.ALBUM)] if party.has_album else []
    return Panel.of(recap.lines, [[*album, party_button(tr, PartyCode.EXPORT)]])


def unplayable(party: Party, tr: Translator) -> Panel:
    lines = [
        Line(party.presenter.title(tr), Style.TITLE),
        Line(party.status(tr)),
        Line(party.presenter.status(party.render_context(tr)), Style.ASIDE),
    ]
    go_on = party_button(tr, PartyCode.DROP_UNPLAYABLE, primary=True)
    return Panel.of(lines, [[party_button(tr, PartyCode.EXPORT)], [go_on]])


def outsider(party: Party, tr: Translator, viewer: str) -> Panel:
    """What somebody who is not in the game sees on their own screen."""
    title = Line(party.presenter.title(tr), Style.TITLE)
    if party.over:
        return Panel.of([title, tr("party-over")])
    if any(request.person == viewer for request in party.state.join_requests.values()):
        mcs = tr.listing([party.name_of(mc, tr) for mc in party.mcs[:3]])
        return Panel.of([title, tr("party-asked-to-join", mcs=mcs, count=len(party.mcs))])
    if party.phase is Phase.LOBBY and party.state.invitation.is_sent:
        return invitation.for_newcomer(party, tr, viewer)
    lines: list[Line | str] = [title, tr("party-who-are-you", listed=len(party.claimable))]
    if party.phase is not Phase.LOBBY:
        lines.append(Line(tr("party-already-playing"), Style.ASIDE))
    field = Field(Keyboard.TEXT, tr("party-field-name"))
    return Panel.of(lines, name_rows(party, PartyCode.CLAIM, party.claimable), field)


def join_request_rows(party: Party, tr: Translator) -> list[Row]:
    rows: list[Row] = []
    for ticket, request in party.state.join_requests.items():
        name, seat = request.member.name, party.seat_asked_for(request)
        label = tr("party-button-let-in", name=name)
        is_taken = seat in party.claimed and seat not in party.claimable
        if is_taken:
            label = tr("party-button-let-in-again", name=name)
        elif seat is not None and party.label_of(seat) != name:
            label = tr("party-button-let-in-as", name=name, seat=party.label_of(seat))
        let_in = Button(label, str(HostCode(PartyCode.LET_IN, ticket)))
        refusal = Button(tr("party-button-turn-away"), str(HostCode(PartyCode.TURN_AWAY, ticket)))
        rows.append((let_in, refusal))
        if is_taken and request.seat is None:
            as_new = str(HostCode(PartyCode.LET_IN_AS_NEW, ticket))
            rows.append((Button(tr("party-button-let-in-namesake", name=name), as_new),))
    return rows


def _namesake_buttons(party: Party, tr: Translator) -> list[Button]:
    return [
        Button(
            tr("party-button-same-person", label=info.label, name=party.label_of(info.namesake)),
            str(HostCode(PartyCode.SAME_PERSON, seat)),
        )
        for seat, info in party.state.seat_info.items()
        if info.namesake is not None and info.namesake in party.state.seat_info
    ]
