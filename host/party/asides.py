"""The application's own panels, which stand in for the board on one screen."""

from collections.abc import Iterable
from enum import StrEnum

from engine.protocol import Seat
from host.party.codes import Code, split, with_argument
from host.party.party import Party
from host.party.room import Phase, Step
from messages.common import Common, button
from messages.names import fold, shorten
from messages.panel import Button, Field, Keyboard, Line, Panel, Row, Style, in_rows
from messages.words import Words


def for_step(party: Party, step: Step, words: Words, viewer: str | None) -> Panel | None:
    """None when the step is a script's, or has nothing left to show."""
    name, argument = split(step.code)
    claimed = [seat for seat in party.seats if party.owner_of(seat)]
    match name:
        case Common.MENU:
            return _menu(party, words)
        case Common.PASS_PHONE:
            return _hand_over(party, words)
        case Code.WHO_LOOKS:
            return _choose(party, words, "party-who-looks", Code.LOOK, party.guests)
        case Common.REMOVE:
            return _choose(party, words, "party-who-leaves", Common.REMOVE, party.seats)
        case Code.RELEASE:
            return _choose(party, words, "party-which-to-release", Code.RELEASE, claimed)
        case Common.ADD_MC:
            others = [seat for seat in claimed if party.owner_of(seat) not in party.mcs]
            question = "party-which-mc" if others else "party-no-mc-to-add"
            return _choose(party, words, question, Common.ADD_MC, others)
        case Common.RENAME if argument in party.room.chairs:
            prompt = words("party-new-name", name=party.label_of(argument))
            return _prompt(words, prompt, Keyboard.TEXT, viewer)
        case Common.RENAME:
            return _choose(party, words, "party-who-to-rename", Common.RENAME, party.seats)
        case Code.ADD:
            returners = _names(party, Code.ADD, party.leavers)
            prompt = words("party-who-arrives", leavers=len(party.leavers))
            return _prompt(words, prompt, Keyboard.NAMES, viewer, returners)
        case Code.WHO_ARE_YOU:
            listed = _names(party, Code.CLAIM, party.unclaimed)
            prompt = words("party-who-are-you", listed=len(party.unclaimed))
            return _prompt(words, prompt, Keyboard.TEXT, viewer, listed)
        case Code.ASK:
            return _question(party, step, words)
    return None


def at_the_door(party: Party, words: Words, viewer: str) -> Panel:
    """What somebody who is not in the game sees on their own screen."""
    title = Line(party.script.title(words), Style.TITLE)
    if party.over:
        return Panel.of([title, words("party-over")])
    if any(knock.person == viewer for knock in party.room.knocks.values()):
        mcs = words.listing([party.name_of(mc, words) for mc in party.mcs[:3]])
        return Panel.of([title, words("party-knocked", mcs=mcs, count=len(party.mcs))])
    return Panel.of(
        [title, words("party-who-are-you", listed=len(party.unclaimed))],
        _names(party, Code.CLAIM, party.unclaimed),
        Field(Keyboard.TEXT, words("party-field-name")),
    )


def dealt(party: Party, words: Words, viewer: str | None) -> Panel:
    unseen = [party.label_of(seat) for seat in party.seats if not party.room.chairs[seat].seen]
    total = len(party.seats)
    lines = [
        Line(words("party-dealt-title"), Style.TITLE),
        Line(words("party-dealt-guests" if party.guests else "party-dealt")),
        Line(words("party-seen", seen=total - len(unseen), total=total), Style.NEWS),
    ]
    if 0 < len(unseen) < total:
        names = shorten(", ".join(unseen), 120)
        lines.append(Line(words("party-not-seen", names=names), Style.ASIDE))
    if viewer is not None and not party.is_mc(viewer):
        return Panel.of(lines, [[button(words, Common.MY_CARD), button(words, Common.MENU)]])
    looking = [button(words, Common.MY_CARD), button(words, Common.PASS_PHONE)]
    starting = [button(words, Common.START, primary=True), button(words, Common.MENU)]
    return Panel.of(lines, [looking, starting])


def paused(party: Party, words: Words) -> Panel:
    lines = [Line(words("party-paused-title"), Style.TITLE), Line(words("party-paused"))]
    resume = Button(words("party-button-resume"), Code.RESUME, primary=True)
    looking = [button(words, Common.MY_CARD)] if party.script.has_secrets else []
    return Panel.of(lines, [[resume], [*looking, button(words, Common.MENU)]])


