"""The application's own panels, which stand in for the board on one screen."""

from collections.abc import Iterable
from enum import StrEnum

from engine.protocol import Seat
from host.party.codes import PartyCode, split, with_argument
from host.party.party import Party
from host.party.state import Phase, Step
from messages.names import fold, shorten
from messages.translator import Translator
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Button, Field, Keyboard, Line, Panel, Row, Style, in_rows


def for_step(party: Party, step: Step, tr: Translator, viewer: str | None) -> Panel | None:
    """None when the step is a script's, or has nothing left to show."""
    name, argument = split(step.code)
    claimed = [seat for seat in party.seats if party.owner_of(seat)]
    match name:
        case CommonCode.MENU:
            return _menu(party, tr)
        case CommonCode.PASS_PHONE:
            return _hand_over(party, tr)
        case PartyCode.WHO_LOOKS:
            return _choose(party, tr, "party-who-looks", PartyCode.LOOK, party.guests)
        case CommonCode.REMOVE:
            return _choose(party, tr, "party-who-leaves", CommonCode.REMOVE, party.seats)
        case PartyCode.RELEASE:
            return _choose(party, tr, "party-which-to-release", PartyCode.RELEASE, claimed)
        case CommonCode.ADD_MC:
            others = [seat for seat in claimed if party.owner_of(seat) not in party.mcs]
            question = "party-which-mc" if others else "party-no-mc-to-add"
            return _choose(party, tr, question, CommonCode.ADD_MC, others)
        case CommonCode.RENAME if argument in party.state.seat_info:
            prompt = tr("party-new-name", name=party.label_of(argument))
            return _prompt(tr, prompt, Keyboard.TEXT, viewer)
        case CommonCode.RENAME:
            return _choose(party, tr, "party-who-to-rename", CommonCode.RENAME, party.seats)
        case PartyCode.ADD:
            returners = _names(party, PartyCode.ADD, party.leavers)
            prompt = tr("party-who-arrives", leavers=len(party.leavers))
            return _prompt(tr, prompt, Keyboard.NAMES, viewer, returners)
        case PartyCode.WHO_ARE_YOU:
            listed = _names(party, PartyCode.CLAIM, party.unclaimed)
            prompt = tr("party-who-are-you", listed=len(party.unclaimed))
            return _prompt(tr, prompt, Keyboard.TEXT, viewer, listed)
        case PartyCode.ASK:
            return _question(party, step, tr)
    return None


def outsider_screen(party: Party, tr: Translator, viewer: str) -> Panel:
    """What somebody who is not in the game sees on their own screen."""
    title = Line(party.presenter.title(tr), Style.TITLE)
    if party.over:
        return Panel.of([title, tr("party-over")])
    if any(join_request.person == viewer for join_request in party.state.join_requests.values()):
        mcs = tr.listing([party.name_of(mc, tr) for mc in party.mcs[:3]])
        return Panel.of([title, tr("party-knocked", mcs=mcs, count=len(party.mcs))])
    return Panel.of(
        [title, tr("party-who-are-you", listed=len(party.unclaimed))],
        _names(party, PartyCode.CLAIM, party.unclaimed),
        Field(Keyboard.TEXT, tr("party-field-name")),
    )


def dealt(party: Party, tr: Translator, viewer: str | None) -> Panel:
    unseen = [party.label_of(seat) for seat in party.seats if not party.state.seat_info[seat].seen]
    total = len(party.seats)
    lines = [
        Line(tr("party-dealt-title"), Style.TITLE),
        Line(tr("party-dealt-guests" if party.guests else "party-dealt")),
        Line(tr("party-seen", seen=total - len(unseen), total=total), Style.NEWS),
    ]
    if 0 < len(unseen) < total:
        names = shorten(", ".join(unseen), 120)
        lines.append(Line(tr("party-not-seen", names=names), Style.ASIDE))
    if viewer is not None and not party.is_mc(viewer):
        return Panel.of(lines, [[button(tr, CommonCode.MY_CARD), button(tr, CommonCode.MENU)]])
    looking = [button(tr, CommonCode.MY_CARD), button(tr, CommonCode.PASS_PHONE)]
    starting = [button(tr, CommonCode.START, primary=True), button(tr, CommonCode.MENU)]
    return Panel.of(lines, [looking, starting])


def paused(party: Party, tr: Translator) -> Panel:
    lines = [Line(tr("party-paused-title"), Style.TITLE), Line(tr("party-paused"))]
    resume = Button(tr("party-button-resume"), PartyCode.RESUME, primary=True)
    looking = [button(tr, CommonCode.MY_CARD)] if party.has_secrets else []
    return Panel.of(lines, [[resume], [*looking, button(tr, CommonCode.MENU)]])


