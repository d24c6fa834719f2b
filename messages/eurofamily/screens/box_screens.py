"""Behind the ⋯ button: seeing, correcting and erasing the box, and naming its members."""

import re
from dataclasses import replace

from engine.bank import GIFTS, MEMBERS
from messages.eurofamily.codes import BankCode, BankContext, BankStep
from messages.eurofamily.memory import box, families, members
from messages.eurofamily.memory.families import FamilyName
from messages.eurofamily.screens import layout, presents
from messages.intents import Intent, OpenStep, Popup, SetNotes
from messages.lists import read_entries, read_name
from messages.lists.contacts import has_contact
from messages.presenter_parts import Notes
from messages.text.amounts import Amount, Problem, explain, read_amount, write_amount
from messages.text.names import MAX_LABEL, clean_text, name_key, words_of
from messages.text.teams import team_members
from messages.ui.panel import Field, Keyboard, Line, Panel, Style, in_rows

_SCREENS = (BankStep.BOX, BankStep.MISHAPS, BankStep.MEMBERS)
_HOME = BankCode(BankStep.BOX)
# A comma between two figures belongs to an amount.
_BEFORE_A_PRICE = re.compile(r"[\s:;,=]+(?<![0-9],)(?=[€0-9])")
_LONGEST_ANSWER = 200


def screen(context: BankContext, step: BankCode) -> Panel | None:
    family, member = _place(step)
    if step.name == BankStep.MEMBERS:
        return _member(context, member) if member else _members(context)
    if step.name == BankStep.MISHAPS:
        return _mishaps(context)
    if step.name != BankStep.BOX:
        return None
    if family is None:
        return _whole_box(context)
    return _present(context, family, member) if member else _family(context, family)


def _place(code: BankCode) -> tuple[FamilyName | None, int | None]:
    return families.BY_NUMBER.get(code.entry), code.member if code.member in MEMBERS else None


def _whole_box(context: BankContext) -> Panel:
    tr, known = context.tr, box.known(context.notes)
    lines = [Line(tr("euro-box-title"), Style.TITLE)]
    for family in FamilyName:
        cards = {member: known.present(family, member) for member in MEMBERS}
        listed = [
            presents.present_label(context, member, present)
            for member, present in cards.items()
            if present != box.Present()
        ]
        if listed:
            lines.append(Line(f"{families.label(tr, family)} — {', '.join(listed)}"))
    if mishaps := _mishap_labels(context).values():
        lines.append(Line(f"{tr('euro-button-mishaps')} — {', '.join(mishaps)}"))
    lines.append(Line(tr("euro-box-help" if known.as_json() else "euro-box-empty"), Style.ASIDE))
    buttons = [
        replace(_HOME, entry=family.number).button(
            families.label(tr, family), picture=families.crest(tr, family)
        )
        for family in FamilyName
    ]
    buttons.append(BankCode(BankStep.MISHAPS).button(tr("euro-button-mishaps")))
    buttons.append(BankCode(BankStep.MEMBERS).button(tr("euro-button-members")))
    erase = [BankCode(BankStep.FORGET).button(tr("euro-button-erase-box"))]
    last_row = [*(erase if known.as_json() else []), layout.back(context)]
    return Panel.of(lines, [*in_rows(buttons, 2), last_row])


def _family(context: BankContext, family: FamilyName) -> Panel:
    known = box.known(context.notes)
    buttons = [
        replace(_HOME, entry=family.number, member=member).button(
            presents.present_label(context, member, known.present(family, member))
        )
        for member in MEMBERS
    ]
    return Panel.of(
        [Line(families.label(context.tr, family), Style.TITLE), context.tr("euro-pick-present")],
        [*in_rows(buttons, 1), (layout.back(context, _HOME),)],
    )


def _present(context: BankContext, family: FamilyName, member: int) -> Panel:
    tr, present = context.tr, box.known(context.notes).present(family, member)
    title = f"{families.label(tr, family)} — {presents.present_label(context, member, present)}"
    erase = BankCode(BankStep.ERASE, member=member, entry=family.number)
    row = [erase.button(tr("euro-button-erase-present"))] if present != box.Present() else []
    return Panel.of(
        [Line(title, Style.TITLE), tr("euro-ask-present")],
        [[*row, layout.back(context, replace(_HOME, entry=family.number))]],
        Field(Keyboard.TEXT, tr("euro-present-field")),
    )


def _mishap_labels(context: BankContext) -> dict[BankCode, str]:
    """Under the code that erases each."""
    known = box.known(context.notes)
    return {
        BankCode(BankStep.ERASE, member=member, cents=cents): (
            f"{members.label(context, member)} · {write_amount(context.tr, cents)}"
        )
        for member in MEMBERS
        for cents in known.mishaps_on(member)
    }


