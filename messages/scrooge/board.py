"""The live board: the last move, who is up, and the buttons on offer."""

from collections.abc import Iterator, Sequence

from engine.protocol import Move, Seat
from engine.scrooge import Act, Card, phases, targets
from messages.common import Common, button
from messages.panel import Button, Field, Keyboard, Line, Panel, Row, Style, in_rows
from messages.scrooge.cast import MAX_LISTED, Cast
from messages.scrooge.codes import Code, aimed_move, code, whole_number
from messages.scrooge.letters import by_letters
from messages.scrooge.narration import narrate
from messages.scrooge.notes import known_cards
from messages.scrooge.prompts import progress, prompt

MAX_GIFT_BUTTONS = 12


def live_board(cast: Cast) -> Panel:
    table = cast.table
    asked = prompt(cast)
    lines = [Line(str(news), Style.NEWS) for news in narrate(cast, cast.scene.history)]
    lines.append(Line(f"{progress(cast)} · {asked.headline}", Style.TITLE))
    if asked.detail:
        lines.append(Line(asked.lead_in or asked.detail))
    lines += (Line(text, Style.ASIDE) for text in _asides(cast))
    naming = Field(Keyboard.TEXT, cast.words("scrooge-name-field"))
    field = naming if isinstance(table.phase, phases.Showing) else None
    return Panel.of(lines, [*_choices(cast), _bottom_row(cast)], field, table.waiting_for)


def who_plays_a_card(cast: Cast) -> Panel:
    """Only a card that has been played for all to see takes its holder off the list."""
    table = cast.table
    seats = [seat for seat in table.seats if table.known.get(seat) not in table.spent]
    lines: list[Line | str] = [
        Line(cast.words("scrooge-whose-card"), Style.TITLE),
        cast.words("scrooge-whose-card-detail"),
    ]
    return Panel.of(lines, [*name_rows(cast, seats, Code.CARD), back_row(cast)])


def bobs_places(cast: Cast, seat: Seat) -> Panel:
    places = cast.table.places_for(seat)
    lines: list[Line | str] = [
        Line(cast.words("scrooge-place", name=cast.name(seat)), Style.TITLE),
        cast.words("scrooge-place-detail", first=places[0], last=places[-1]),
    ]
    buttons = (Button(str(place), code(Code.PLACE, place)) for place in places)
    return Panel.of(lines, [*in_rows(buttons, 6), back_row(cast)])


def name_rows(cast: Cast, seats: Sequence[Seat], *prefix: str | int) -> list[Row]:
    buttons = (Button(cast.name(seat), code(*prefix, seat)) for seat in cast.alphabetical(seats))
    return in_rows(buttons, 3)


def back_row(cast: Cast) -> Row:
    return (button(cast.words, Common.BACK),)


def _asides(cast: Cast) -> Iterator[str]:
    table = cast.table
    phase, gifts = table.phase, table.held.values()
    may_steal = isinstance(phase, phases.Turn | phases.FinalTurn)
    if may_steal and len(table.chain) > 1:
        links = [cast.name(seat) for seat in (*table.chain, phase.seat)]
        shown = links if len(links) <= MAX_LISTED else ["…", *links[1 - MAX_LISTED :]]
        yield cast.words("scrooge-chain", chain=" → ".join(shown))
    if isinstance(phase, phases.Showing) and not cast.bare(table.held[phase.seat].index):
        hint = "scrooge-name-hint" if cast.scene.viewer else "scrooge-name-hint-reply"
        yield cast.words(hint, name=cast.name(phase.seat))
    if frozen := [cast.where(gift) for gift in gifts if gift.frozen]:
        yield cast.words("scrooge-frozen-list", gifts=cast.some(frozen))
    if may_steal and (safe := [cast.where(g) for g in gifts if g.safe and not g.frozen]):
        yield cast.words("scrooge-safe-list", gifts=cast.some(safe))
    known = [
        f"{cast.name(seat)} ({cast.card(card)})"
        for seat, card in known_cards(cast.scene.notes, table).items()
        if card not in table.spent and table.declared != phases.Declared(seat, card)
    ]
    if known:
        yield cast.words("scrooge-known-list", cards=cast.some(known))


def _choices(cast: Cast) -> list[Row]:
    def answer(act: Act, *, primary: bool = True) -> Button:
        return Button(
            cast.words(f"scrooge-button-{act.replace('_', '-')}"), act.value, primary=primary
        )

    match cast.table.phase:
        case phases.Turn():
            return [(answer(Act.UNWRAP),), *_steals(cast)]
        case phases.FinalTurn():
            return [(answer(Act.KEEP),), *_steals(cast)]
        case phases.Showing():
            return [(answer(Act.DONE),)]
        case phases.Handover():
            return [(answer(Act.HAND_OVER),)]
        case phases.BellePause() | phases.LastCall():
            return [(button(cast.words, Common.HOLD), answer(Act.RESUME))]
        case phases.FredAwaits():
            return [(answer(Act.ACCEPT, primary=False), answer(Act.DECLINE, primary=False))]
        case phases.Declared(_, card):
            place = (Button(cast.words("scrooge-button-place"), Code.PLACE.value, primary=True),)
            cancel = (Button(cast.words("scrooge-button-cancel"), Code.CANCEL.value),)
            return [*([place] if card is Card.BOB else _aims(cast)), cancel]
        case _:
            return _aims(cast)


def _aims(cast: Cast) -> list[Row]:
    seats = targets(cast.table, aimed_move(cast.table))
    if len(seats) > MAX_GIFT_BUTTONS:
        return name_rows(cast, seats, Code.AIM)
    return _gift_rows(cast, seats, Code.AIM)


def _steals(cast: Cast) -> list[Row]:
    seats = targets(cast.table, Move(Act.STEAL, cast.table.waiting_for))
    if len(seats) <= MAX_GIFT_BUTTONS:
        return _gift_rows(cast, seats, Act.STEAL)
    groups = by_letters({seat: cast.name(seat) for seat in seats})
    tabs = [
        Button(
            span if at else cast.words("scrooge-button-steal", letters=span), code(Code.LETTERS, at)
        )
        for at, (span, _) in enumerate(groups)
    ]
    # The letters stay above an open group, so that a wrong guess costs one tap.
    step, _, argument = cast.scene.step.partition(":")
    opened = whole_number(argument) if step == Code.LETTERS else None
    members = groups[opened][1] if opened is not None and opened < len(groups) else ()
    return [*in_rows(tabs, 3), *_gift_rows(cast, members, Act.STEAL)]


def _gift_rows(cast: Cast, seats: Sequence[Seat], prefix: str) -> list[Row]:
    held = cast.table.held
    ordered = cast.alphabetical(seats)
    return in_rows((Button(cast.tag(held[seat]), code(prefix, seat)) for seat in ordered), 2)


def _bottom_row(cast: Cast) -> Row:
    words = cast.words
    play = (
        [Button(cast.words("scrooge-button-card"), Code.CARD.value)]
        if cast.table.rules.cards
        else []
    )
    undo, menu = button(words, Common.UNDO), button(words, Common.MENU)
    return (button(words, Common.MY_CARD), *play, undo, menu)
