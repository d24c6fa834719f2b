"""Answers about a game of Scrooge: written texts, filled with public facts only."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from engine.scrooge import Table
from engine.scrooge.deal import Options
from messages.answers import players, sentences, yes_or_no
from messages.context import LobbyContext, RenderContext, Speaker
from messages.questions import Assertion, Question, Term, Topic
from messages.scrooge.answers import cards, gifts, turns, verdicts
from messages.scrooge.answers.rules import RuleBook, card_in
from messages.scrooge.screens.lobby import minutes
from messages.scrooge.wording import Wording

_ABOUT_PLAY: Mapping[Topic, Callable[[Wording, Question], str]] = {
    Topic.TURN: turns.whose_turn,
    Topic.NEXT: turns.who_is_next,
    Topic.FIRST: turns.who_went_first,
    Topic.RECENT: turns.recent,
    Topic.PROGRESS: turns.progress,
    Topic.WAITING: turns.yet_to_play,
    Topic.OPTIONS: turns.options,
    Topic.HOLDINGS: gifts.holdings,
    Topic.BALANCE: gifts.holdings,
    Topic.HISTORY: gifts.history,
    Topic.LOCKED: gifts.locked,
    Topic.CARDS: cards.known,
    Topic.ALLOWED: verdicts.verdict,
    Topic.WHY: verdicts.verdict,
}


def answer(context: RenderContext[Table], question: Question, speaker: Speaker) -> str:
    """From the deal until the next game."""
    wording, table = Wording(context), context.view
    book = RuleBook.of(context)
    names = [wording.name(seat) for seat in table.seats]
    if question.topic is Topic.MY_CARD:
        own = replace(question, seats=question.seats or tuple(filter(None, [speaker.seat])))
        if number := turns.own_number(wording, own):
            return number
    if not context.started:
        # The view already names the first player, who is a secret until Start.
        return _before_play(book, names, question, "dealt")
    question = _within(table, question)
    if question.topic is Topic.OPTIONS and not question.seats and speaker.seat in table.seats:
        question = replace(question, seats=(speaker.seat,) if not speaker.is_mc else ())
    if about_play := _ABOUT_PLAY.get(question.topic):
        verdict = yes_or_no(context.tr, _is_so(wording, question))
        return sentences(verdict, about_play(wording, question))
    return _at_any_time(book, names, question)


def answer_in_lobby(lobby: LobbyContext, question: Question) -> str:
    book = RuleBook(lobby.tr, Options.from_json(lobby.options))
    return _before_play(book, list(lobby.labels.values()), question, "lobby")


def _is_so(wording: Wording, question: Question) -> bool | None:
    """None unless it is a yes-or-no question that public facts settle."""
    table, seat, card = wording.table, next(iter(question.seats), None), card_in(question)
    match question.topic, question.claim:
        case Topic.TURN, None if question.is_yes_or_no and seat and table.waiting_for:
            return seat == table.waiting_for
        case Topic.LOCKED, Assertion.FROZEN if question.gift is not None:
            return table.gifts[question.gift].frozen
        case Topic.CARDS, Assertion.PLAYED if card and not seat and table.rules.cards:
            return cards.is_played(wording, card)
        case Topic.WAITING, Assertion.PLAYED if seat:
            return seat in table.played
        case _:
            return None


def _within(table: Table, question: Question) -> Question:
    """Without the seats and the gift that this game has never had."""
    seats = tuple(seat for seat in question.seats if seat in table.seats or seat in table.gone)
    gift = question.gift if question.gift in range(len(table.gifts)) else None
    return replace(question, seats=tuple(dict.fromkeys(seats)), gift=gift)


def _before_play(book: RuleBook, names: Sequence[str], question: Question, stage: str) -> str:
    tr, topic = book.tr, question.topic
    next_step = tr(f"scrooge-answer-{stage}")
    if topic is Topic.MY_CARD and stage == "lobby":
        return sentences(tr("scrooge-answer-not-dealt"), next_step)
    if topic not in _ABOUT_PLAY:
        return _at_any_time(book, names, question)
    if topic is Topic.PROGRESS and names:
        length = minutes(len(names), book.options)
        return sentences(tr("scrooge-answer-length", count=len(names), minutes=length), next_step)
    if topic in (Topic.TURN, Topic.NEXT):
        return sentences(book.order(), next_step)
    if topic in (Topic.ALLOWED, Topic.WHY):
        return book.explain(card_in(question), question.term) or book.how_to_play()
    return sentences(tr("answer-not-started"), next_step)


def _at_any_time(book: RuleBook, names: Sequence[str], question: Question) -> str:
    match question.topic:
        case Topic.PLAYERS:
            return players(book.tr, names)
        case Topic.MY_CARD:
            return book.say("scrooge-answer-my-card")
        case Topic.ENDING | Topic.LEADER:
            return book.say("scrooge-answer-ending")
        case Topic.HELP:
            return book.explain(None, question.term) or book.say("scrooge-answer-help")
        case Topic.HOW_TO_PLAY:
            return book.how_to_play()
        case Topic.RULE if question.claim == Assertion.EXISTS and question.term == Term.FINAL_ROUND:
            verdict = yes_or_no(book.tr, book.options.rules.final_round)
            return sentences(verdict, book.term(question.term))
        case Topic.RULE if question.unknown_card:
            return cards.no_such_card(book, question.unknown_card)
        case Topic.RULE:
            return book.explain(card_in(question), question.term) or book.how_to_play()
        case _:
            return book.say("scrooge-answer-no-money")
