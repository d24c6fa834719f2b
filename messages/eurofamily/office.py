"""Behind the ⋯ button: correcting any earlier entry, statements, and forgetting amounts."""

from dataclasses import replace

from engine.bank import CANCEL, CORRECT, Entry
from engine.eurofamily import RefereeView
from messages.amounts import write_amount
from messages.eurofamily import layout, learning, ledger, narration
from messages.eurofamily.drafts import BankScene, Draft, Step, is_legal, play
from messages.intents import Go, Intent, Note
from messages.names import shorten
from messages.panel import Button, Field, Keyboard, Line, Panel, Style, in_rows

SCREENS = (Step.ENTRIES, Step.ENTRY, Step.STATEMENT, Step.AMOUNTS)

_LATEST = 12
_PAGE = 40
_PAGES_IN_MENU = 6
_NAME_ON_BUTTON = 10


def menu(scene: BankScene) -> list[Button]:
    """Older pages open from here, so that an old entry takes no more taps than a new one."""
    words, view = scene.words, scene.view
    buttons = []
    if view.journal.length and not view.over:
        buttons.append(Draft(Step.ENTRIES).button(words("euro-menu-correct")))
        for first in _page_starts(scene)[::-1][:_PAGES_IN_MENU]:
            last = min(first + _PAGE - 1, view.journal.length - _LATEST)
            label = words("euro-menu-correct-older", first=first, last=last)
            buttons.append(Draft(Step.ENTRIES, entry=first).button(label))
    buttons.append(Draft(Step.STATEMENT).button(words("euro-menu-statement")))
    if scene.notes.get(learning.AMOUNTS):
        buttons.append(Draft(Step.AMOUNTS).button(words("euro-menu-forget")))
    return buttons


def _page_starts(scene: BankScene) -> range:
    return range(1, scene.view.journal.length - _LATEST + 1, _PAGE)


def screen(scene: BankScene, step: Draft) -> Panel | None:
    if step.name == Step.STATEMENT:
        return _statement(scene, step)
    if step.name == Step.AMOUNTS:
        return _amounts(scene)
    if step.name not in SCREENS or scene.view.over:
        return None
    entry = scene.view.correctable(step.entry or 0) if step.name == Step.ENTRY else None
    if entry:
        return _correction(scene, entry)
    return _entries(scene, step.entry if step.name == Step.ENTRIES else None)


def _entries(scene: BankScene, first: int | None) -> Panel:
    words, journal = scene.words, scene.view.journal
    last = journal.length if first is None else min(first + _PAGE - 1, journal.length)
    start = first or max(last - _LATEST + 1, 1)
    entries = (journal.get(number) for number in range(last, start - 1, -1))
    buttons = [_entry_button(scene, entry) for entry in entries if entry and not entry.paid_in]
    turning = []
    if start > 1:
        older = Draft(Step.ENTRIES, entry=max(start - _PAGE, 1))
        turning.append(older.button(words("euro-button-older")))
    if last < journal.length:
        turning.append(Draft(Step.ENTRIES, entry=last + 1).button(words("euro-button-newer")))
    prompt = words("euro-pick-entry" if buttons else "euro-no-entry")
    return Panel.of(
        [*layout.balances(scene, None), prompt],
        [*in_rows(buttons, 2), (*turning, layout.back(scene))],
        Field(Keyboard.TEXT, words("euro-entry-field")),
    )


def _entry_button(scene: BankScene, entry: Entry) -> Button:
    name = shorten(scene.labels[entry.seat], _NAME_ON_BUTTON)
    amount = layout.amount_label(scene, entry.kind, entry.cents) if entry.cents else ""
    symbol = "" if entry.change > 0 else layout.SYMBOLS[entry.kind]
    label = " ".join(filter(None, (f"{entry.number}.", name, symbol, amount)))
    hint = f"{entry.number}. {narration.describe(scene, entry)}"
    return Draft(Step.ENTRY, entry=entry.number).button(label, hint=hint)


def _correction(scene: BankScene, entry: Entry) -> Panel:
    words, view = scene.words, scene.view
    correction = Draft(CORRECT, entry=entry.number)

    def offered(draft: Draft) -> bool:
        if draft.cents == entry.cents or draft.target == entry.seat:
            return False
        return not isinstance(view, RefereeView) or is_legal(view, draft.as_move())

    amounts = layout.amount_rows(scene, correction, entry.kind, offered) if entry.cents else []
    moved = {scene.labels[seat]: replace(correction, target=seat) for seat in view.seats}
    names = [draft.button(name) for name, draft in moved.items() if offered(draft)]
    cancel = Draft(CANCEL, entry=entry.number)
    last_row = [cancel.button(words("euro-button-cancel-entry"))] if offered(cancel) else []
    title = words("euro-entry-title", number=entry.number, what=narration.describe(scene, entry))
    return Panel.of(
        [
            *layout.balances(scene, None),
            Line(title, Style.NEWS),
            words("euro-ask-correction" if entry.cents else "euro-ask-correction-seat"),
        ],
        [*amounts, *layout.name_rows(names), [*last_row, layout.back(scene, Draft(Step.ENTRIES))]],
        Field(Keyboard.AMOUNT, words("euro-correction-field")) if entry.cents else None,
    )


def _statement(scene: BankScene, step: Draft) -> Panel:
    seats = list(scene.view.balances)
    names = [Draft(Step.STATEMENT, target=seat).button(scene.labels[seat]) for seat in seats]
    lines = ledger.statement(scene, [step.target or seats[0]])
    return Panel.of(lines, [*layout.name_rows(names), (layout.back(scene),)])


def _amounts(scene: BankScene) -> Panel:
    words = scene.words
    known = {cents for kind in learning.SHELVES for cents in learning.learned(scene.notes, kind)}
    buttons = [
        Draft(Step.FORGET, cents=cents).button(f"✕ {write_amount(words, cents)}")
        for cents in sorted(filter(None, known))
    ]
    last_row = [Draft(Step.FORGET).button(words("euro-button-forget-all"))] if buttons else []
    return Panel.of(
        [words("euro-pick-forget" if buttons else "euro-nothing-learned")],
        [*in_rows(buttons, layout.AMOUNTS_PER_ROW), [*last_row, layout.back(scene)]],
    )


def tap(scene: BankScene, draft: Draft) -> Intent | None:
    if draft.name in SCREENS:
        return Go(draft.code, private=True, any_version=True)
    if draft.name == Step.FORGET:
        amount = write_amount(scene.words, draft.cents or 0)
        key = "euro-forgot-all" if draft.cents is None else "euro-forgot"
        notes = learning.forget(scene.notes, draft.cents)
        return Note(notes, scene.words(key, amount=amount), mc_only=True)
    if draft.name in (CORRECT, CANCEL) and draft.is_complete(scene.view):
        return play(scene, replace(draft, by=None).as_move())
    return None
