"""Behind the ⋯ button: correcting any earlier entry, statements, and forgetting amounts."""

from dataclasses import replace

from engine.bank import CANCEL, CORRECT, Entry, correcting_move
from engine.eurofamily import RefereeView
from engine.protocol import Move
from messages.eurofamily import ledger, narration
from messages.eurofamily.codes import BankCode, BankContext, BankStep, is_legal, objection, play
from messages.eurofamily.memory import box, learning
from messages.eurofamily.screens import layout
from messages.eurofamily.screens.symbols import SYMBOLS
from messages.intents import Intent, OpenStep, SetNotes
from messages.presenter_parts import Notes
from messages.text.amounts import write_amount
from messages.text.names import shorten
from messages.ui.panel import Answer, Button, Field, Keyboard, Line, Panel, Style, in_rows

SCREENS = (BankStep.ENTRIES, BankStep.ENTRY, BankStep.STATEMENT, BankStep.AMOUNTS)

_LATEST = 12
_PAGE = 40
_PAGES_IN_MENU = 6
_NAME_ON_BUTTON = 10


def menu(context: BankContext) -> list[Button]:
    """Older pages open from here, so that an old entry takes no more taps than a new one."""
    tr, view = context.tr, context.view
    buttons = []
    if view.journal.length and not view.over:
        buttons.append(BankCode(BankStep.ENTRIES).button(tr("euro-menu-correct")))
        for first in _page_starts(context)[::-1][:_PAGES_IN_MENU]:
            last = min(first + _PAGE - 1, view.journal.length - _LATEST)
            label = tr("euro-menu-correct-older", first=first, last=last)
            buttons.append(BankCode(BankStep.ENTRIES, entry=first).button(label))
    buttons.append(BankCode(BankStep.STATEMENT).button(tr("euro-menu-statement")))
    if context.notes.get(learning.AMOUNTS):
        buttons.append(BankCode(BankStep.AMOUNTS).button(tr("euro-menu-forget")))
    return buttons


def _page_starts(context: BankContext) -> range:
    return range(1, context.view.journal.length - _LATEST + 1, _PAGE)


def screen(context: BankContext, step: BankCode) -> Panel | None:
    if step.name == BankStep.STATEMENT:
        return _statement(context, step)
    if step.name == BankStep.AMOUNTS:
        return _amounts(context)
    if step.name == BankStep.FORGET:
        return _forget_all_question(context)
    if step.name not in SCREENS or context.view.over:
        return None
    entry = context.view.correctable(step.entry or 0) if step.name == BankStep.ENTRY else None
    if entry:
        return _correction(context, entry)
    return _entries(context, step.entry if step.name == BankStep.ENTRIES else None)


def _entries(context: BankContext, first: int | None) -> Panel:
    tr, journal = context.tr, context.view.journal
    last = journal.length if first is None else min(first + _PAGE - 1, journal.length)
    start = first or max(last - _LATEST + 1, 1)
    entries = (context.view.correctable(number) for number in range(last, start - 1, -1))
    buttons = [_entry_button(context, entry) for entry in entries if entry]
    turning = []
    if start > 1:
        older = BankCode(BankStep.ENTRIES, entry=max(start - _PAGE, 1))
        turning.append(older.button(tr("euro-button-older")))
    if last < journal.length:
        turning.append(BankCode(BankStep.ENTRIES, entry=last + 1).button(tr("euro-button-newer")))
    prompt = tr("euro-pick-entry" if buttons else "euro-no-entry")
    return Panel.of(
        [*layout.balances(context, None), prompt],
        [*in_rows(buttons, 2), (*turning, layout.back(context))],
        Field(Keyboard.TEXT, tr("euro-entry-field")),
    )


def _entry_button(context: BankContext, entry: Entry) -> Button:
    name = shorten(context.labels[entry.seat], _NAME_ON_BUTTON)
    amount = layout.amount_label(context, entry.kind, entry.cents) if entry.cents else ""
    symbol = "" if entry.change > 0 else SYMBOLS[entry.kind]
    label = " ".join(filter(None, (f"{entry.number}.", name, symbol, amount)))
    hint = f"{entry.number}. {narration.describe(context, entry)}"
    return BankCode(BankStep.ENTRY, entry=entry.number).button(label, hint=hint)


