"""The party's own screens, which take the place of a game's board on one screen."""

from collections.abc import Iterable

from engine.protocol import Move, Seat
from host.party.codes import GameCode, HostCode, PartyCode
from host.party.party import Party
from host.party.state import Phase, Step
from host.party.views import photos
from messages.answers import sentences
from messages.text.names import fold
from messages.translator import Translator
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Answer, Button, Field, Keyboard, Line, Panel, Row, Style, in_rows

_YES_LABELS = {
    HostCode(PartyCode.END): "party-button-yes-end",
    HostCode(CommonCode.CANCEL): "party-button-yes-cancel",
}


def for_step(party: Party, step: Step, tr: Translator, viewer: str | None) -> Panel | None:
    """None when the step is a game's, or has nothing left to show."""
    if isinstance(step.code, GameCode):
        return None
    match step.code.name:
        case CommonCode.MENU if viewer and not party.is_mc(viewer):
            return _guest_menu(party, tr, viewer)
        case CommonCode.MENU:
            return _mc_menu(party, tr)
        case CommonCode.PASS_PHONE:
            return _hand_over(party, tr, viewer)
        case PartyCode.WHO_LOOKS:
            return _choose(party, tr, "party-who-looks", PartyCode.LOOK, party.guests)
        case CommonCode.REMOVE:
            return _choose(party, tr, "party-who-leaves", CommonCode.REMOVE, party.seats)
        case CommonCode.RELEASE:
            asked = "party-which-to-release" if party.claimed else "party-none-to-release"
            return _choose(party, tr, asked, CommonCode.RELEASE, party.claimed)
        case CommonCode.ADD_MC:
            others = [
                seat
                for seat in party.claimed
                if not all(map(party.is_mc, party.state.seat_info[seat].people))
            ]
            asked = "party-which-mc" if others else "party-no-mc-to-add"
            return _choose(party, tr, asked, CommonCode.ADD_MC, others)
        case CommonCode.RENAME if step.code.argument in party.labels:
            prompt = tr("party-new-name", name=party.label_of(step.code.argument))
            return _prompt(tr, prompt, Keyboard.TEXT, viewer)
        case CommonCode.RENAME:
            return _choose(party, tr, "party-who-to-rename", CommonCode.RENAME, party.seats)
        case PartyCode.ADD:
            returners = name_rows(party, PartyCode.ADD, party.leavers)
            prompt = tr("party-who-arrives", leavers=len(party.leavers))
            return _prompt(tr, prompt, Keyboard.NAMES, viewer, returners)
        case PartyCode.WHO_ARE_YOU:
            listed = name_rows(party, PartyCode.CLAIM, party.claimable)
            prompt = tr("party-who-are-you", listed=len(party.claimable))
            return _prompt(tr, prompt, Keyboard.TEXT, viewer, listed)
        case PartyCode.PHOTO:
            return photos.for_step(party, step.code.argument, tr, viewer)
        case PartyCode.ROOM:
            return _prompt(tr, tr("room-phrase-prompt"), Keyboard.TEXT, viewer)
        case PartyCode.ASK:
            return question(party, step, tr)
    return None


def question(party: Party, step: Step, tr: Translator) -> Panel:
    assert step.ask is not None
    plays = step.ask.plays
    no = Button(tr("party-button-no"), f"{step.code}:{Answer.NO}", answer=Answer.NO)
    usual = "" if step.ask.is_worded else tr("party-did-you-mean", count=len(plays))
    title = Line(sentences(step.ask.question, usual), Style.TITLE)
    if not plays:
        label = tr(_YES_LABELS.get(step.button or HostCode(PartyCode.ASK), "party-button-yes"))
        yes = Button(label, f"{step.code}:{Answer.YES}", primary=True, answer=Answer.YES)
        title, *details = (Line(text) for text in title.text.splitlines())
        return Panel.of([Line(title.text, Style.TITLE), *details], [[yes], [no]])
    choices = (
        Button(
            _name_moves(party, tr, (play.move, *play.then)),
            f"{step.code}:{number}",
            answer=Answer.YES if len(plays) == 1 else None,
        )
        for number, play in enumerate(plays)
    )
    return Panel.of([title, Line(party.status(tr), Style.ASIDE)], [*in_rows(choices, 1), [no]])