def join_request_rows(party: Party, tr: Translator) -> list[Row]:
    rows: list[Row] = []
    for ticket, join_request in party.state.join_requests.items():
        name = join_request.member.name
        label = tr("party-button-let-in", name=name)
        if join_request.seat in party.state.seat_info and party.label_of(join_request.seat) != name:
            label = tr("party-button-let-in-as", name=name, seat=party.label_of(join_request.seat))
        refusal = Button(tr("party-button-turn-away"), with_argument(PartyCode.TURN_AWAY, ticket))
        rows.append((Button(label, with_argument(PartyCode.LET_IN, ticket)), refusal))
    return rows


def namesake_rows(party: Party, tr: Translator) -> list[Row]:
    unclaimed = party.unclaimed
    merges = [
        Button(
            tr("party-button-same-person", label=info.label, name=party.label_of(guest)),
            with_argument(PartyCode.SAME_PERSON, seat),
        )
        for seat, info in party.state.seat_info.items()
        if (guest := info.namesake) is not None and guest in unclaimed
    ]
    return in_rows(merges, 2)


def _menu(party: Party, tr: Translator) -> Panel:
    def entry(code: PartyCode) -> Button:
        return Button(tr(f"party-button-{code.name.lower().replace('_', '-')}"), code)

    entries = []
    if party.running:
        entries.append(entry(PartyCode.RESUME if party.state.paused else PartyCode.PAUSE))
    if party.phase is Phase.PLAYING:
        entries += party.presenter.menu(party.render_context(tr))
    if not party.over:
        entries += [entry(PartyCode.ADD), button(tr, CommonCode.REMOVE)]
    entries += [button(tr, CommonCode.RENAME), button(tr, CommonCode.ADD_MC)]
    if not party.over:
        if len(party.unclaimed) < len(party.seats):
            entries.append(entry(PartyCode.RELEASE))
        if party.has_secrets and party.timeline is not None and party.guests:
            entries.append(button(tr, CommonCode.PASS_PHONE))
        if party.may_deal_again:
            entries.append(entry(PartyCode.NEW_DEAL))
        entries.append(entry(PartyCode.END))
    lines = [Line(tr("party-menu"), Style.TITLE), Line(party.status(tr), Style.ASIDE)]
    return Panel.of(lines, [*in_rows(entries, 2), [button(tr, CommonCode.BACK)]])


def _hand_over(party: Party, tr: Translator) -> Panel | None:
    seat = party.next_guest
    if seat is None:
        return None
    name = party.label_of(seat)
    its_me = Button(
        tr("party-button-its-me", name=name), with_argument(PartyCode.LOOK, seat), primary=True
    )
    somebody_else = Button(tr("party-button-somebody-else"), PartyCode.WHO_LOOKS)
    return Panel.of(
        [
            Line(tr("party-hand-phone", name=name), Style.TITLE),
            Line(tr("party-hand-phone-how"), Style.ASIDE),
        ],
        [[its_me], [somebody_else, button(tr, CommonCode.BACK)]],
    )


def _question(party: Party, step: Step, tr: Translator) -> Panel:
    assert step.ask is not None
    rendering = party.render_context(tr)
    choices = (
        Button(party.presenter.name_move(rendering, play.move), f"{step.code}:{index}")
        for index, play in enumerate(step.ask.plays)
    )
    question = step.ask.question or tr("party-did-you-mean", count=len(step.ask.plays))
    return Panel.of(
        [Line(question, Style.TITLE), Line(party.status(tr), Style.ASIDE)],
        [*in_rows(choices, 1), [Button(tr("party-button-no"), CommonCode.BACK)]],
    )


def _choose(party: Party, tr: Translator, question: str, code: StrEnum, seats: list[Seat]) -> Panel:
    rows = [*_names(party, code, seats), (button(tr, CommonCode.BACK),)]
    return Panel.of([Line(tr(question), Style.TITLE if seats else Style.PLAIN)], rows)


def _prompt(
    tr: Translator, prompt: str, keyboard: Keyboard, viewer: str | None, rows: Iterable[Row] = ()
) -> Panel:
    how = [] if viewer else [Line(tr("party-reply-to-board"), Style.ASIDE)]
    field = Field(keyboard, tr("party-field-name"))
    return Panel.of([prompt, *how], [*rows, [button(tr, CommonCode.BACK)]], field)


def _names(party: Party, code: StrEnum, seats: list[Seat]) -> list[Row]:
    in_order = sorted(seats, key=lambda seat: fold(party.label_of(seat)))
    return in_rows(
        (Button(party.label_of(seat), with_argument(code, seat)) for seat in in_order), 3
    )