def _correction(context: BankContext, entry: Entry) -> Panel:
    tr, view = context.tr, context.view
    correction = BankCode(CORRECT, entry=entry.number)

    def offered(choice: BankCode) -> bool:
        if choice.cents == entry.cents or choice.target == entry.seat:
            return False
        return not isinstance(view, RefereeView) or is_legal(view, choice.as_move())

    amounts = layout.amount_rows(context, correction, entry.kind, offered) if entry.cents else []
    moved = {context.labels[seat]: replace(correction, target=seat) for seat in view.seats}
    names = [choice.button(name) for name, choice in moved.items() if offered(choice)]
    cancel = BankCode(CANCEL, entry=entry.number)
    refused = objection(view, cancel.as_move())
    last_row = [] if refused else [cancel.button(tr("euro-button-cancel-entry"))]
    why_not = tr("euro-cannot-cancel", why=narration.refusal(context, refused)) if refused else ""
    title = tr("euro-entry-title", number=entry.number, what=narration.describe(context, entry))
    field = Field(Keyboard.AMOUNT, tr("euro-correction-field", entry=title), key=correction.code)
    return Panel.of(
        [
            *layout.balances(context, None),
            Line(title, Style.NEWS),
            tr("euro-ask-correction" if entry.cents else "euro-ask-correction-seat"),
            *([Line(why_not, Style.ASIDE)] if why_not else []),
        ],
        [
            *amounts,
            *layout.name_rows(names),
            [*last_row, layout.back(context, BankCode(BankStep.ENTRIES))],
        ],
        field if entry.cents else None,
    )


def _statement(context: BankContext, step: BankCode) -> Panel:
    seats = list(context.view.balances)
    names = [
        BankCode(BankStep.STATEMENT, target=seat).button(context.labels[seat]) for seat in seats
    ]
    lines = ledger.statement(context, [step.target or seats[0]])
    return Panel.of(lines, [*layout.name_rows(names), (layout.back(context),)])


def _amounts(context: BankContext) -> Panel:
    tr = context.tr
    known = {
        cents for kind in learning.LEARNED_KINDS for cents in learning.learned(context.notes, kind)
    }
    buttons = [
        BankCode(BankStep.FORGET, cents=cents).button(f"✕ {write_amount(tr, cents)}")
        for cents in sorted(filter(None, known))
    ]
    last_row = [BankCode(BankStep.FORGET).button(tr("euro-button-forget-all"))] if buttons else []
    return Panel.of(
        [tr("euro-pick-forget" if buttons else "euro-nothing-learned")],
        [*in_rows(buttons, layout.AMOUNTS_PER_ROW), [*last_row, layout.back(context)]],
    )


def _forget_all_question(context: BankContext) -> Panel:
    yes = BankCode(BankStep.FORGET_ALL).button(
        context.tr("euro-button-forget-yes"), answer=Answer.YES
    )
    no = replace(layout.back(context), answer=Answer.NO)
    return Panel.of([context.tr("euro-ask-forget-all")], [[no, yes]])


def tap(context: BankContext, choice: BankCode) -> Intent | None:
    tr = context.tr
    if choice.name in SCREENS or choice == BankCode(BankStep.FORGET):
        return OpenStep(choice.code, private=True, any_version=True)
    if choice.name == BankStep.FORGET_ALL:
        notes = _forgetting(context, None)
        return SetNotes(
            notes, tr("euro-forgot-all"), mc_only=True, undo_label=tr("euro-button-forget-all")
        )
    if choice.name == BankStep.FORGET and choice.cents is not None:
        notes, amount = _forgetting(context, choice.cents), write_amount(tr, choice.cents)
        undo_label = tr("euro-undo-forget", amount=amount)
        return SetNotes(
            notes, tr("euro-forgot", amount=amount), mc_only=True, undo_label=undo_label
        )
    if choice.name in (CORRECT, CANCEL) and choice.is_complete(context.view):
        return play(context, replace(choice, by=None).as_move())
    return None


def _forgetting(context: BankContext, cents: int | None) -> Notes:
    return learning.forget(box.without_price(context, cents), cents)


def correction_for(context: BankContext, number: int, move: Move) -> Move | None:
    """The move that makes an entry read as `move`, if they differ only in seat or amount."""
    entry = context.view.correctable(number)
    if entry is None or move.name != entry.kind:
        return None
    meant = narration.as_entry(context, move)
    if (meant.member, meant.attacker) != (entry.member, entry.attacker):
        return None
    seat = None if meant.seat == entry.seat else meant.seat
    cents = None if meant.cents in (0, entry.cents) else meant.cents
    return correcting_move(context.view, number, seat=seat, cents=cents) if seat or cents else None
