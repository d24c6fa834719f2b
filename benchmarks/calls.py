"""A group's calls for each move, against a stand-in that enforces Telegram's limits."""

import sys
import time
from bisect import bisect_left
from dataclasses import dataclass
from random import Random

from benchmarks.beside import running_earlier
from benchmarks.rig import read_options, report, running
from tests.support.botapi.faults import WRITES
from tests.support.botapi.model import Call
from tests.support.games import DEAL, JOIN, NAMES, START, YES, either
from tests.support.player import MOST_TAPS, choose, is_over
from tests.support.process import Bot
from tests.support.stored import Stored

PACE = 40
"""People, the bot and the stand-in's limits all run this many times faster than life."""
SECONDS_TO_JOIN = 20
SECONDS_TO_LOOK = 60
CHATTER = 0.3
"""The chance, at each move, that three messages push the board up the screen."""
SCROOGE, WHITE_ELEPHANT = "scrooge", "whiteelephant"
DRAW = either("Draw numbers")


@dataclass(frozen=True, slots=True)
class CallCount:
    moves: int
    taps: int
    """From the first turn to the recap."""
    calls: list[Call]
    before_play: int
    reactions: list[Call]
    """To banter. They are sent only when calls are spare."""

    @property
    def a_move(self) -> float:
        return (len(self.calls) - self.before_play) / self.moves


def host(bot: Bot, players: int, seconds_a_move: float, game: str = SCROOGE) -> CallCount:
    """Everybody joins from a phone of their own, looks at any card of theirs, and may chat."""
    telegram, stored, rng = bot.telegram, Stored(bot.database_url), Random(players)
    mc, *_ = guests = telegram.users(*NAMES[:players], started=True)
    group = telegram.group(*guests)
    mc.command(group, f"/{game}")
    for guest in guests:
        guest.tap(group, JOIN)
        time.sleep(SECONDS_TO_JOIN / players / PACE)
    group.wait_for(f"{players} players")
    mc.tap(group, DEAL if game == SCROOGE else DRAW)
    mc.tap(group, YES)
    group.wait_for_button(START)
    for guest in guests if game == SCROOGE else ():
        guest.tap(group, "My card")
        time.sleep(SECONDS_TO_LOOK / players / PACE)
    mc.tap(group, START)
    stored.current_board(group)

    def group_calls(kinds: tuple[str, ...] = (*WRITES, "deleteMessage")) -> list[Call]:
        return [
            call for call in telegram.calls if call.chat_id == group.id and call.method in kinds
        ]

    before_play, taps_before, answer = len(group_calls()), mc.taps, None
    for _ in range(MOST_TAPS):
        if is_over(board := stored.current_board(group)):
            break
        time.sleep(rng.uniform(0, 2 * seconds_a_move) / PACE)
        if rng.random() < CHATTER:
            group.bury(2)
            rng.choice(guests).say(group, "Ha!", reply_to=board)
        seen = len(group.history)
        answer = mc.tap(board, choose(board, rng, answer).label)
        if not answer.alert:
            group.wait_for_change(seen)
    group.wait_for_file(".png")
    group.settle()
    reactions = group_calls(("setMessageReaction",))
    return CallCount(
        len(stored.moves(group)), mc.taps - taps_before, group_calls(), before_play, reactions
    )


def busiest_minute(calls: list[Call]) -> int:
    times = sorted(call.at for call in calls)
    return max(bisect_left(times, at + 60 / PACE) - index for index, at in enumerate(times))


def main(quick: bool, beside: str | None) -> bool:
    evenings = [(14, 10.0)] if quick else [(6, 20.0), (14, 20.0), (35, 20.0), (35, 0.0)]
    elephants = [(14, 10.0)] if quick else [(35, 20.0), (35, 0.0)]
    met = []
    with running_earlier(beside, PACE) as earlier, running(PACE) as bot:
        for game, players, seconds in (
            *((SCROOGE, *each) for each in evenings),
            *((WHITE_ELEPHANT, *each) for each in elephants),
        ):
            evening = host(bot, players, seconds, game)
            tempo = f"a move every {seconds:g} s" if seconds else "as fast as the board allows"
            report(f"{game}, {players} players, {tempo}", f"{evening.moves} moves")
            if game == WHITE_ELEPHANT:
                taps = f"{evening.taps / evening.moves:.2f}"
                met.append(report("  taps a move", taps, "1", evening.taps == evening.moves))
            share = evening.a_move
            met.append(report("  group calls a move", f"{share:.2f}", "at most 1.2", share <= 1.2))
            if earlier and game == SCROOGE:
                report(f"  the same for {beside}", f"{host(earlier, players, seconds).a_move:.2f}")
            report("  reactions to banter a move", f"{len(evening.reactions) / evening.moves:.2f}")
            report("  group calls for the lobby and the deal", str(evening.before_play))
            most = busiest_minute([*evening.calls, *evening.reactions])
            met.append(report("  busiest minute", str(most), "at most 18", most <= 18))
        floods = len(bot.telegram.floods())
    return report("Calls held or refused by the limits", str(floods), "none", floods == 0) and all(
        met
    )


if __name__ == "__main__":
    sys.exit(not main(**vars(read_options(__doc__, beside=True))))
