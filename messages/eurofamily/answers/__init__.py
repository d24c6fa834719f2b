"""Answers about a game of Eurofamily: written texts, filled with what the books say."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from messages.answers import players, sentences
from messages.context import LobbyContext, Speaker
from messages.eurofamily.answers import accounts, turns, verdicts
from messages.eurofamily.answers.rules import BankRules
from messages.eurofamily.codes import BankContext
from messages.questions import Question, Topic

_ABOUT_PLAY: Mapping[Topic, Callable[[BankContext, Question], str]] = {
    Topic.TURN: turns.whose_turn,
    Topic.NEXT: turns.who_is_next,
    Topic.WAITING: turns.who_is_next,
    Topic.RECENT: turns.recent,
    Topic.HISTORY: turns.recent,
    Topic.OPTIONS: turns.options,
    Topic.PROGRESS: accounts.progress,
    Topic.BALANCE: accounts.balance,
    Topic.SPENT: accounts.spent,
    Topic.OWES: accounts.owes,
    Topic.LACKS: accounts.lacks,
    Topic.HOLDINGS: accounts.gifts,
    Topic.LOCKED: accounts.gifts,
    Topic.LEADER: accounts.leader,
    Topic.ALLOWED: verdicts.verdict,
    Topic.WHY: verdicts.verdict,
}
_OWN_BY_DEFAULT = frozenset({Topic.LACKS, Topic.OPTIONS})


def answer(context: BankContext, question: Question, speaker: Speaker) -> str:
    """From the first screen until the next game."""
    books = context.view
    seats = tuple(dict.fromkeys(seat for seat in question.seats if seat in books.balances))
    is_own = question.topic in _OWN_BY_DEFAULT and not speaker.is_mc
    if not seats and is_own and speaker.seat in books.seats:
        seats = (speaker.seat,)
    if about_play := _ABOUT_PLAY.get(question.topic):
        return about_play(context, replace(question, seats=seats))
    names = [context.labels[seat] for seat in books.seats]
    return _at_any_time(BankRules.in_play(context), names, question)


def answer_in_lobby(lobby: LobbyContext, question: Question) -> str:
    rules = BankRules.in_lobby(lobby)
    if question.topic in (Topic.ALLOWED, Topic.WHY):
        question = replace(question, topic=Topic.RULE)
    if question.topic in _ABOUT_PLAY:
        return sentences(lobby.tr("answer-not-started"), lobby.tr("euro-answer-lobby"))
    return _at_any_time(rules, list(lobby.labels.values()), question)


def _at_any_time(rules: BankRules, names: Sequence[str], question: Question) -> str:
    match question.topic:
        case Topic.PLAYERS:
            return players(rules.tr, names)
        case Topic.RULE if question.unknown_card:
            return rules.tr("euro-answer-no-such-card", name=question.unknown_card)
        case Topic.ENDING:
            return rules.say("euro-answer-ending")
        case Topic.HELP:
            return rules.explain(None, question.term) or rules.say("euro-answer-help")
        case Topic.HOW_TO_PLAY:
            return rules.say("euro-answer-how")
        case Topic.RULE:
            return rules.explain(question.card, question.term) or rules.say("euro-answer-how")
        case _:
            return rules.say("euro-answer-term-cards")
