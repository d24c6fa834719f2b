"""What every game understands alike: running the room, and answering the host's question."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile

from engine.protocol import Seat
from messages.context import Speaker
from messages.intents import SPEAKING_TASKS, Choose, Manage, Task, Undo
from messages.lists import read_list
from messages.questions import Assertion, Question, Term, Topic
from messages.text.names import MAX_LABEL, clean_text
from messages.ui.panel import Answer
from messages.understanding.clauses.clause import Clause
from messages.understanding.clauses.roles import SlotRole
from messages.understanding.clauses.strangers import newcomers, unknown_card
from messages.understanding.meaning import teams
from messages.understanding.words.lexicon import DETERMINERS, WordClass, WordCue
from messages.understanding.words.tokens import Placeholder

_ABOUT_SOMEBODY = (Task.REMOVE, Task.RENAME, Task.ADD_MC)
_WHOLE_QUESTIONS = (Term.DEFENCE, Term.LATE_CARD, Term.PART_PAYMENT, Term.IN_DEBT, Term.DEADLINE)
"""Terms whose words leave no doubt about what is asked."""
_WITH_A_CARD = {Topic.WAITING: Topic.CARDS} | dict.fromkeys(
    (Topic.HOLDINGS, Topic.OPTIONS, Topic.HOW_TO_PLAY, Topic.HELP), Topic.RULE
)
"""What a question is about, when it names a card that its likeliest topic has no use for."""


def choice(clause: Clause) -> Choose | None:
    if not clause.intent.startswith("reply."):
        return None
    if clause.kind in tuple(Answer):
        return Choose(Answer(clause.kind))
    place = clause.number(SlotRole.ORDINAL, SlotRole.NUMBER)
    return Choose(place) if place else Choose(-1) if clause.has(WordClass.LAST) else None


def task(
    clause: Clause, seated: Mapping[Seat, str], gone: Mapping[Seat, str]
) -> Manage | Undo | None:
    if clause.intent == "room.undo":
        return Undo()
    if not clause.intent.startswith("room.") or clause.kind not in tuple(Task):
        return None
    wanted = Task(clause.kind)
    listed = read_list(newcomers(clause))
    if wanted is Task.ADD:
        joining = teams.with_newcomers(clause, listed.names, seated)
        return joining or _addition(clause, listed.names, seated, gone)
    if wanted is Task.JOIN:
        return Manage(wanted, names=listed.names[:1])
    if wanted not in _ABOUT_SOMEBODY:
        return Manage(wanted)
    seats, names = clause.people(), listed.names
    if wanted is Task.RENAME:
        seats, names = _renaming(clause, seated, seats, names)
    if seats and not any(seat in seated for seat in seats):
        return None
    seat = seats[0] if len(seats) == 1 else None
    manage = Manage(wanted, seat, names[:1] if wanted is Task.RENAME else ())
    # "Will should be made a host, not Mark" renames nobody.
    manage = replace(manage, doubtful=any(name in seated.values() for name in manage.names))
    return teams.for_one_member(clause, manage, seated[seat]) if seat else manage


def question(clause: Clause) -> Question:
    """The slots that mean the same in every game."""
    topic, card, term = Topic(clause.kind), clause.value("card"), clause.value("term")
    lexicon = clause.span.model.lexicon
    spellings = lexicon.family("card").get(card or "", [])
    words = [token.word for token in clause.span.tokens]
    if any(
        (word,) in spellings
        and lexicon.is_in(word, WordClass.GIFT)
        and (
            lexicon.is_in(before, *DETERMINERS, WordClass.QUALITY)
            and not lexicon.classes(word, after)
        )
        for before, word, after in zip(words, words[1:], [*words[2:], ""], strict=False)
    ):
        # "A present" is a gift, and not the Ghost of Christmas Present.
        card = None
    elif (card and topic is Topic.OPTIONS) or any(
        (t.word,) in spellings for t in clause.unexplained
    ):
        topic = _WITH_A_CARD.get(topic, topic)
    if topic in (Topic.RULE, Topic.CARDS) and (unknown := unknown_card(clause)):
        return Question(Topic.RULE, unknown_card=clean_text(unknown, MAX_LABEL))
    if term in _WHOLE_QUESTIONS:
        return Question(Topic.RULE, term=term)
    people = clause.people() if topic not in (Topic.RULE, Topic.HELP) else []
    # "Who has yet to play, apart from Tom?" is not about Tom.
    people = [] if topic is Topic.WAITING and clause.has(WordClass.WHO) else people
    question = Question(topic, tuple(people), card=card, term=term, least=clause.has("asks.least"))
    if topic is Topic.RULE and clause.span.part(0, 4).has_cue(WordCue.EXISTS):
        is_open = clause.has(WordClass.OPEN_QUESTION) or clause.span.has_cue(WordCue.NEGATION)
        return question if is_open else replace(question, claim=Assertion.EXISTS)
    # A "yes" to "isn't it frozen?" or to "is it Tom or me?" would say nothing.
    if clause.has(WordClass.OPEN_QUESTION, "asks.loaded") or len(people) > 1:
        return question
    return replace(question, is_yes_or_no=True, claim=clause.value("claim"))


def in_doubt(manage: Manage, speaker: Speaker) -> Manage | None:
    """A guest's unclear sentence is more likely talk than a task that would be refused."""
    if manage.task in SPEAKING_TASKS:
        return manage
    return replace(manage, doubtful=True) if speaker.is_mc else None


def _renaming(
    clause: Clause, labels: Mapping[Seat, str], seats: list[Seat], names: tuple[str, ...]
) -> tuple[list[Seat], tuple[str, ...]]:
    """A new name may be very like a player's, or begin with it: "Yannis", "Wei Lin"."""
    named = [token for token in clause.span.tokens if token.word == Placeholder.PERSON]
    written = [clause.span.text[token.start : token.end] for token in named]
    own = clause.speaker.seat
    is_own = own and clause.has(WordClass.MY) and not names and len(named) == 1
    if own and is_own and written[0] not in labels.values():
        return [own], (written[0],)
    if len(named) != 2:
        return seats, names
    if not names and written[1] in labels.values() and written[0] not in labels.values():
        return sorted(named[1].keys), (written[0],)
    rest = [token for token in clause.slots(SlotRole.NEWCOMER) if token.start >= named[1].end]
    if names and not rest:
        return sorted(named[1].keys), names
    rest = list(takewhile(lambda token: token.capitalised or not named[1].capitalised, rest))
    end = rest[-1].end if rest else named[1].end
    return sorted(named[0].keys), (clause.span.text[named[1].start : end],)


def _addition(
    clause: Clause, names: tuple[str, ...], seated: Mapping[Seat, str], gone: Mapping[Seat, str]
) -> Manage | None:
    """A name that is only like a player's is a newcomer's: Nadia is not Nadine."""
    first = clause.span.tokens[0]
    doubtful = newcomers(clause)[:1].islower()
    # "Little Ruby" may owe its first capital to opening the sentence.
    doubtful |= first in clause.slots(SlotRole.NEWCOMER) and clause.span.is_in(
        first, WordClass.QUALITY
    )
    mentioned = clause.slots(SlotRole.PERSON)
    for token in mentioned:
        written = clause.span.text[token.start : token.end]
        if back := [gone[seat] for seat in sorted(token.keys) if seat in gone]:
            names += (back[0],)
        elif not any(label.casefold() == written.casefold() for label in seated.values()):
            names, doubtful = (*names, written), True
    return Manage(Task.ADD, names=names, doubtful=doubtful) if names or not mentioned else None
