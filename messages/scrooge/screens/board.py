"""The live board: the last move, who is up, and the buttons on offer."""

from collections.abc import Iterator, Mapping, Sequence

from engine.protocol import Move, Seat
from engine.scrooge import Act, Card, Gift, phases, targets
from messages.scrooge.codes import ScroogeCode, aimed_move, code
from messages.scrooge.narration import narrate
from messages.scrooge.notes import known_cards
from messages.scrooge.screens.prompts import progress, prompt, who_is_next
from messages.scrooge.wording import MAX_LISTED, Wording, gift_just_unwrapped
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Button, Field, Keyboard, Line, Panel, Row, Style, in_rows

# Telegram refuses a keyboard of about 10 kB, and the buttons' data need their share of that.
_BYTES_FOR_GIFT_LABELS = 3600
# With no showing, the hint on naming a gift takes room from the next player's turn.
_GIFTS_WITH_A_HINT = 3


def live_board(wording: Wording) -> Panel:
    table = wording.table
    asked = prompt(wording)
    lines = [Line(str(news), Style.NEWS) for news in narrate(wording, wording.context.history)]
    lines.append(Line(f"{progress(wording)} · {asked.headline}", Style.TITLE))
    if asked.detail:
        lines.append(Line(asked.lead_in or asked.detail))
    lines += (Line(text, Style.ASIDE) for text in _asides(wording))
    rows = [*_choices(wording), _bottom_row(wording)]
    return Panel.of(lines, rows, _naming_field(wording), table.waiting_for)


def _naming_field(wording: Wording) -> Field | None:
    table, tr = wording.table, wording.tr
    if table.has_showing:
        is_shown = isinstance(table.phase, phases.Showing)
        return Field(Keyboard.TEXT, tr("scrooge-name-field")) if is_shown else None
    newest = table.gifts[-1] if table.gifts else None
    if newest is None or not newest.in_play or wording.gift_name(newest.index):
        return None
    # With a key of its own, a name that is being typed outlives a steal.
    label = tr("scrooge-name-field-of", name=wording.name(newest.holder))
    return Field(Keyboard.TEXT, label, code("gift", newest.index))


def who_plays_a_card(wording: Wording) -> Panel:
    """Only a card that has been played for all to see takes its holder off the list."""
    table = wording.table
    seats = [seat for seat in table.seats if table.known.get(seat) not in table.spent]
    lines: list[Line | str] = [
        Line(wording.tr("scrooge-whose-card"), Style.TITLE),
        wording.tr("scrooge-whose-card-detail"),
    ]
    return Panel.of(lines, [*name_rows(wording, seats, ScroogeCode.CARD), back_row(wording)])


def bobs_places(wording: Wording, seat: Seat) -> Panel:
    places = wording.table.places_for(seat)
    lines: list[Line | str] = [
        Line(wording.tr("scrooge-place", name=wording.name(seat)), Style.TITLE),
        wording.tr("scrooge-place-detail", first=places[0], last=places[-1]),
    ]
    buttons = (Button(str(place), code(ScroogeCode.PLACE, place)) for place in places)
    return Panel.of(lines, [*in_rows(buttons, 6), back_row(wording)])


def name_rows(wording: Wording, seats: Sequence[Seat], *prefix: str | int) -> list[Row]:
    buttons = (
        Button(wording.name(seat), code(*prefix, seat)) for seat in wording.alphabetical(seats)
    )
    return in_rows(buttons, 3)


def gift_rows(wording: Wording, gifts: Mapping[str, Gift]) -> list[Row]:
    """One button for each code. The largest game's gifts all fit on one keyboard."""
    share = _BYTES_FOR_GIFT_LABELS // max(len(gifts), 1)
    buttons = (
        Button(
            wording.gift_button_label(gift, share),
            tap,
            search=f"{wording.name(gift.holder)} {wording.gift_name(gift.index)}".rstrip(),
        )
        for tap, gift in gifts.items()
    )
    return in_rows(buttons, 2)


def back_row(wording: Wording) -> Row:
    return (button(wording.tr, CommonCode.BACK),)


