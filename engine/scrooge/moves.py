"""The names of the moves, their shapes in a record, and the reasons for refusing one."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from engine.protocol import END, JOIN, LEAVE, Move
from engine.scrooge.cards import Card


class Act(StrEnum):
    UNWRAP = "unwrap"
    DONE = "done"
    STEAL = "steal"
    KEEP = "keep"
    HAND_OVER = "hand_over"
    ACCEPT = "accept"
    DECLINE = "decline"
    TRADE = "trade"
    """A friendly swap, once the game is over."""

    SCROOGE = "scrooge"
    MARLEY = "marley"
    PAST = "past"
    PRESENT = "present"
    FUTURE = "future"
    BOB = "bob"
    TINY_TIM = "tiny_tim"
    FRED = "fred"
    BELLE = "belle"
    FEZZIWIG = "fezziwig"
    DECLARE = "declare"
    """Play my card, whichever it is. One that needs a target is shown, and waits for it.

    With a `card`, it plays that card or nothing.
    """
    LATE_MARLEY = "late_marley"
    """Add Marley to a steal that is still in dispute."""

    RESUME = "resume"
    JOIN = JOIN
    LEAVE = LEAVE
    PLAY_LAST = "play_last"
    PLAY_NEXT = "play_next"
    GIVE = "give"
    SET_STEALS = "set_steals"
    FREEZE = "freeze"
    THAW = "thaw"
    DROP_FINAL = "drop_final"
    END = END
    REVEAL = "reveal"


class ScroogeReason(StrEnum):
    OVER = "over"
    NOT_NOW = "not_now"
    NOT_YOUR_TURN = "not_your_turn"
    NOT_PLAYING = "not_playing"
    NO_GIFT = "no_gift"
    OWN_GIFT = "own_gift"
    FROZEN = "frozen"
    NOT_FROZEN = "not_frozen"
    SAFE = "safe"
    JUST_LOST = "just_lost"
    MUST_UNWRAP = "must_unwrap"
    NOT_OVER = "not_over"
    IN_DISPUTE = "in_dispute"
    BEING_SHOWN = "being_shown"
    NO_CARDS = "no_cards"
    NO_CARDS_IN_FINAL = "no_cards_in_final"
    CARD_SPENT = "card_spent"
    CARD_NOT_HELD = "card_not_held"
    CARD_NOT_NOW = "card_not_now"
    BANNED = "banned"
    BAD_PLACE = "bad_place"
    ALREADY_CALLED = "already_called"
    ALREADY_PLAYING = "already_playing"
    NOBODY_ELSE = "nobody_else"
    TOO_LATE = "too_late"
    FULL = "full"
    NO_SUCH_GIFT = "no_such_gift"
    NO_CHANGE = "no_change"


REPAIRS = frozenset({Act.GIVE, Act.SET_STEALS, Act.FREEZE, Act.THAW})
COMINGS_AND_GOINGS = frozenset({Act.JOIN, Act.LEAVE, Act.PLAY_LAST, Act.PLAY_NEXT})
ANY_TIME = REPAIRS | COMINGS_AND_GOINGS | {Act.DROP_FINAL, Act.END}
HOST_MOVES = ANY_TIME | {Act.RESUME, Act.REVEAL}
"""They have no `by`."""
CARD_SWAPS = frozenset({Act.PAST, Act.BELLE, Act.FEZZIWIG})
AIMED = CARD_SWAPS | {Act.STEAL, Act.TINY_TIM, Act.FRED}
"""A player's moves that have a `target`."""

MAX_STEALS = 999
_NUMBERS = {Act.BOB: ("place",), Act.SET_STEALS: ("gift", "steals")}
_CARDS = {card.value: card for card in Card if card.name in Act.__members__}
_CARDS[Act.LATE_MARLEY] = Card.MARLEY
_NAMES = frozenset(Act)


def card_of(move: Move) -> Card | None:
    """The card that this move names."""
    if move.name == Act.STEAL:
        return Card.MARLEY if move.details.get("marley") else None
    if move.name == Act.DECLARE and "card" in move.details:
        return Card(move.details["card"])
    return _CARDS.get(move.name)


def shape_fault(move: Move) -> str | None:
    if move.name not in _NAMES:
        return f"{move.name!r} is not a move of Scrooge"
    act = Act(move.name)
    if act not in HOST_MOVES and not isinstance(move.by, str):
        return f"'{act}' needs the name of a player in 'by'"
    has_target = act in AIMED or act in COMINGS_AND_GOINGS or act in (Act.GIVE, Act.TRADE)
    if has_target and not isinstance(move.target, str):
        return f"'{act}' needs the name of a player in 'target'"
    numbers = _NUMBERS.get(act, ("gift",) if act in REPAIRS else ())
    if act is Act.JOIN:
        numbers = ("place",) if "place" in move.details else ()
    if act in (Act.JOIN, Act.DECLARE) and not _names_a_card(move):
        return f"'{act}' needs the name of a card in 'card'"
    for key in numbers:
        if type(move.details.get(key)) is not int:
            return f"'{act}' needs a whole number in '{key}'"
    if act is Act.SET_STEALS and not 0 <= move.details["steals"] <= MAX_STEALS:
        return f"'steals' must be from 0 to {MAX_STEALS}"
    if act is Act.STEAL and not isinstance(move.details.get("marley", False), bool):
        return "'marley' must be true or false"
    return None


def _names_a_card(move: Move) -> bool:
    return move.details.get("card", Card.VILLAGER) in tuple(Card)


def for_record(moves: Sequence[Move]) -> list[Move]:
    """Leave out the steps that only a live game needs."""
    written: list[Move] = []
    last_steal = 0
    for move in moves:
        if move.name == Act.LATE_MARLEY:
            steal = written[last_steal]
            written[last_steal] = replace(steal, details={**steal.details, "marley": True})
        elif move.name not in (Act.DECLARE, Act.REVEAL):
            if move.name == Act.STEAL:
                last_steal = len(written)
            written.append(move)
    return written
