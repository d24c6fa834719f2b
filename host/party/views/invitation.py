"""The invitation as guests see it: on the lobby, on a newcomer's screen, and as a reminder."""

from collections.abc import Sequence
from dataclasses import replace

from host.party.codes import HostCode, PartyCode
from host.party.invitation import CALENDAR, Attendance
from host.party.party import Party
from host.party.state import Phase
from host.party.views.menus import name_rows
from messages.invitation import Detail, detail_line, detail_lines
from messages.phrases.invitation_sentences import detail_asked
from messages.phrases.set_phrases import is_set_phrase
from messages.text.names import shorten
from messages.translator import Translator
from messages.ui.buttons import CommonCode
from messages.ui.panel import Button, Field, Keyboard, Line, Panel, Row, Style

_MAX_NAMES_LENGTH = 400
# During the game, "where is it?" is about a gift.
_ASKED_AT_ANY_TIME = (Detail.BUDGET, Detail.THEME)
ANSWER_LABELS = {
    Attendance.YES: "button-join",
    Attendance.MAYBE: "invitation-button-maybe",
    Attendance.NO: "invitation-button-no",
}


def rules_in_brief(party: Party, tr: Translator) -> Sequence[str]:
    """Nothing for a game that sends no invitation."""
    return party.presenter.lobby.rules_in_brief(tr, party.state.options)


def on_lobby(lobby: Panel, party: Party, tr: Translator, viewer: str | None) -> Panel:
    """A game's own lobby, with the invitation above it or the button that starts one."""
    if not rules_in_brief(party, tr):
        return lobby
    invitation = party.state.invitation
    write = Button(tr("invitation-button-open"), PartyCode.INVITE)
    if not invitation.is_sent:
        return replace(lobby, rows=(*lobby.rows, (write,)))
    details = detail_lines(tr, invitation.details)
    others = _not_playing(party, tr)
    hosting = (write, Button(tr("invitation-button-came"), PartyCode.CAME))
    if viewer is not None and party.is_mc(viewer):
        # The way to the deal stays where it is on an MC's own screen.
        return replace(lobby, lines=(*lobby.lines, *others, *details), rows=(*lobby.rows, hosting))
    above = [Line(tr("invitation-title"), Style.TITLE), *details, *rule_lines(party, tr), Line("")]
    own_rows = ([each for each in row if each.code != CommonCode.JOIN] for row in lobby.rows)
    rows = [*answer_rows(party, tr, viewer), *own_rows, hosting]
    return Panel.of([*above, *lobby.lines, *others], rows, lobby.field)


def for_newcomer(party: Party, tr: Translator, viewer: str) -> Panel:
    """For somebody with no seat. Typing or tapping a name is also an I'm in."""
    answer = party.state.invitation.answer_of(viewer)
    lines, rows = invitation_lines(party, tr), answer_rows(party, tr, viewer)
    if answer is not None and answer.name:
        if answer.attendance is Attendance.ABSENT:
            noted = tr("invitation-are-you-coming", listed=0)
        else:
            noted = tr(f"invitation-noted-{answer.attendance}", name=answer.name)
        return Panel.of([*lines, Line(noted, Style.NEWS)], rows)
    listed = name_rows(party, PartyCode.CLAIM, party.claimable)
    if answer is not None:
        # Short, so that the field is in sight.
        lines = [lines[0], Line(tr("invitation-whose-answer", listed=len(listed)), Style.NEWS)]
        rows = rows[:1]
    else:
        lines.append(Line(tr("invitation-are-you-coming", listed=len(listed)), Style.NEWS))
    field = Field(Keyboard.TEXT, tr("party-field-name"))
    return Panel.of(lines, [*rows, *listed], field)


def reminder(party: Party, tr: Translator, days_left: int) -> Panel:
    title = tr("invitation-reminder", title=party.presenter.title(tr), days=days_left)
    lines = [
        Line(title, Style.TITLE),
        *detail_lines(tr, party.state.invitation.details),
        Line(tr("invitation-reminder-gift")),
    ]
    # A private chat's reminder is for the MC, who may forward it.
    return Panel.of(lines, answer_rows(party, tr, None)[:1] if party.state.shared else ())


def invitation_lines(party: Party, tr: Translator) -> list[Line]:
    lines = [Line(party.presenter.title(tr), Style.TITLE)]
    named = [mc for mc in party.mcs if party.state.members[mc].name or party.seat_of(mc)]
    names = tr.listing([party.name_of(mc, tr) for mc in named[:3]])
    heading = tr("invitation-from", names=names, count=len(named)) if named else ""
    lines.append(Line(heading or tr("invitation-title")))
    return [*lines, *detail_lines(tr, party.state.invitation.details), *rule_lines(party, tr)]


def rule_lines(party: Party, tr: Translator) -> list[Line]:
    return [Line(rule, Style.ASIDE) for rule in rules_in_brief(party, tr)]


def answer_rows(party: Party, tr: Translator, viewer: str | None) -> list[Row]:
    """A person's own screen marks their answer."""
    answer = party.state.invitation.answer_of(viewer or "")
    given = Attendance.YES if party.seat_of(viewer or "") else answer and answer.attendance
    buttons = tuple(
        Button(f"✓ {tr(key)}" if each is given else tr(key), str(HostCode(PartyCode.RSVP, each)))
        for each, key in ANSWER_LABELS.items()
    )
    calendar = Button(tr("invitation-button-calendar"), str(HostCode(PartyCode.RSVP, CALENDAR)))
    return [buttons, (calendar,)] if party.state.invitation.details.day else [buttons]


def answer_to(party: Party, tr: Translator, text: str, *, with_place: bool) -> str:
    """Nothing, unless this is a question that the invitation answers."""
    in_lobby, asked = party.phase is Phase.LOBBY, detail_asked(text)
    if in_lobby and is_set_phrase("invitation-asks-who", text):
        return _guest_list(party, tr)
    if not (asked and (in_lobby or asked in _ASKED_AT_ANY_TIME) and rules_in_brief(party, tr)):
        return ""
    if asked == Detail.PLACE and not with_place:
        return tr("invitation-place-not-here")
    return detail_line(tr, party.state.invitation.details, asked) or tr("invitation-not-given")


def _guest_list(party: Party, tr: Translator) -> str:
    names = ", ".join(party.labels.values())
    coming = tr("invitation-list-yes", names=names, count=len(party.labels))
    return "\n".join([coming, *(line.text for line in _not_playing(party, tr))])


def _not_playing(party: Party, tr: Translator) -> list[Line]:
    answers = (Attendance.MAYBE, Attendance.NO, Attendance.ABSENT)
    return [line for answer in answers for line in _names_line(party, tr, answer)]


def _names_line(party: Party, tr: Translator, attendance: Attendance) -> list[Line]:
    names = shorten(", ".join(party.state.invitation.names(attendance)), _MAX_NAMES_LENGTH)
    return [Line(tr(f"invitation-list-{attendance}", names=names))] if names else []
