"""The till's only screen, and what its buttons mean."""

from dataclasses import replace

from engine.bank import GIFTS, Entry, Kind
from engine.protocol import Seat
from engine.till import WIN
from messages.eurofamily import layout
from messages.eurofamily.drafts import BankScene, Draft, Step, may_take_income, play, step_of
from messages.intents import Go, Intent, Note, Say
from messages.panel import Line, Panel, Row
from messages.script import Speaker

STILL_OWES = "still_owes"
"""In the notes: the purchase whose question, "any bill left?", has been answered yes."""

_SPENDING = (Kind.BUY, Kind.PAY)


def customer(scene: BankScene, speaker: Speaker | None) -> Seat:
    """Whom an amount is for. Only a banker serves other people."""
    view, picked = scene.view, step_of(scene).by
    if speaker and not speaker.is_mc and speaker.seat in view.seats:
        return speaker.seat
    return picked if picked in view.seats else view.marker


def awaited(scene: BankScene, speaker: Speaker | None) -> Draft:
    """The move that an amount would complete."""
    step, seat = step_of(scene), customer(scene, speaker)
    return Draft(step.name if step.name in _SPENDING and step.by == seat else Kind.INCOME, seat)


def fifth_gift(scene: BankScene) -> Entry | None:
    """The purchase that has just filled a board, until its question is answered."""
    entry = next(iter(scene.history.events), None)
    if not isinstance(entry, Entry) or entry.kind is not Kind.BUY:
        return None
    asking = scene.view.gift_count(entry.seat) == GIFTS
    return entry if asking and scene.notes.get(STILL_OWES) != entry.number else None


def question(scene: BankScene, speaker: Speaker | None) -> str:
    if _asks_about_debts(scene, speaker):
        return scene.words("euro-ask-fifth-gift")
    draft = awaited(scene, speaker)
    return scene.words(f"euro-ask-{draft.name}", name=scene.labels[customer(scene, speaker)])


def _asks_about_debts(scene: BankScene, speaker: Speaker | None) -> Entry | None:
    purchase = None if step_of(scene).name else fifth_gift(scene)
    if purchase and (speaker is None or speaker.is_mc or speaker.seat == purchase.seat):
        return purchase
    return None


def board(scene: BankScene) -> Panel:
    words, viewer = scene.words, scene.viewer
    if purchase := _asks_about_debts(scene, viewer):
        answers = (
            Draft(WIN, purchase.seat).button(words("euro-button-i-win"), primary=True),
            Draft(Step.STILL_OWES, purchase.seat).button(words("euro-button-yes")),
        )
        lines = [*layout.heading(scene, purchase.seat), Line(question(scene, viewer))]
        return Panel.of(lines, [answers, layout.controls(scene)], calls=purchase.seat)

    draft, seat = awaited(scene, viewer), customer(scene, viewer)
    amounts = layout.amount_rows(scene, draft, draft.name)
    prompt, field = layout.ask_amount(scene, question(scene, viewer), amounts)
    lines = [*layout.heading(scene, seat), Line(prompt)]
    if draft.name in _SPENDING:
        rows = [*amounts, (layout.back(scene, Draft(Step.SEAT, seat)),), *_names(scene, draft)]
        return Panel.of(lines, rows, field, calls=seat)

    # These name no seat, so a quick hand finds the next player rather than the one just served.
    spend = [Draft(kind).button(words(f"euro-button-{kind}")) for kind in _SPENDING]
    rows = [(*spend, *layout.controls(scene)), *_names(scene, Draft(Step.SEAT)), *_claims(scene)]
    if not may_take_income(scene):
        return Panel.of([*lines[:-1], words("euro-banker-pays")], rows, calls=seat)
    return Panel.of(lines, [*amounts, *rows], field, calls=seat)


def _served(scene: BankScene) -> list[Seat]:
    viewer = scene.viewer
    return [s for s in scene.view.seats if viewer is None or viewer.is_mc or viewer.seat == s]


def _names(scene: BankScene, draft: Draft) -> list[Row]:
    buttons = [replace(draft, by=seat).button(scene.labels[seat]) for seat in _served(scene)]
    return layout.name_rows(buttons) if len(buttons) > 1 else []


def _claims(scene: BankScene) -> list[Row]:
    """A Joker can clear the last debt, and the till would never know."""
    words = scene.words
    return [
        (
            Draft(Step.SEAT, seat).button(f"🎁 {scene.labels[seat]}"),
            Draft(WIN, seat).button(
                words("euro-button-no-more-debts"),
                hint=words("euro-does-win", name=scene.labels[seat]),
            ),
        )
        for seat in _served(scene)
        if scene.view.gift_count(seat) == GIFTS
    ]


def tap(scene: BankScene, draft: Draft, speaker: Speaker) -> Intent | None:
    if draft.is_complete(scene.view):
        return play(scene, draft.as_move(), once=draft.cents is not None)
    if draft.name == Step.STILL_OWES:
        purchase = fifth_gift(scene)
        if purchase is None or purchase.seat != draft.by:
            return None
        name = scene.labels[purchase.seat]
        notes = {**scene.notes, STILL_OWES: purchase.number}
        answer = scene.words("euro-still-owes", name=name)
        return Note(notes, answer, mc_only=speaker.seat != purchase.seat)
    if draft.name not in (Step.SEAT, *_SPENDING):
        return None
    seat = draft.by or customer(scene, speaker)
    if draft.name == Kind.BUY and scene.view.gift_count(seat) == GIFTS:
        return Say(scene.words("euro-refused-all-gifts-bought", name=scene.labels[seat]))
    return Go(Draft(draft.name, seat).code, seat, any_version=True)
