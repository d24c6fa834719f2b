"""The MC's own moves: the order of play, repairs and the reveal."""

from engine.protocol import Move
from engine.scrooge import Act, Gift, Table
from engine.scrooge.objections import objection
from messages.intents import Ask, Play
from messages.scrooge.sentences.mentions import gifts_named
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.roles import SlotRole
from messages.understanding.meaning.chains import MAX_CHOICES
from messages.understanding.words.lexicon import WordClass, WordCue

_UNASKED = (Act.PLAY_LAST, Act.PLAY_NEXT)


def interpret(table: Table, clause: Clause) -> Play | Ask | None:
    moves = _moves(table, clause)
    allowed = [Play(move, mc_only=True) for move in moves if objection(table, move) is None]
    if not allowed:
        # "Leo has the robot" is only talk, unless it corrects the host.
        is_correction = clause.has(WordClass.MEND, WordClass.APOLOGY, "naming")
        is_talk = not moves or (clause.kind == "holder" and not is_correction)
        return None if is_talk else Play(moves[0], mc_only=True)
    if len(allowed) == 1 and allowed[0].move.name in _UNASKED:
        return allowed[0]
    return Ask(tuple(allowed[:MAX_CHOICES])) if clause.speaker.is_mc else allowed[0]


def _moves(table: Table, clause: Clause) -> list[Move]:
    people, gifts = clause.people(), gifts_named(table, clause)
    held = [table.held[seat] for seat in people if seat in table.held]
    match clause.intent:
        case "room.play_last" | "room.play_next":
            up = [table.waiting_for] if clause.kind == Act.PLAY_LAST and table.waiting_for else []
            return [Move(Act(clause.kind), None, seat) for seat in people or up]
        case "set.no_final":
            return [Move(Act.DROP_FINAL)]
        case "room.reveal":
            return [Move(Act.REVEAL)]
        case "fix.holder":
            wrong = [table.held[s] for s in clause.keys(SlotRole.WRONG_PERSON) if s in table.held]
            return [_repair(Act.GIVE, gift, seat) for gift in gifts or wrong for seat in people]
        case "fix.exchange":
            pair = gifts + [gift for gift in held if gift not in gifts]
            return [_repair(Act.GIVE, pair[0], pair[1].holder)] if len(pair) == 2 else []
        case "fix.steals":
            said, count = clause.value("times"), clause.number(SlotRole.COUNT)
            count = int(said) if said and count is None else count
            # "It says 3 steals, but it is 2."
            numbers = [token.number for token in clause.span.tokens if token.amount]
            count = numbers[-1] if numbers[1:] and clause.span.has_cue(WordCue.BUT) else count
            if count is None:
                return []
            return [_repair(Act.SET_STEALS, gift, steals=count) for gift in gifts or held]
        case "fix.freeze" | "fix.thaw":
            return [_repair(Act(clause.kind), gift) for gift in gifts or held]
        case _:
            return []


def _repair(act: Act, gift: Gift, target: str | None = None, **details: int) -> Move:
    return Move(act, None, target, {"gift": gift.index + 1, **details})
