"""The referee's boards. Every button is a legal move, or a step towards one."""

from collections.abc import Sequence
from dataclasses import replace

from engine.bank import Kind
from engine.protocol import Move
from messages.amounts import write_amount
from messages.eurofamily import layout, narration
from messages.eurofamily.drafts import (
    BankScene,
    Draft,
    Step,
    is_legal,
    may_take_income,
    play,
    rules_of,
    step_of,
)
from messages.intents import Go, Intent
from messages.panel import Button, Line, Panel, Row, in_rows
from messages.script import Speaker

_KINDS_UNDER: dict[str, tuple[Kind, ...]] = {
    Kind.CHANCE: (Kind.CHANCE,),
    Kind.BUY: (Kind.BUY,),
    Step.BILLS: (Kind.PAY,),
    Step.ATTACK: (Kind.MISHAP, Kind.PENALTY, Kind.SKIP, Kind.U_TURN),
    Kind.JOKER: (Kind.JOKER,),
    Kind.DISCARD: (Kind.DISCARD,),
    Kind.MISHAP: (Kind.MISHAP,),
}
_TURN_ROWS = ((Kind.CHANCE, Kind.BUY, Step.BILLS), (Step.ATTACK, Kind.JOKER, Kind.DISCARD))
READ_OFF_A_CARD = (Kind.INCOME, Kind.CHANCE, Kind.BUY, Kind.MISHAP)


def choices(scene: BankScene, step: Draft, legal: Sequence[Move] | None = None) -> list[Draft]:
    """The legal moves under a step, with no amount where it is still to be read off a card."""
    view = scene.view
    if legal is None:
        legal = rules_of(view).legal_moves(view, step.by or "")
    drafts = (Draft.of(move) for move in legal if move.name in _KINDS_UNDER.get(step.name, ()))
    return [
        replace(draft, cents=None) if draft.name in READ_OFF_A_CARD else draft
        for draft in drafts
        if step.target in (None, draft.target) and step.member in (None, draft.member)
    ]


def current_step(scene: BankScene) -> Draft | None:
    step = step_of(scene)
    return step if step.by == scene.view.marker and choices(scene, step) else None


def question(scene: BankScene) -> str:
    name = scene.labels[scene.view.marker]
    return scene.words.vary("euro-your-turn", scene.history.length, name=name)


def board(scene: BankScene) -> Panel:
    seat, viewer = scene.view.marker, scene.viewer
    heading = layout.heading(scene, seat)
    if viewer and not viewer.is_mc and viewer.seat != seat:
        return Panel.of([*heading, question(scene)], [layout.controls(scene)], calls=seat)
    step = current_step(scene)
    if step is None:
        return _turn(scene)
    values = {"name": scene.labels[seat], "target": narration.name_of(scene, step.target)}
    back = (layout.back(scene),)
    if step.name == Kind.CHANCE or (step.name in READ_OFF_A_CARD and step.member):
        asked = scene.words(f"euro-ask-{step.name}-amount", member=step.member or 0, **values)
        amounts = layout.amount_rows(
            scene, step, step.name, lambda priced: is_legal(scene.view, priced.as_move())
        )
        prompt, field = layout.ask_amount(scene, asked, amounts)
        return Panel.of([*heading, prompt], [*amounts, back], field, calls=seat)
    key = "target" if step.name == Step.ATTACK and step.target is None else step.name
    prompt = scene.words(f"euro-pick-{key}", **values)
    return Panel.of([*heading, prompt], [*_options(scene, step), back], calls=seat)


def _turn(scene: BankScene) -> Panel:
    words, seat = scene.words, scene.view.marker
    lines = [*layout.heading(scene, seat), Line(question(scene))]
    legal = rules_of(scene.view).legal_moves(scene.view, seat)
    rows = [
        tuple(
            _shortest_way(Draft(name, seat), found).button(words(f"euro-button-{name}"))
            for name in names
            if (found := choices(scene, Draft(name, seat), legal))
            and (name != Kind.CHANCE or may_take_income(scene))
        )
        for names in _TURN_ROWS
    ]
    rows.append(layout.controls(scene))
    if not may_take_income(scene):
        return Panel.of([*lines, words("euro-banker-pays")], rows, calls=seat)
    amounts = layout.amount_rows(scene, Draft(Kind.INCOME, seat), Kind.INCOME)
    prompt, field = layout.ask_amount(scene, words("euro-ask-income-amount"), amounts)
    return Panel.of([*lines, prompt], [*amounts, *rows], field, calls=seat)


def _shortest_way(step: Draft, found: list[Draft]) -> Draft:
    """Do not ask which opponent, or whose gift, when there is only one."""
    if len({draft.target for draft in found}) == 1:
        step = replace(step, target=found[0].target)
    return found[0] if step.name == Kind.BUY and len(found) == 1 else step


def _options(scene: BankScene, step: Draft) -> list[Row]:
    found = choices(scene, step)
    if step.name == Step.ATTACK and step.target is None:
        targets = dict.fromkeys(draft.target for draft in found if draft.target)
        return layout.name_rows([replace(step, target=t).button(scene.labels[t]) for t in targets])
    on_members = [_option(scene, draft) for draft in found if draft.member]
    in_corner = [_option(scene, draft) for draft in found if not draft.member]
    return [*in_rows(on_members, 5 if step.name == Kind.BUY else 2), *in_rows(in_corner, 2)]


def _option(scene: BankScene, draft: Draft) -> Button:
    entry = narration.as_entry(scene, draft.as_move())
    amount = write_amount(scene.words, entry.cents)
    key = f"euro-option-{narration.slug(draft.name)}"
    return draft.button(scene.words(key, member=draft.member or 0, amount=amount))


def tap(scene: BankScene, draft: Draft, speaker: Speaker) -> Intent | None:
    if draft.is_complete(scene.view):
        return play(scene, draft.as_move())
    return Go(draft.code, draft.by) if draft.name in _KINDS_UNDER and draft.by else None
