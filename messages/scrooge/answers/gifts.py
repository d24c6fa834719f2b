"""Who has what, where a gift has been, and what cannot be taken."""

from collections.abc import Iterable

from engine.protocol import Event, Seat
from engine.scrooge import Gift, events
from messages.answers import sentences, short_list
from messages.questions import Question, Term
from messages.scrooge.answers.rules import RuleBook
from messages.scrooge.honours import all_events
from messages.scrooge.wording import Wording

_MAX_PEOPLE = 4
_MAX_STEPS = 6


def holdings(wording: Wording, question: Question) -> str:
    tr, table = wording.tr, wording.table
    if particular := _in_particular(wording, question):
        return particular
    if not table.held:
        return tr("scrooge-answer-nothing-open", wrapped=table.wrapped)
    return sentences(
        tr(
            "scrooge-answer-open", count=len(table.held), gifts=listed(wording, table.held.values())
        ),
        tr("scrooge-answer-wrapped", count=table.wrapped),
    )


def locked(wording: Wording, question: Question) -> str:
    if particular := _in_particular(wording, question):
        return particular
    tr, held = wording.tr, wording.table.held.values()
    frozen = [gift for gift in held if gift.frozen]
    safe = [gift for gift in held if gift.safe and not gift.frozen]
    return sentences(
        tr("scrooge-answer-frozen", count=len(frozen), gifts=listed(wording, frozen)),
        tr("scrooge-answer-safe", count=len(safe), gifts=listed(wording, safe)),
        "" if frozen else RuleBook.of(wording.context).term(Term.FROZEN),
    )


def history(wording: Wording, question: Question) -> str:
    tr, table = wording.tr, wording.table
    if question.gift is not None:
        return _journey(wording, table.gifts[question.gift])
    if question.seats:
        return _thefts(wording, question.seats[0])
    most = max((gift.steals for gift in table.held.values()), default=0)
    if not most:
        return tr("scrooge-answer-no-steal")
    wanted = [gift for gift in table.held.values() if gift.steals == most]
    record = tr("scrooge-answer-most-stolen", gifts=listed(wording, wanted), count=most)
    if not (takings := _takings(wording)):
        return record
    # "How often has it been stolen?" is most likely about the latest.
    latest = takings[-1]
    in_all = tr("scrooge-answer-all-steals", count=len(takings), last=_theft(wording, latest))
    return sentences(record, in_all, _state(wording, table.gifts[latest.gift]))


def listed(wording: Wording, gifts: Iterable[Gift]) -> str:
    return short_list(wording.tr, [wording.gift_with_holder(gift) for gift in gifts])


def _in_particular(wording: Wording, question: Question) -> str:
    """About the gift or the people that the question names. Empty if it names none."""
    table = wording.table
    if question.gift is not None:
        gift = table.gifts[question.gift]
        return sentences(_holder(wording, gift), _state(wording, gift))
    if len(question.seats) == 1 and (held := table.held.get(question.seats[0])):
        return sentences(_holder(wording, held), _state(wording, held))
    return sentences(*(_held_by(wording, seat) for seat in question.seats[:_MAX_PEOPLE]))


def _held_by(wording: Wording, seat: Seat) -> str:
    if gift := wording.table.held.get(seat):
        return _holder(wording, gift)
    key = "answer-gone" if seat in wording.table.gone else "scrooge-answer-empty-handed"
    return wording.tr(key, name=wording.name(seat))


def _holder(wording: Wording, gift: Gift) -> str:
    key = "scrooge-answer-has" if gift.in_play else "scrooge-answer-left-with"
    return wording.tr(key, name=wording.name(gift.holder), gift=_named(wording, gift.index))


def _named(wording: Wording, gift: int) -> str:
    """the robot; gift 4."""
    if wording.gift_name(gift):
        return wording.the_gift(gift)
    return wording.tr("scrooge-answer-unnamed", number=gift + 1)


def _state(wording: Wording, gift: Gift) -> str:
    """Its count of steals, and what keeps it where it is."""
    tr, limit = wording.tr, wording.table.rules.steals_to_freeze
    steals = tr("scrooge-answer-steals", count=gift.steals)
    if not gift.in_play or wording.table.over:
        return steals
    if gift.frozen:
        return sentences(steals, tr("scrooge-answer-is-frozen"))
    if gift.marley:
        freezing = tr("scrooge-answer-is-marley")
    else:
        freezing = tr("scrooge-answer-to-freeze", count=max(limit - gift.steals, 1) if limit else 0)
    return sentences(steals, tr("scrooge-answer-is-safe") if gift.safe else "", freezing)


def _journey(wording: Wording, gift: Gift) -> str:
    steps = [step for event in all_events(wording) if (step := _step(wording, event, gift.index))]
    if len(steps) > _MAX_STEPS:
        steps = [steps[0], "…", *steps[2 - _MAX_STEPS :]]
    journey = wording.tr("scrooge-answer-journey", steps=", ".join(steps))
    if not gift.steals:
        never = wording.tr("scrooge-answer-never-stolen", gift=_named(wording, gift.index))
        return sentences(never, _holder(wording, gift), journey)
    return sentences(_holder(wording, gift), journey, _state(wording, gift))


def _step(wording: Wording, event: Event, gift: int) -> str:
    if isinstance(event, events.Unwrapped) and event.gift == gift:
        return wording.tr("scrooge-answer-step-unwrapped", name=wording.name(event.seat))
    if not isinstance(event, events.Moved) or gift not in (event.gift, event.given):
        return ""
    if event.gift != gift:
        return wording.tr("scrooge-answer-step-passed", name=wording.name(event.former))
    kinds = {events.Taken: "stolen", events.Blocked: "blocked"}
    kind = next((word for cls, word in kinds.items() if isinstance(event, cls)), "passed")
    return wording.tr(f"scrooge-answer-step-{kind}", name=wording.name(event.seat))


def _takings(wording: Wording) -> list[events.Taken]:
    """The steals and swaps that stood, oldest first."""
    takings: list[events.Taken] = []
    for event in all_events(wording):
        if isinstance(event, events.Taken):
            takings.append(event)
        elif isinstance(event, events.Blocked):
            blocked = max(at for at, taking in enumerate(takings) if taking.gift == event.gift)
            del takings[blocked]
    return takings


def _theft(wording: Wording, taking: events.Taken) -> str:
    return wording.tr(
        "scrooge-answer-theft",
        name=wording.name(taking.seat),
        victim=wording.name(taking.former),
        gift=_named(wording, taking.gift),
    )


def _thefts(wording: Wording, seat: Seat) -> str:
    tr, name = wording.tr, wording.name(seat)
    involved = [taking for taking in _takings(wording) if seat in (taking.seat, taking.former)]
    made = sum(taking.seat == seat for taking in involved)
    latest = [_theft(wording, taking) for taking in involved[-2:]]
    gift = wording.table.held.get(seat)
    return sentences(
        tr("scrooge-answer-thefts", name=name, made=made, suffered=len(involved) - made),
        tr("scrooge-answer-latest", thefts=tr.listing(latest)) if latest else "",
        _journey(wording, gift) if gift else _held_by(wording, seat),
    )