def _asides(wording: Wording) -> Iterator[str]:
    table = wording.table
    phase, gifts = table.phase, table.held.values()
    may_steal = isinstance(phase, phases.Turn | phases.FinalTurn)
    if may_steal and len(table.chain) > 1:
        links = [wording.name(seat) for seat in (*table.chain, phase.seat)]
        shown = links if len(links) <= MAX_LISTED else ["…", *links[1 - MAX_LISTED :]]
        yield wording.tr("scrooge-chain", chain=" → ".join(shown))
    if next_up := who_is_next(wording):
        yield next_up
    if (
        seconds := wording.context.options.get("turn_seconds")
    ) and not wording.context.clock_stopped:
        yield wording.tr("scrooge-turn-seconds", seconds=seconds)
    is_hinted = table.has_showing or len(table.gifts) <= _GIFTS_WITH_A_HINT
    if is_hinted and (new := gift_just_unwrapped(wording)) and not wording.gift_name(new.index):
        hint = "scrooge-name-hint" if wording.context.viewer else "scrooge-name-hint-reply"
        yield wording.tr(hint, name=wording.name(new.holder))
    if frozen := [wording.gift_with_holder(gift) for gift in gifts if gift.frozen]:
        yield wording.tr("scrooge-frozen-list", gifts=wording.short_list(frozen))
    if may_steal and (
        safe := [wording.gift_with_holder(g) for g in gifts if g.safe and not g.frozen]
    ):
        yield wording.tr("scrooge-safe-list", gifts=wording.short_list(safe))
    known = [
        f"{wording.name(seat)} ({wording.card(card)})"
        for seat, card in known_cards(wording.context.notes, table).items()
        if card not in table.spent and table.declared != phases.Declared(seat, card)
    ]
    if known:
        yield wording.tr("scrooge-known-list", cards=wording.short_list(known))


def _choices(wording: Wording) -> list[Row]:
    def answer(act: Act, *, primary: bool = True) -> Button:
        return Button(
            wording.tr(f"scrooge-button-{act.replace('_', '-')}"), act.value, primary=primary
        )

    match wording.table.phase:
        case phases.Turn():
            return [(answer(Act.UNWRAP),), *_steals(wording)]
        case phases.FinalTurn():
            return [(answer(Act.KEEP),), *_steals(wording)]
        case phases.Showing():
            return [(answer(Act.DONE),)]
        case phases.Handover():
            return [(answer(Act.HAND_OVER),)]
        case phases.BellePause() | phases.LastCall():
            return [(button(wording.tr, CommonCode.HOLD), answer(Act.RESUME))]
        case phases.FredAwaits():
            return [(answer(Act.ACCEPT, primary=False), answer(Act.DECLINE, primary=False))]
        case phases.Declared(_, card):
            place = (
                Button(wording.tr("scrooge-button-place"), ScroogeCode.PLACE.value, primary=True),
            )
            cancel = (Button(wording.tr("scrooge-button-cancel"), ScroogeCode.CANCEL.value),)
            return [*([place] if card is Card.BOB else _aims(wording)), cancel]
        case _:
            return _aims(wording)


def _aims(wording: Wording) -> list[Row]:
    seats = targets(wording.table, aimed_move(wording.table))
    return _gift_rows(wording, seats, ScroogeCode.AIM)


def _steals(wording: Wording) -> list[Row]:
    seats = targets(wording.table, Move(Act.STEAL, wording.table.waiting_for))
    return _gift_rows(wording, seats, Act.STEAL)


def _gift_rows(wording: Wording, seats: Sequence[Seat], prefix: str) -> list[Row]:
    held = wording.table.held
    return gift_rows(
        wording, {code(prefix, seat): held[seat] for seat in wording.alphabetical(seats)}
    )


def _bottom_row(wording: Wording) -> Row:
    tr = wording.tr
    play = (
        [Button(wording.tr("scrooge-button-card"), ScroogeCode.CARD.value)]
        if wording.table.rules.cards
        else []
    )
    undo, menu = button(tr, CommonCode.UNDO), button(tr, CommonCode.MENU)
    secret = [button(tr, CommonCode.MY_CARD)] if wording.table.upcoming is None else []
    return (*secret, *play, undo, menu)
