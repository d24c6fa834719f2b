"""Games to talk to."""

from dataclasses import dataclass

from engine.protocol import Move, Setup
from engine.record import Record
from messages.context import Speaker
from messages.replay import Replayed, replay


@dataclass
class PartyState:
    game: Replayed
    speaker: str | None

    def hears(self, text, *, by=None, is_mc=True):
        speaker = Speaker(by or self.speaker, is_mc)
        return self.game.presenter.conversation.understand(self.game.context, text, speaker)


def scrooge(language, gifts, waiting, *, cards=None, then=()):
    """Those in `gifts` have each unwrapped theirs. The first of `waiting` is up, and speaks."""
    players = (*gifts, *waiting)
    dealt = dict.fromkeys(players, "villager") | (cards or {})
    moves = [Move(name, seat) for seat in gifts for name in ("unwrap", "done")]
    setup = Setup(players, {}, {"order": list(players), "cards": dealt})
    record = Record("scrooge", setup, (*moves, *then), {"gift_names": list(gifts.values())})
    return _room(record, language, waiting[0])


def bank(language, players, game="till"):
    moves = tuple(Move("income", seat, details={"cents": 500_00}) for seat in players)
    return _room(Record(game, Setup(tuple(players)), moves, {}), language, players[0])


def _room(record, language, speaker):
    game = replay(record, language)
    assert game.refused_at is None, game.refusal
    return PartyState(game, speaker)
