"""A team is one seat, so a member who comes, goes or is renamed only changes its label."""

from collections.abc import Mapping, Sequence

from engine.protocol import Seat
from messages.intents import Manage, Task
from messages.text.names import fold
from messages.text.teams import MAX_TEAM_SIZE, team_label, team_members
from messages.understanding.clauses.clause import Clause
from messages.understanding.words.lexicon import WordCue
from messages.understanding.words.tokens import Placeholder


def with_newcomers(
    clause: Clause, names: Sequence[str], seated: Mapping[Seat, str]
) -> Manage | None:
    """ "Leo joins Tom's team"."""
    seats = {key for token in clause.span.tokens for key in token.keys if key in seated}
    if not (clause.span.has_cue(WordCue.TEAM) and names and len(seats) == 1):
        return None
    seat = seats.pop()
    members = [*team_members(seated[seat]), *names]
    if len(members) > MAX_TEAM_SIZE:
        return None
    return Manage(Task.RENAME, seat, (team_label(members),), doubtful=True)


def for_one_member(clause: Clause, manage: Manage, label: str) -> Manage:
    """ "Ben leaves" and "rename Ben to Benny", when the seat is Zoe & Ben's."""
    members, span = team_members(label), clause.span
    said = {fold(span.text[t.start : t.end]) for t in span.tokens if t.word == Placeholder.PERSON}
    named = [member for member in members if fold(member) in said]
    if len(members) < 2 or len(named) != 1 or span.has_cue(WordCue.TEAM):
        return manage
    if manage.task is Task.REMOVE:
        rest = [member for member in members if member not in named]
        return Manage(Task.RENAME, manage.seat, (team_label(rest),), doubtful=True)
    if manage.task is Task.RENAME and manage.names:
        renamed = [manage.names[0] if member in named else member for member in members]
        return Manage(Task.RENAME, manage.seat, (team_label(renamed),))
    return manage
