"""The room's big screen, and the lines that it reads aloud."""

from dataclasses import replace

from engine.bank import GIFTS, Entry, Kind
from engine.eurofamily import RefereeView
from engine.protocol import Seat
from messages.eurofamily import narration
from messages.eurofamily.codes import BankContext
from messages.eurofamily.memory import counts, goals
from messages.eurofamily.screens import counting, layout, purses, recap, referee, till
from messages.eurofamily.screens.symbols import GOAL, SYMBOLS
from messages.text.amounts import say_amount
from messages.text.names import shorten
from messages.ui.tv import Cue, Holding, Tile, TvView

_NEWS_SHOWN = 5
_STATUS_LENGTH = 150
_CUES = {
    Kind.INCOME: Cue.COIN,
    Kind.CHANCE: Cue.COIN,
    Kind.PAY: Cue.COIN,
    Kind.BUY: Cue.OPEN,
    Kind.JOKER: Cue.CARD,
}


def tv_view(context: BankContext) -> TvView:
    tr, view = context.tr, context.view
    up = _who_is_up(context)
    tiles = tuple(_tile(context, seat, seat == (up or view.winner)) for seat in view.balances)
    said = [
        narration.event_sentence(context, event, say_amount) for event in context.history.events
    ]
    if not context.history.length:
        said.append(tr("speech-bank-open"))
    if up is None:
        return TvView(
            tr("euro-title"),
            recap.verdict(context),
            tiles=tiles,
            news=tuple(recap.honours(context)),
            speech=" ".join(said),
            cue=Cue.FINISH,
        )
    turn = tr.vary("euro-your-turn", context.history.length, name=context.labels[up])
    # The till only guesses who is next, so it does not call anybody aloud.
    if isinstance(view, RefereeView):
        prompt, called = "", turn
    else:
        prompt = till.question(context, None)
        called = prompt if till.fifth_gift(context) else ""
    moves = context.history.latest(_NEWS_SHOWN)
    news = [text for move in moves for text in narration.news(context, move.events)]
    for goal in goals.just_reached(context):
        news.append(f"{GOAL} {goals.progress(context, goal)}")
        said.append(goals.progress(context, goal, say_amount))
    shown = TvView(
        tr("euro-title"),
        turn,
        prompt,
        tr("euro-progress", count=sum(map(view.gift_count, view.balances))),
        tiles,
        tuple(news[-_NEWS_SHOWN:]),
        " ".join([*said, called]).strip(),
        _cue(context),
    )
    count = next(reversed(counts.open_counts(context).values()), None)
    if count is None:
        return shown
    say = counting.hint if count.is_wrong else counting.question
    prompt, speech = say(context, count), say(context, count, say_amount)
    turn = tr.vary("euro-your-turn", context.history.length, name=context.labels[count.seat])
    payment = counting.picture(context, count)
    return replace(shown, headline=turn, prompt=prompt, speech=speech, payment=payment)


def status(context: BankContext) -> str:
    if context.view.over:
        return recap.verdict(context)
    if count := counting.shown_to(context, context.viewer):
        return shorten(counting.question(context, count), _STATUS_LENGTH)
    refereed = isinstance(context.view, RefereeView)
    next_up = referee.question(context) if refereed else till.question(context, context.viewer)
    events = context.history.events[:1]
    happened = [text for event in events for text in narration.sums(context, event)]
    reached = [goals.progress(context, goal) for goal in goals.just_reached(context)]
    last = " · ".join([*(happened or narration.news(context, events)), *reached])
    next_up = shorten(next_up, _STATUS_LENGTH * 2 // 3)
    return f"{shorten(last, _STATUS_LENGTH - len(next_up) - 3)} · {next_up}" if last else next_up


def _who_is_up(context: BankContext) -> Seat | None:
    if context.view.over or isinstance(context.view, RefereeView):
        return context.view.waiting_for
    purchase = till.fifth_gift(context)
    return purchase.seat if purchase else till.customer(context, None)


def _tile(context: BankContext, seat: Seat, up: bool) -> Tile:
    purse, gifts = purses.purse(context, seat), context.view.gift_count(seat)
    mark = SYMBOLS[Kind.BUY]
    holding = Holding(seat, purse.amount, gifts, GIFTS, mark, description=purse.description)
    return Tile(context.labels[seat], holding, layout.badge(context, seat), up, purse)


def _cue(context: BankContext) -> Cue | None:
    entry = next(iter(context.history.events), None)
    if not isinstance(entry, Entry):
        return None
    return Cue.STEAL if entry.attacker else _CUES.get(entry.kind)
