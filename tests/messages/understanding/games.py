"""Games to talk to."""

from dataclasses import dataclass, replace

from engine.protocol import Move, Setup
from engine.record import Record
from messages.context import Speaker
from messages.intents import Ask, Play
from messages.replay import Replayed, replay
from messages.understanding.reader import read_in_game


@dataclass
class Listening:
    game: Replayed
    speaker: str | None

    def hears(self, text, *, by=None, is_mc=True, spoken=False, **screen):
        game, speaker = self.game, Speaker(by or self.speaker, is_mc)
        context = replace(game.context, **screen)
        return read_in_game(game.presenter, context, game.timeline, text, speaker, spoken=spoken)

    def plays(self, text, **how):
        """The moves that are played with no question."""
        intent = self.hears(text, **how)
        return [intent.move, *intent.then] if isinstance(intent, Play) else []

    def offers(self, text, **how):
        """The first move of each button."""
        intent = self.hears(text, **how)
        return [play.move for play in intent.plays] if isinstance(intent, Ask) else []


def scrooge(language, gifts, waiting, *, cards=None, then=(), **rules):
    """Those in `gifts` have each unwrapped theirs. The first of `waiting` is up, and speaks."""
    players = (*gifts, *waiting)
    dealt = dict.fromkeys(players, "villager") | (cards or {})
    moves = [Move(name, seat) for seat in gifts for name in ("unwrap", "done")]
    rules = {**rules, "cards": cards is not False}
    setup = Setup(players, rules, {"order": list(players), "cards": dealt})
    record = Record("scrooge", setup, (*moves, *then), {"gift_names": list(gifts.values())})
    return _listening(record, language, next(iter(waiting), None))


def bank(language, players=("Zoe", "Tom", "Lily"), game="till", then=(), **extras):
    """Everybody has had an income of 500 euros."""
    moves = (*(money("income", seat, 500) for seat in players), *then)
    return _listening(Record(game, Setup(tuple(players)), moves, extras), language, players[0])


def money(kind, seat, euros, target=None, **details):
    return Move(kind, seat, target, {**details, "cents": round(euros * 100)})


def _listening(record, language, speaker):
    game = replay(record, language)
    assert game.refused_at is None, game.refusal
    return Listening(game, speaker)