def party_button(tr: Translator, code: PartyCode, *, primary: bool = False) -> Button:
    label = tr(f"party-button-{code.name.lower().replace('_', '-')}")
    return Button(label, code.value, primary=primary)


def name_rows(party: Party, code: CommonCode | PartyCode, seats: list[Seat]) -> list[Row]:
    in_order = sorted(seats, key=lambda seat: fold(party.label_of(seat)))
    return in_rows(
        (Button(party.label_of(seat), str(HostCode(code, seat))) for seat in in_order), 3
    )


def _name_moves(party: Party, tr: Translator, moves: Iterable[Move]) -> str:
    rendering = party.render_context(tr)
    return " · ".join(party.presenter.name_move(rendering, move) for move in moves)


def _mc_menu(party: Party, tr: Translator) -> Panel:
    entries = []
    if party.running:
        entries.append(
            party_button(tr, PartyCode.RESUME if party.state.paused else PartyCode.PAUSE)
        )
    if party.phase is Phase.PLAYING:
        entries += party.presenter.menu(party.render_context(tr))
        entries += photos.menu_entries(party, tr)
    if not party.over:
        entries += [party_button(tr, PartyCode.ADD), button(tr, CommonCode.REMOVE)]
    if party.state.room.ear is not None:
        entries.append(Button(tr("room-button-phrase"), str(HostCode(PartyCode.ROOM, "phrase"))))
    entries += [button(tr, CommonCode.RENAME), button(tr, CommonCode.ADD_MC)]
    if not party.over:
        if party.claimed:
            entries.append(button(tr, CommonCode.RELEASE))
        if party.has_secrets and party.timeline is not None and party.guests:
            entries.append(button(tr, CommonCode.PASS_PHONE))
        if party.may_deal_again:
            entries.append(party_button(tr, PartyCode.NEW_DEAL))
        entries += [button(tr, CommonCode.EXPLAIN), party_button(tr, PartyCode.END)]
    lines = [Line(tr("party-menu"), Style.TITLE), Line(party.status(tr), Style.ASIDE)]
    return Panel.of(lines, [*in_rows(entries, 2), [button(tr, CommonCode.BACK)]])


def _guest_menu(party: Party, tr: Translator, viewer: str) -> Panel:
    mcs = tr.listing([party.name_of(mc, tr) for mc in party.mcs[:3]])
    lines = [
        Line(tr("party-you-are", name=party.name_of(viewer, tr)), Style.TITLE),
        Line(tr("party-guest-menu", mcs=mcs, count=len(party.mcs))),
    ]
    giving_up = [] if party.over else [party_button(tr, PartyCode.NOT_ME)]
    return Panel.of(
        lines,
        [
            [button(tr, CommonCode.EXPLAIN)],
            photos.menu_entries(party, tr, viewer),
            giving_up,
            [button(tr, CommonCode.BACK)],
        ],
    )


def _hand_over(party: Party, tr: Translator, viewer: str | None) -> Panel | None:
    seat = party.next_guest
    if seat is None:
        return None
    name, holds_it = party.label_of(seat), party.owner_of(seat) == viewer
    its_me = Button(
        tr("party-button-its-me", name=name), str(HostCode(PartyCode.LOOK, seat)), primary=True
    )
    somebody_else = Button(tr("party-button-somebody-else"), PartyCode.WHO_LOOKS)
    return Panel.of(
        [
            Line(
                tr("party-own-card-now" if holds_it else "party-hand-phone", name=name), Style.TITLE
            ),
            Line(tr("party-hand-phone-how"), Style.ASIDE),
        ],
        [[its_me], [somebody_else, button(tr, CommonCode.BACK)]],
    )


def _choose(
    party: Party, tr: Translator, asked: str, code: CommonCode | PartyCode, seats: list[Seat]
) -> Panel:
    rows = [*name_rows(party, code, seats), (button(tr, CommonCode.BACK),)]
    return Panel.of([Line(tr(asked), Style.TITLE if seats else Style.PLAIN)], rows)


def _prompt(
    tr: Translator, prompt: str, keyboard: Keyboard, viewer: str | None, rows: Iterable[Row] = ()
) -> Panel:
    how = [] if viewer else [Line(tr("party-reply-to-board"), Style.ASIDE)]
    field = Field(keyboard, tr("party-field-name"))
    return Panel.of([prompt, *how], [*rows, [button(tr, CommonCode.BACK)]], field)
