"""A move in a few words: on a button, in a refusal, and when it is undone."""

from collections.abc import Sequence

from engine.protocol import Event, Move, Refused, Seat
from engine.scrooge import Act, Card, ScroogeReason, events
from engine.scrooge.moves import card_of
from messages.presenter import UndoText
from messages.scrooge.wording import Wording, card_key


def name_move(wording: Wording, move: Move) -> str:
    card = card_of(move)
    if card is None or card is Card.FRED:
        return _label(wording, move.name, move.by, move.target)
    return _card_label(wording, card, move.by, move.target)


def refusal(wording: Wording, move: Move, refused: Refused) -> str:
    reason, table = refused.reason, wording.table
    if reason in (ScroogeReason.CARD_NOT_NOW, ScroogeReason.BANNED):
        return wording.tr(f"scrooge-not-now-{card_key(refused.details['card'])}")
    if reason in (ScroogeReason.NOT_NOW, ScroogeReason.NOT_YOUR_TURN):
        if table.waiting_for is None:
            return wording.tr("scrooge-refused-over" if table.over else "scrooge-refused-pause")
        return wording.tr(
            f"scrooge-refused-{reason.replace('_', '-')}", name=wording.name(table.waiting_for)
        )
    seat = refused.details.get("seat", move.by)
    gift = table.held.get(seat)
    return wording.tr(
        f"scrooge-refused-{reason.replace('_', '-')}",
        name=wording.name(seat),
        gift=wording.holders_gift(gift.index, seat) if gift else "",
    )


def undoing(wording: Wording, undone: Sequence[Event]) -> UndoText:
    taken = next((event for event in undone if isinstance(event, events.Taken)), None)
    hand_back = [sentence for event in undone if (sentence := _hand_back(wording, event))]
    match undone[0] if undone else None:
        case events.CardDeclared(seat, card) | events.CardPlayed(seat, card):
            label = _card_label(wording, card, seat, taken.former if taken else None)
            hand_back.append(wording.tr("scrooge-undo-card"))
        case first:
            label = _label(wording, *_move_behind(first))
    return UndoText(label, " ".join(hand_back))


def _label(wording: Wording, act: str, by: Seat | None = None, target: Seat | None = None) -> str:
    key = f"scrooge-move-{act.replace('_', '-')}"
    return wording.tr(key, name=wording.name(by), target=wording.name(target))


def _card_label(wording: Wording, card: Card, by: Seat | None, target: Seat | None) -> str:
    key = "scrooge-move-card" if target is None else "scrooge-move-card-on"
    return wording.tr(
        key, name=wording.name(by), card=wording.card(card), target=wording.name(target)
    )


def _move_behind(event: Event) -> tuple[Act, Seat | None, Seat | None]:
    match event:
        case events.Taken(seat, victim):
            return Act.STEAL, seat, victim
        case events.Traded(fred, seat):
            return Act.ACCEPT, seat, fred
        case events.FriendlyTrade(seat, former):
            return Act.TRADE, seat, former
        case events.Asked(seat, target):
            return Act.FRED, seat, target
        case (
            events.PlayerJoined(seat)
            | events.PlayerLeft(seat)
            | events.Given(seat)
            | events.Repaired(seat)
        ):
            return _ACTS[type(event)], None, seat
        case events.Reordered(seat, last):
            return Act.PLAY_LAST if last else Act.PLAY_NEXT, None, seat
        case _:
            return _ACTS[type(event)], getattr(event, "seat", None), None


_ACTS: dict[type, Act] = {
    events.Unwrapped: Act.UNWRAP,
    events.Shown: Act.DONE,
    events.HandedOver: Act.HAND_OVER,
    events.Declined: Act.DECLINE,
    events.Kept: Act.KEEP,
    events.Resumed: Act.RESUME,
    events.PlayerJoined: Act.JOIN,
    events.PlayerLeft: Act.LEAVE,
    events.Given: Act.GIVE,
    events.Repaired: Act.SET_STEALS,
    events.FinalDropped: Act.DROP_FINAL,
    events.Stopped: Act.END,
    events.CardsRevealed: Act.REVEAL,
}


def _hand_back(wording: Wording, event: Event) -> str:
    match event:
        case events.Unwrapped(_, gift):
            return wording.tr("scrooge-undo-unwrap", gift=wording.the_gift(gift))
        case events.Moved(seat, former, gift, given):
            key = "scrooge-undo-give" if given is None else "scrooge-undo-swap"
            return wording.tr(
                key, gift=wording.the_gift(gift), one=wording.name(seat), other=wording.name(former)
            )
        case _:
            return ""
