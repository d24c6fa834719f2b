"""The room's big screen, and the lines that it reads aloud."""

from engine.bank import GIFTS, Entry, Kind
from engine.eurofamily import RefereeView
from engine.protocol import Seat
from messages.amounts import say_amount, write_amount
from messages.eurofamily import layout, narration, recap, referee, till
from messages.eurofamily.drafts import BankScene
from messages.names import shorten
from messages.stage import Cue, Holding, Stage, Tile

_NEWS_SHOWN = 5
_STATUS_LENGTH = 150
_CUES = {
    Kind.INCOME: Cue.COIN,
    Kind.CHANCE: Cue.COIN,
    Kind.PAY: Cue.COIN,
    Kind.BUY: Cue.OPEN,
    Kind.JOKER: Cue.CARD,
}


def stage(scene: BankScene) -> Stage:
    words, view = scene.words, scene.view
    up = _who_is_up(scene)
    tiles = tuple(_tile(scene, seat, seat == (up or view.winner)) for seat in view.balances)
    said = [narration.tell(scene, event, say_amount) for event in scene.history.events]
    if up is None:
        return Stage(
            words("euro-title"),
            recap.verdict(scene),
            tiles=tiles,
            news=tuple(recap.honours(scene)),
            speech=" ".join(said),
            cue=Cue.FINISH,
        )
    turn = words.vary("euro-your-turn", scene.history.length, name=scene.labels[up])
    # The till only guesses who is next, so it does not call anybody aloud.
    if isinstance(view, RefereeView):
        prompt, called = "", turn
    else:
        prompt = till.question(scene, None)
        called = prompt if till.fifth_gift(scene) else ""
    moves = scene.history.latest(_NEWS_SHOWN)
    news = [text for move in moves for text in narration.news(scene, move.events)]
    return Stage(
        words("euro-title"),
        turn,
        prompt,
        words("euro-progress", count=sum(map(view.gift_count, view.balances))),
        tiles,
        tuple(news[-_NEWS_SHOWN:]),
        " ".join([*said, called]).strip(),
        _cue(scene),
    )


def status(scene: BankScene) -> str:
    if scene.view.over:
        return recap.verdict(scene)
    refereed = isinstance(scene.view, RefereeView)
    next_up = referee.question(scene) if refereed else till.question(scene, scene.viewer)
    events = scene.history.events[:1]
    happened = [text for event in events for text in narration.sums(scene, event)]
    last = " · ".join(happened or narration.news(scene, events))
    return f"{shorten(last, _STATUS_LENGTH - len(next_up) - 3)} · {next_up}" if last else next_up


def _who_is_up(scene: BankScene) -> Seat | None:
    if scene.view.over or isinstance(scene.view, RefereeView):
        return scene.view.waiting_for
    purchase = till.fifth_gift(scene)
    return purchase.seat if purchase else till.customer(scene, None)


def _tile(scene: BankScene, seat: Seat, up: bool) -> Tile:
    amount, gifts = (
        write_amount(scene.words, scene.view.balances[seat]),
        scene.view.gift_count(seat),
    )
    description = scene.words("euro-purse", amount=amount, count=gifts, gifts=GIFTS)
    purse = Holding(seat, amount, gifts, GIFTS, layout.SYMBOLS[Kind.BUY], description=description)
    return Tile(scene.labels[seat], purse, layout.badge(scene, seat), up)


def _cue(scene: BankScene) -> Cue | None:
    entry = next(iter(scene.history.events), None)
    if not isinstance(entry, Entry):
        return None
    return Cue.STEAL if entry.attacker else _CUES.get(entry.kind)
