"""A reply as a page says it aloud. A secret, or a hint of one, is never spoken."""

from dataclasses import dataclass

from host.party.actions import Outcome, Reply
from host.party.party import Party
from host.party.state import Phase, Step
from host.party.views import menus, screens
from messages.text.aloud import first_sentences, for_the_ear
from messages.translator import Translator, languages, translator_for
from messages.ui.panel import Answer, Panel, Style

MAX_LETTERS = 260
"""About fifteen seconds. A longer answer stops at the end of a sentence."""
MAX_CHOICES = 4


@dataclass(frozen=True, slots=True)
class Spoken:
    text: str
    """Empty if there is nothing to say. A move is told by the announcement instead."""
    language: str
    again: bool = False
    """A page repeats its last line, and says `text` only if it has none."""
    otherwise: str = ""
    """Said if no announcement comes, so that a "no" is never met with silence."""


def spoken_reply(party: Party, person_id: str, reply: Reply, language: str) -> Spoken:
    """For a sentence said aloud. `party` is as the action left it, and `language` the reply's."""
    tr = party.translator(language)
    if reply.secret or reply.narrated or reply.outcome is Outcome.REPEATED:
        return Spoken("", language)
    if reply.outcome is Outcome.BANTER:
        # What was heard is public, and differs from one try to the next.
        return Spoken(tr.vary("speech-not-understood", party.version + len(reply.text)), language)
    text, step = _without_quote(reply.text), party.state.steps.get(person_id)
    is_answered = bool(text or (reply.panel and not reply.panel.rows))
    if step and step.ask and (reply.repeats or not is_answered):
        return Spoken(_question(party, step, tr), language)
    if is_answered:
        return Spoken(_answer(party, tr, text, reply.panel), language, again=reply.repeats)
    if step and not step.lasting and party.is_member(person_id):
        return _prompt(party, person_id, tr)
    if party.phase is Phase.LOBBY:
        # Nothing is announced in a lobby.
        return Spoken(_clean(party, tr, party.status(tr)), language)
    return Spoken("", language, otherwise=tr.vary("speech-all-right", party.version))


def spoken_reply_to_hand(
    party: Party, person_id: str, reply: Reply, language: str, *, tapped: bool
) -> Spoken:
    """For a tap or typed text, which the room did not witness. Of taps, only refusals are said."""
    # This is all that a player is told when their own card stops them.
    hints_at_card = reply.text == party.translator(language)("party-not-possible")
    if hints_at_card or (tapped and reply.outcome is not Outcome.REFUSED):
        return Spoken("", language)
    return spoken_reply(party, person_id, reply, language)


def _without_quote(text: str) -> str:
    """The speaker knows what they said, and it may hold the wake phrase."""
    openings = tuple(
        translator_for(language)("voice-heard", text="\0").partition("\0")[0]
        for language in languages()
    )
    return text.partition("\n")[2] if text.startswith(openings) else text


def _answer(party: Party, tr: Translator, text: str, panel: Panel | None) -> str:
    lines = panel.lines if panel else ()
    prose = [line.text for line in lines if line.style is not Style.FIGURES]
    whole = _clean(party, tr, "\n".join([text, *prose]))
    said = first_sentences(whole, MAX_LETTERS)
    if said == whole and len(prose) == len(lines):
        return said
    return f"{said} {tr('speech-more-on-screen')}" if said else tr("speech-on-screen")


def _question(party: Party, step: Step, tr: Translator) -> str:
    ask = step.ask
    assert ask is not None
    panel = menus.question(party, step, tr)
    choices = [each.label for row in panel.rows for each in row if each.answer is not Answer.NO]
    is_yes_or_no = len(choices) == 1
    if is_yes_or_no and ask.is_worded:
        return _answer(party, tr, ask.question, None)
    if is_yes_or_no:
        confirm = tr.vary("speech-confirm", party.version, move=choices[0])
        return _clean(party, tr, f"{ask.question}\n{confirm}")
    listed = [
        tr("speech-choice", place=place, choice=choice)
        for place, choice in enumerate(choices[:MAX_CHOICES], 1)
    ]
    more = tr("speech-more-on-screen") if len(choices) > MAX_CHOICES else ""
    return _clean(party, tr, "\n".join([panel.lines[0].text, *listed, more]))


def _prompt(party: Party, person_id: str, tr: Translator) -> Spoken:
    """The heading of a step that the sentence opened, such as the count of gifts before a deal."""
    panel = screens.board(party, person_id, tr.language)
    headings = (line.text for line in panel.lines if line.style is Style.TITLE)
    return Spoken(_clean(party, tr, next(headings, "")), tr.language)


def _clean(party: Party, tr: Translator, text: str) -> str:
    return for_the_ear(tr, text, party.labels.values())
