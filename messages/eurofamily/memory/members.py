"""What the five members of a family are called. A household may replace our names with its own."""

import re
from collections.abc import Mapping, Sequence

from engine.bank import GIFTS, MEMBERS
from messages.eurofamily.codes import BankContext
from messages.presenter_parts import Notes
from messages.text.names import fold
from messages.ui.purse import Face

MEMBER_NAMES = "members"
"""In the notes and in a record. In the notes, an empty name stands for our own."""
NUMBERS_ONLY = "members_unnamed"
"""In the notes of a record with no `members`, whose sentences therefore name none."""

_USUAL_FACES = (Face.MAN, Face.WOMAN, Face.BOY, Face.GIRL, Face.OLD_WOMAN)
_EMOJI = dict(zip(Face, "👨👩👦👧👵👴👶", strict=True))


def name(context: BankContext, member: int) -> str:
    """As it stands in a sentence: the son."""
    return _own_names(context.notes)[member - 1] or context.tr(f"euro-member-{member}")


def names(context: BankContext) -> list[str]:
    return [name(context, member) for member in MEMBERS]


def bare_name(context: BankContext, member: int) -> str:
    """With no article: son."""
    full = name(context, member)
    return re.sub(context.tr("euro-member-article"), "", full, flags=re.IGNORECASE) or full


def title(context: BankContext, member: int) -> str:
    bare = bare_name(context, member)
    return bare[0].upper() + bare[1:]


def label(context: BankContext, member: int) -> str:
    """👦 Son"""
    return f"{emoji(context, member)} {title(context, member)}"


def values(context: BankContext, member: int | None) -> dict[str, str | int]:
    """For a message. `$member` is 0 for none, and a refused move may give any number."""
    who = name(context, member) if member and member in MEMBERS else str(member or "")
    return {"member": member or 0, "who": who}


def face(context: BankContext, member: int) -> Face:
    own = _own_names(context.notes)[member - 1]
    return (_face_in(context, _words(own)) if own else None) or _USUAL_FACES[member - 1]


def have_names(notes: Notes) -> bool:
    return NUMBERS_ONLY not in notes


def called(context: BankContext, words: Sequence[str]) -> list[int]:
    """The one member whom a word such as "dad" fits, or nobody."""
    said = _face_in(context, words) if have_names(context.notes) else None
    fitting = [m for m in MEMBERS if said and _face_in(context, _words(name(context, m))) is said]
    return fitting if len(fitting) == 1 else []


def emoji(context: BankContext, member: int) -> str:
    return _EMOJI[face(context, member)]


def renamed(notes: Notes, new_names: Mapping[int, str]) -> Notes:
    own = _own_names(notes)
    return {**notes, MEMBER_NAMES: [new_names.get(member, own[member - 1]) for member in MEMBERS]}


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]+", fold(text))


def _face_in(context: BankContext, words: Sequence[str]) -> Face | None:
    said = f" {' '.join(words)} "
    # "Grand-père" has "père" in it, so the later faces are tried first.
    for each in reversed(Face):
        if any(f" {word} " in said for word in context.tr(f"euro-face-{each}").split(", ")):
            return each
    return None


def _own_names(notes: Notes) -> list[str]:
    return list(notes.get(MEMBER_NAMES, [""] * GIFTS))
