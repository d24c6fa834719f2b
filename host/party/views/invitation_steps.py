"""The MC's screens for the invitation: writing it, and ticking who came."""

from dataclasses import replace

from host.party.codes import HostCode, PartyCode
from host.party.invitation import Attendance, InvitationStep
from host.party.party import Party
from host.party.views.invitation import answer_rows, rule_lines
from messages.dates.reading import When
from messages.house_rules import switch
from messages.invitation import Detail, city_of, detail_lines, paired, say_when
from messages.text.names import fold
from messages.translator import Translator
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Answer, Button, Field, Keyboard, Line, Panel, Row, Style, in_rows

# Telegram takes 100 buttons.
_MAX_TICKS = 96


def for_step(party: Party, tr: Translator, viewer: str | None) -> Panel | None:
    """None unless one of these steps is open on this screen."""
    step = party.step_on(viewer)
    match step and step.code:
        case HostCode(PartyCode.CAME):
            return _who_came(party, tr, viewer)
        case HostCode(PartyCode.INVITE, argument):
            panel = _question(party, tr, viewer, argument) if argument else _overview(party, tr)
            # A group sees this screen in place of the lobby, and people are still answering.
            if viewer is None and party.state.invitation.is_sent:
                return replace(panel, rows=(*panel.rows, answer_rows(party, tr, None)[0]))
            if viewer is None:
                return replace(panel, rows=(*panel.rows, (button(tr, CommonCode.JOIN),)))
            return panel
    return None


def _overview(party: Party, tr: Translator) -> Panel:
    invitation = party.state.invitation
    details = invitation.details
    lines = [Line(tr("invitation-edit-title"), Style.TITLE)]
    if details.is_empty:
        lines.append(Line(tr("invitation-edit-empty")))
    else:
        lines += [*detail_lines(tr, details), *rule_lines(party, tr)]
    if invitation.remind_at is not None:
        lines.append(Line(tr("invitation-edit-reminder"), Style.NEWS))
    calendar = [each for row in answer_rows(party, tr, None)[1:] for each in row]
    steps = [InvitationStep.DATE, *Detail, *([InvitationStep.ZONE] if details.day else [])]
    buttons = [_button(tr, step) for step in (*steps, InvitationStep.SHARE)]
    done = Button(tr("invitation-button-done"), CommonCode.BACK, primary=True)
    return Panel.of(lines, [*in_rows(buttons, 2), [*calendar, done]])


def _question(party: Party, tr: Translator, viewer: str | None, step: str) -> Panel:
    details = party.state.invitation.details
    asked, _, argument = step.partition(":")
    back = Button(tr("button-back"), PartyCode.INVITE)
    in_zone = Line(tr("invitation-in-zone", zone=city_of(tr, details.zone)))
    date = say_when(tr, details.day, details.hour) if details.day else ""
    rows: list[Row]
    if asked == InvitationStep.WHICH:
        rows = _date_choices(tr, argument)
        lines = [
            Line(tr("invitation-which", count=len(rows)), Style.TITLE),
            Line(tr("invitation-which-hint"), Style.ASIDE),
        ]
        asked = InvitationStep.DATE
    else:
        lines = [Line(tr(f"invitation-ask-{asked}"), Style.TITLE)]
        if asked == InvitationStep.ZONE:
            lines.append(in_zone)
            rows = _zone_choices(tr)
        elif asked == InvitationStep.HOUR:
            lines += [*detail_lines(tr, details)[:1], in_zone]
            rows, back = [], Button(tr("invitation-button-no-hour"), PartyCode.INVITE)
        else:
            is_date = asked == InvitationStep.DATE
            so_far = date if is_date else details.text_of(Detail(asked))
            lines += [Line(tr("invitation-so-far", text=so_far))] if so_far else []
            lines += [in_zone] if is_date else []
            zone = [_button(tr, InvitationStep.ZONE)] if is_date else []
            clear = [_button(tr, InvitationStep.CLEAR, asked)] if so_far else []
            rows = [(*zone, *clear)]
        lines.append(Line(tr(f"invitation-hint-{asked}"), Style.ASIDE))
    if viewer is None:
        lines.append(Line(tr("party-reply-to-board"), Style.ASIDE))
    return Panel.of(lines, [*rows, [back]], Field(Keyboard.TEXT, tr(f"invitation-button-{asked}")))


def _date_choices(tr: Translator, codes: str) -> list[Row]:
    choices = [when for code in codes.split(",") if (when := When.from_code(code))]
    answer = Answer.YES if len(choices) == 1 else None
    buttons = (
        Button(
            say_when(tr, when.day, when.hour),
            _code(InvitationStep.CHOOSE_DATE, str(when)),
            answer=answer,
        )
        for when in choices
    )
    return in_rows(buttons, 1)


def _zone_choices(tr: Translator) -> list[Row]:
    buttons = (
        Button(city, _code(InvitationStep.CHOOSE_ZONE, zone.rpartition("/")[2]))
        for city, zone in paired(tr, "invitation-cities").items()
    )
    return in_rows(buttons, 2)


def _who_came(party: Party, tr: Translator, viewer: str | None) -> Panel:
    named = (one for one in party.state.invitation.answers if one.name)
    likeliest_first = sorted(named, key=lambda one: one.attendance is Attendance.NO)
    people = [(label, seat, True) for seat, label in party.labels.items()]
    people += [(one.name, one.seat, False) for one in likeliest_first]
    # In an order that a tick does not change, so that no button moves under a finger.
    in_order = sorted(people[:_MAX_TICKS], key=lambda entry: (fold(entry[0]), entry[1]))
    ticks = (
        switch(name, came, str(HostCode(PartyCode.CAME, f"{seat}:{int(not came)}")))
        for name, seat, came in in_order
    )
    lobby = party.presenter.lobby.draw(party.lobby(tr, viewer))
    deal = [each for row in lobby.rows for each in row if each.primary]
    lines = [
        Line(tr("invitation-came-title", count=len(party.seats)), Style.TITLE),
        Line(tr("invitation-came-hint"), Style.ASIDE),
    ]
    join = [button(tr, CommonCode.JOIN)] if viewer is None else []
    rows = [*in_rows(ticks, 2), [*join, button(tr, CommonCode.BACK), *deal]]
    return Panel.of(lines, rows, lobby.field)


def _button(tr: Translator, step: str, argument: str = "") -> Button:
    return Button(tr(f"invitation-button-{step}"), _code(step, argument))


def _code(step: str, argument: str = "") -> str:
    return str(HostCode(PartyCode.INVITE, f"{step}:{argument}" if argument else step))