def knock_rows(party: Party, words: Words) -> list[Row]:
    rows: list[Row] = []
    for ticket, knock in party.room.knocks.items():
        name = knock.member.name
        label = words("party-button-let-in", name=name)
        if knock.seat in party.room.chairs and party.label_of(knock.seat) != name:
            label = words("party-button-let-in-as", name=name, seat=party.label_of(knock.seat))
        refusal = Button(words("party-button-turn-away"), with_argument(Code.TURN_AWAY, ticket))
        rows.append((Button(label, with_argument(Code.LET_IN, ticket)), refusal))
    return rows


def namesake_rows(party: Party, words: Words) -> list[Row]:
    unclaimed = party.unclaimed
    merges = [
        Button(
            words("party-button-same-person", label=chair.label, name=party.label_of(guest)),
            with_argument(Code.SAME_PERSON, seat),
        )
        for seat, chair in party.room.chairs.items()
        if (guest := chair.namesake) is not None and guest in unclaimed
    ]
    return in_rows(merges, 2)


def _menu(party: Party, words: Words) -> Panel:
    def entry(code: Code) -> Button:
        return Button(words(f"party-button-{code.name.lower().replace('_', '-')}"), code)

    entries = []
    if party.running:
        entries.append(entry(Code.RESUME if party.room.paused else Code.PAUSE))
    if party.phase is Phase.PLAYING:
        entries += party.script.menu(party.scene(words))
    if not party.over:
        entries += [entry(Code.ADD), button(words, Common.REMOVE)]
    entries += [button(words, Common.RENAME), button(words, Common.ADD_MC)]
    if not party.over:
        if len(party.unclaimed) < len(party.seats):
            entries.append(entry(Code.RELEASE))
        if party.script.has_secrets and party.timeline is not None and party.guests:
            entries.append(button(words, Common.PASS_PHONE))
        if party.may_deal_again:
            entries.append(entry(Code.NEW_DEAL))
        entries.append(entry(Code.END))
    lines = [Line(words("party-menu"), Style.TITLE), Line(party.status(words), Style.ASIDE)]
    return Panel.of(lines, [*in_rows(entries, 2), [button(words, Common.BACK)]])


def _hand_over(party: Party, words: Words) -> Panel | None:
    seat = party.next_guest
    if seat is None:
        return None
    name = party.label_of(seat)
    its_me = Button(
        words("party-button-its-me", name=name), with_argument(Code.LOOK, seat), primary=True
    )
    somebody_else = Button(words("party-button-somebody-else"), Code.WHO_LOOKS)
    return Panel.of(
        [
            Line(words("party-hand-phone", name=name), Style.TITLE),
            Line(words("party-hand-phone-how"), Style.ASIDE),
        ],
        [[its_me], [somebody_else, button(words, Common.BACK)]],
    )


def _question(party: Party, step: Step, words: Words) -> Panel:
    assert step.ask is not None
    scene = party.scene(words)
    choices = (
        Button(party.script.name_move(scene, play.move), f"{step.code}:{index}")
        for index, play in enumerate(step.ask.plays)
    )
    question = step.ask.question or words("party-did-you-mean", count=len(step.ask.plays))
    return Panel.of(
        [Line(question, Style.TITLE), Line(party.status(words), Style.ASIDE)],
        [*in_rows(choices, 1), [Button(words("party-button-no"), Common.BACK)]],
    )


def _choose(party: Party, words: Words, question: str, code: StrEnum, seats: list[Seat]) -> Panel:
    rows = [*_names(party, code, seats), (button(words, Common.BACK),)]
    return Panel.of([Line(words(question), Style.TITLE if seats else Style.PLAIN)], rows)


def _prompt(
    words: Words, prompt: str, keyboard: Keyboard, viewer: str | None, rows: Iterable[Row] = ()
) -> Panel:
    how = [] if viewer else [Line(words("party-reply-to-board"), Style.ASIDE)]
    field = Field(keyboard, words("party-field-name"))
    return Panel.of([prompt, *how], [*rows, [button(words, Common.BACK)]], field)


def _names(party: Party, code: StrEnum, seats: list[Seat]) -> list[Row]:
    in_order = sorted(seats, key=lambda seat: fold(party.label_of(seat)))
    return in_rows(
        (Button(party.label_of(seat), with_argument(code, seat)) for seat in in_order), 3
    )
