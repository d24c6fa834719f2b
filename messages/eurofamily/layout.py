"""What every board is made of: the balances, the last sum, and amounts in their places."""

from collections.abc import Callable
from dataclasses import replace

from engine.bank import GIFTS, Kind
from engine.eurofamily import RefereeView
from engine.protocol import Seat
from messages.amounts import write_amount, write_figure
from messages.common import Common, button
from messages.eurofamily import learning, narration
from messages.eurofamily.drafts import BankScene, Draft, Step
from messages.panel import Button, Field, Keyboard, Line, Row, Style, in_rows

AMOUNTS_PER_ROW = 4
SYMBOLS = {
    Kind.INCOME: "💶",
    Kind.CHANCE: "🍀",
    Kind.BUY: "🎁",
    Kind.PAY: "🧾",
    Kind.MISHAP: "⚡",
    Kind.PENALTY: "🟥",
    Kind.SKIP: "⏭",
    Kind.U_TURN: "🔄",
    Kind.JOKER: "🃏",
}
_NO_GIFT = "▫"


def balances(scene: BankScene, marked: Seat | None) -> list[Line]:
    view = scene.view
    names = {
        seat: scene.labels[seat].upper() if seat == marked else scene.labels[seat]
        for seat in view.balances
    }
    amounts = {seat: write_amount(scene.words, cents) for seat, cents in view.balances.items()}
    name_width, amount_width = (max(map(len, texts.values())) for texts in (names, amounts))
    lines = []
    for seat, name in names.items():
        figures = f"{name:<{name_width}}  {amounts[seat]:>{amount_width}}  {_gifts(scene, seat)}"
        text = f"{'▶' if seat == marked else ' '} {figures}  {badge(scene, seat)}"
        lines.append(Line(text.rstrip(), Style.FIGURES))
    return lines


def heading(scene: BankScene, marked: Seat | None) -> list[Line]:
    """The balances, then what has just happened."""
    news = narration.news(scene, scene.history.events)
    return balances(scene, marked) + [Line(text, Style.NEWS) for text in news]


def _gifts(scene: BankScene, seat: Seat) -> str:
    view = scene.view
    if not isinstance(view, RefereeView):
        return (SYMBOLS[Kind.BUY] * view.gift_count(seat)).ljust(GIFTS, _NO_GIFT)
    family = view.family(seat)
    shown: dict[int | None, str] = {}
    for kind, members in (
        (Kind.BUY, family.gifts),
        (Kind.MISHAP, family.cards),
        (Kind.JOKER, family.jokers),
    ):
        shown.update(dict.fromkeys(members, SYMBOLS[kind]))
    return "".join(shown.get(member + 1, _NO_GIFT) for member in range(GIFTS))


def badge(scene: BankScene, seat: Seat) -> str:
    """What there is to add to a seat's money and gifts."""
    view = scene.view
    if seat == view.winner:
        return "🏆"
    if seat not in view.seats:
        return "💤"
    if not isinstance(view, RefereeView):
        return ""
    family = view.family(seat)
    corner = SYMBOLS[family.corner.kind] if family.corner else ""
    if not family.owes:
        return corner
    owes = scene.words("euro-owes", amount=write_amount(scene.words, family.owes))
    return f"{corner} {owes}".strip()


def amount_rows(
    scene: BankScene,
    draft: Draft,
    kind: str,
    allowed: Callable[[Draft], bool] = lambda _: True,
) -> list[Row]:
    """A button for each known amount. A gap holds the place of one that is not on offer."""
    gap = Draft(Step.GAP).button("·", hint=scene.words("euro-gap"))
    buttons = []
    for cents in learning.on_offer(scene.notes, kind):
        priced = replace(draft, cents=cents)
        offered = cents is not None and allowed(priced)
        buttons.append(priced.button(amount_label(scene, kind, cents or 0)) if offered else gap)
    while buttons and buttons[-1] is gap:
        buttons.pop()
    return in_rows(buttons, AMOUNTS_PER_ROW)


def amount_label(scene: BankScene, kind: str, cents: int) -> str:
    if kind in (Kind.INCOME, Kind.CHANCE):
        return "+" + write_figure(scene.words, cents)
    return write_amount(scene.words, cents)


def name_rows(buttons: list[Button]) -> list[Row]:
    return in_rows(buttons, 3 if len(buttons) > 4 else 4)


def controls(scene: BankScene) -> Row:
    return button(scene.words, Common.UNDO), button(scene.words, Common.MENU)


def back(scene: BankScene, to: Draft | None = None) -> Button:
    plain = button(scene.words, Common.BACK)
    return plain if to is None else to.button(plain.label)


def ask_amount(scene: BankScene, question: str, rows: list[Row]) -> tuple[str, Field]:
    """The prompt, which says how to answer, and the field that goes with it."""
    how = "tap-or-type" if rows else "type"
    return f"{question} {scene.words(f'euro-how-{how}')}", Field(Keyboard.AMOUNT, question)