def _mishaps(context: BankContext) -> Panel:
    buttons = [code.button(f"✕ {label}") for code, label in _mishap_labels(context).items()]
    prompt = context.tr("euro-pick-known-mishap" if buttons else "euro-no-known-mishap")
    return Panel.of([prompt], [*in_rows(buttons, 2), (layout.back(context, _HOME),)])


def _members(context: BankContext) -> Panel:
    tr = context.tr
    buttons = [
        BankCode(BankStep.MEMBERS, member=m).button(members.label(context, m)) for m in MEMBERS
    ]
    usual = BankCode(BankStep.USUAL_NAMES).button(tr("euro-button-usual-names"))
    has_own = any(context.notes.get(members.MEMBER_NAMES, ()))
    return Panel.of(
        [Line(", ".join(members.names(context)), Style.TITLE), tr("euro-ask-members")],
        [*in_rows(buttons, 3), [*([usual] if has_own else []), layout.back(context, _HOME)]],
        Field(Keyboard.TEXT, tr("euro-members-field")),
    )


def _member(context: BankContext, member: int) -> Panel:
    asked = context.tr("euro-ask-member", who=members.name(context, member))
    back = layout.back(context, BankCode(BankStep.MEMBERS))
    return Panel.of([asked], [(back,)], Field(Keyboard.TEXT, asked))


def tap(context: BankContext, choice: BankCode) -> Intent | None:
    family, member = _place(choice)
    if choice.name in _SCREENS:
        return OpenStep(choice.code, private=True, any_version=True)
    if choice.name == BankStep.USUAL_NAMES:
        notes = members.renamed(context.notes, dict.fromkeys(MEMBERS, ""))
        return _change(context, notes, BankCode(BankStep.MEMBERS))
    if choice.name != BankStep.ERASE or member is None:
        return None
    if family:
        notes = box.with_present(context, family, member, box.Present())
        return _change(context, notes, replace(_HOME, entry=family.number))
    notes = box.without_mishap(context, member, choice.cents or 0)
    return _change(context, notes, BankCode(BankStep.MISHAPS))


def read_field(context: BankContext, step: BankCode, text: str) -> Intent | None:
    """None unless one of these screens is asking for text, and this may be its answer."""
    family, member = _place(step)
    if _is_about_a_player(context, text):
        return None
    if step.name == BankStep.BOX and family and member:
        return _read_present(context, family, member, clean_text(text, _LONGEST_ANSWER))
    if step.name != BankStep.MEMBERS:
        return None
    if member:
        return _rename(context, {member: read_name(text)})
    listed = read_entries(text)
    listed = listed if len(listed) > 1 else read_entries(",".join(text.split()))
    if len(listed) != GIFTS:
        return Popup(context.tr("euro-members-need-five", count=len(listed)))
    return _rename(context, dict(zip(MEMBERS, listed, strict=True)))


def _is_about_a_player(context: BankContext, text: str) -> bool:
    """ "Tom +100" is a move, even if the MC has left one of these screens open."""
    first, *rest = words_of(text) or [""]
    players = (name for label in context.labels.values() for name in team_members(label))
    has_figure = any(word.isdecimal() for word in rest) and not has_contact(text)
    return has_figure and any([first] == words_of(name)[:1] for name in players)


def _read_present(context: BankContext, family: FamilyName, member: int, text: str) -> Intent:
    """A name, a price, or a name and then a price."""
    cuts = [(0, 0), *(gap.span() for gap in _BEFORE_A_PRICE.finditer(text))]
    readings = ((text[:start], read_amount(text[end:])) for start, end in cuts)
    priced = (reading for reading in readings if reading[1] is not Problem.UNREADABLE)
    name, amount = next(priced, (text, Problem.UNREADABLE))
    name = clean_text(name, MAX_LABEL) if _has_letters(name) else ""
    if isinstance(amount, Amount):
        # The box shows what was read, and no money moves, so the likelier reading will do.
        name = name or box.known(context.notes).present(family, member).name
        notes = box.with_present(context, family, member, box.Present(name, amount.readings[0]))
    elif name and amount is Problem.UNREADABLE:
        notes = box.with_name(context, family, member, name)
    else:
        return Popup(explain(context.tr, amount))
    return _change(context, notes, replace(_HOME, entry=family.number))


def _rename(context: BankContext, names: dict[int, str]) -> Intent:
    after = replace(context, notes=members.renamed(context.notes, names))
    distinct = {name_key(members.bare_name(after, member)) for member in MEMBERS}
    if len(distinct) < GIFTS or not all(map(_has_letters, names.values())):
        return Popup(context.tr("euro-members-must-differ"))
    return _change(context, after.notes, BankCode(BankStep.MEMBERS))


def _has_letters(text: str) -> bool:
    return any(character.isalpha() for character in text)


def _change(context: BankContext, notes: Notes, then: BankCode) -> SetNotes:
    return SetNotes(notes, mc_only=True, undo_label=context.tr("euro-undo-box"), step=then.code)
