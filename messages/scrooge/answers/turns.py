"""Where the game stands: who is up, what they can do, who is left and for how long."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from engine.protocol import Event, Move, Seat
from engine.scrooge import Act, Card, events, phases, targets
from messages.answers import sentences, short_list
from messages.questions import Question
from messages.scrooge.answers.gifts import listed
from messages.scrooge.answers.rules import RuleBook
from messages.scrooge.moves import name_move
from messages.scrooge.narration import narrate, without_icons
from messages.scrooge.screens.lobby import minutes
from messages.scrooge.screens.prompts import prompt
from messages.scrooge.wording import Wording

_RECENT_MOVES = 2
_MAX_PEOPLE = 4


def whose_turn(wording: Wording, question: Question | None = None) -> str:
    tr, table = wording.tr, wording.table
    if table.over:
        return tr("answer-over")
    paused = tr("answer-paused") if wording.context.paused else ""
    if isinstance(table.phase, phases.Turn):
        return sentences(paused, tr("answer-turn", name=wording.name(table.waiting_for)))
    if isinstance(table.phase, phases.Showing):
        return sentences(paused, tr("scrooge-answer-showing", name=wording.name(table.waiting_for)))
    return sentences(paused, prompt(wording).headline)


def who_is_next(wording: Wording, question: Question) -> str:
    tr, table = wording.tr, wording.table
    if table.over:
        return tr("answer-over")
    if isinstance(table.step, phases.FinalTurn):
        return tr("scrooge-answer-next-in-final", name=wording.name(table.step.seat))
    if not table.uncalled:
        opener = next((seat for seat in table.played if seat in table.seats), table.waiting_for)
        final = int(table.rules.final_round)
        return tr("scrooge-answer-all-called", final=final, name=wording.name(opener))
    if table.upcoming:
        return _from_the_public_order(wording, table.upcoming, question)
    if seat := _publicly_next(wording):
        return tr("scrooge-answer-next-known", name=wording.name(seat))
    order = RuleBook.of(wording.context).order()
    return sentences(order, tr("scrooge-answer-uncalled", count=len(table.uncalled)))


def _from_the_public_order(
    wording: Wording, upcoming: Mapping[Seat, int], question: Question
) -> str:
    tr, order = wording.tr, list(upcoming)
    asked = next((seat for seat in question.seats if seat in upcoming), None)
    if asked is None:
        names = short_list(tr, [wording.name(seat) for seat in order[1 : _MAX_PEOPLE + 1]])
        then = tr("scrooge-answer-then", names=names) if order[1:] else ""
        return sentences(tr("scrooge-answer-next-known", name=wording.name(order[0])), then)
    ahead = order.index(asked)
    place = tr(
        "scrooge-answer-place", name=wording.name(asked), number=upcoming[asked], ahead=ahead
    )
    after = [wording.name(seat) for seat in order[ahead + 1 : ahead + 2]]
    return sentences(place, tr("scrooge-answer-then", names=after[0]) if after else "")


def own_number(wording: Wording, question: Question) -> str:
    """Empty unless the order is public."""
    table = wording.table
    numbers = {} if table.upcoming is None else {**table.numbers, **table.upcoming}
    told = (
        wording.tr("scrooge-answer-number", name=wording.name(seat), number=numbers[seat])
        for seat in question.seats[:_MAX_PEOPLE]
        if seat in numbers
    )
    return sentences(*told)


def who_went_first(wording: Wording, question: Question) -> str:
    table = wording.table
    if not table.played:
        return whose_turn(wording)
    first = table.played[0]
    final = int(table.rules.final_round and first in table.seats and not table.over)
    return wording.tr("scrooge-answer-first", name=wording.name(first), final=final)


def _publicly_next(wording: Wording) -> Seat | None:
    """The last one left, or whoever an MC has brought forward if nobody can have gone ahead."""
    uncalled = wording.table.uncalled
    if len(uncalled) == 1:
        return next(iter(uncalled))
    for entry in wording.context.history.newest_first():
        for event in reversed(entry.events):
            match event:
                case events.Reordered(seat, last):
                    return seat if not last and seat in uncalled else None
                case events.Called() | events.PlayerJoined() | events.CardPlayed(_, Card.BOB):
                    return None
    return None


def recent(wording: Wording, question: Question) -> str:
    latest = [told for _, told in islice(news(wording), _RECENT_MOVES)][::-1]
    return sentences(*latest or [wording.tr("answer-nothing-yet")], whose_turn(wording))


def news(wording: Wording) -> Iterator[tuple[Sequence[Event], str]]:
    """Each move worth telling, newest first: its events, and its telling."""
    for entry in wording.context.history.newest_first():
        match entry.events:
            # The board's wordings for an unnamed gift make no sense without their icon.
            case [events.Unwrapped(seat, gift), *_] if not wording.gift_name(gift):
                yield entry.events, f"{name_move(wording, Move(Act.UNWRAP, seat))}."
            case _ if told := without_icons(narrate(wording, entry)):
                yield entry.events, told


def progress(wording: Wording, question: Question) -> str:
    tr, table = wording.tr, wording.table
    if table.over:
        return tr("answer-over")
    if isinstance(table.step, phases.FinalTurn):
        return tr("scrooge-answer-in-final")
    if not table.wrapped:
        return tr("scrooge-answer-nearly-over", final=int(table.rules.final_round))
    return tr(
        "scrooge-answer-progress",
        round=max(table.round, 1),
        rounds=len(table.seats),
        wrapped=table.wrapped,
        minutes=minutes(table.wrapped, RuleBook.of(wording.context).options),
    )


def yet_to_play(wording: Wording, question: Question) -> str:
    tr, table = wording.tr, wording.table
    if question.seats:
        return sentences(*(_has_played(wording, seat) for seat in question.seats[:_MAX_PEOPLE]))
    # Alphabetical, so that the list cannot be mistaken for a secret order of play.
    left = wording.alphabetical([seat for seat in table.seats if seat not in table.played])
    if table.upcoming is not None:
        left = [*(seat for seat in left if seat not in table.upcoming), *table.upcoming]
    names = short_list(tr, [wording.name(seat) for seat in left])
    played = len(table.seats) - len(left)
    return tr("scrooge-answer-yet-to-play", count=len(left), names=names, played=played)


def _has_played(wording: Wording, seat: Seat) -> str:
    table = wording.table
    if seat in table.gone:
        return wording.tr("answer-gone", name=wording.name(seat))
    key = "scrooge-answer-has-played" if seat in table.played else "scrooge-answer-has-not-played"
    return wording.tr(key, name=wording.name(seat))


def options(wording: Wording, question: Question) -> str:
    """What the player who is up can do, and what can be taken. The same for any hidden card."""
    tr, table = wording.tr, wording.table
    if table.over:
        return tr("scrooge-answer-options-over")
    name = wording.name(table.waiting_for)
    if isinstance(table.phase, phases.Turn | phases.FinalTurn):
        holders = targets(table, Move(Act.STEAL, table.waiting_for))
        choice = tr(
            "scrooge-answer-options-turn"
            if isinstance(table.phase, phases.Turn)
            else "scrooge-answer-options-final",
            name=name,
            count=len(holders),
            gifts=listed(wording, (table.held[seat] for seat in holders)),
        )
    else:
        waiting = whose_turn(wording)
        choice = sentences(waiting, prompt(wording).detail, _takeable_later(wording))
    if question.seats and table.waiting_for not in (None, *question.seats):
        waiting = tr("scrooge-answer-options-wait", name=wording.name(question.seats[0]))
        return sentences(waiting, choice)
    return choice


def _takeable_later(wording: Wording) -> str:
    table = wording.table
    free = [gift for gift in table.held.values() if not gift.frozen]
    if not free or not isinstance(table.phase, phases.Showing):
        return ""
    return wording.tr("scrooge-answer-takeable-later", gifts=listed(wording, free))
