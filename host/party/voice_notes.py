"""A voice note becomes a sentence, which is then handled like a typed one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial
from typing import Any, Protocol

from engine.protocol import Refused
from host.party.actions import Action, Outcome, Person, Reply, Typed
from host.party.party import Party
from host.party.service import PartyService
from host.party.state import Phase
from messages.context import RenderContext
from messages.conversation import Conversation
from messages.intents import Play
from messages.text.names import clean_text
from messages.translator import translator_for

MAX_NOTE_SECONDS = 20
MAX_NOTE_BYTES = 1024 * 1024
_MAX_QUOTED = 120


class Trouble(StrEnum):
    """Why a note was not heard. Each is worded by the message `voice-<value>`."""

    OFF = "off"
    TOO_LONG = "too-long"
    TOO_BIG = "too-big"
    UNREADABLE = "unreadable"
    NO_SPEECH = "no-speech"
    BUSY = "busy"
    BROKEN = "broken"


class NotHeardError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.value)
        self.trouble = trouble

    def explain(self, language: str) -> str:
        return translator_for(language)(f"voice-{self.trouble}", seconds=MAX_NOTE_SECONDS)


@dataclass(frozen=True, slots=True)
class Expected:
    """What the game lets a recogniser know beforehand. Public facts only."""

    language: str
    vocabulary: str = ""
    meaning: Callable[[str], object] = str
    """What a sentence would do, or None for banter: two guesses that mean the same agree."""
    names: tuple[str, ...] = ()
    """Of the players and the things on the table."""
    is_refused: Callable[[object], bool] = lambda _: False
    """Whether a meaning is a move that the game does not offer."""


@dataclass(frozen=True, slots=True)
class Heard:
    text: str
    doubtful: bool = False
    """The recogniser is unsure: a move is offered as a button, never played."""


class Listener(Protocol):
    async def listen(self, audio: bytes, expected: Expected) -> Heard:
        """Never blocks the event loop. Raises NotHeardError."""


def refuse_note(
    listener: Listener | None, language: str, seconds: float | None, size: int | None
) -> Reply | None:
    """The answer to a note that is not worth downloading, from what its sender declares."""
    if listener is None:
        trouble = Trouble.OFF
    elif (seconds or 0) > MAX_NOTE_SECONDS:
        trouble = Trouble.TOO_LONG
    elif (size or 0) > MAX_NOTE_BYTES:
        trouble = Trouble.TOO_BIG
    else:
        return None
    return Reply(Outcome.REFUSED, NotHeardError(trouble).explain(language))


async def act_on_note(
    parties: PartyService,
    listener: Listener | None,
    party_id: str,
    person: Person,
    audio: bytes,
    *,
    version: int | None,
    shared: bool = False,
    receipt: str | None = None,
) -> Reply:
    """Play what was said, if the game is still at `version` (by default, as it is now).

    The reply's text quotes what was heard, so it is worth showing whatever the outcome.
    """
    tr = translator_for(person.language)
    if refusal := refuse_note(listener, person.language, None, len(audio)):
        return refusal
    assert listener is not None
    party = await parties.load(party_id)
    if party is None or party.phase is Phase.CLOSED:
        return Reply(Outcome.GONE, tr("voice-no-game"))
    if not party.is_member(person.id):
        return Reply(Outcome.STRANGER, tr("voice-stranger"))
    if version not in (None, party.version):
        return Reply(Outcome.STALE, tr("voice-stale"))

    expected = expected_of(party, person.id)
    try:
        heard = await listener.listen(audio, expected)
    except NotHeardError as error:
        return Reply(Outcome.REFUSED, error.explain(person.language))

    sentence = Typed(heard.text, party.version, spoken=True, doubtful=heard.doubtful)
    reply = await parties.act(Action(party_id, person, sentence, shared, receipt))
    if reply.outcome is Outcome.REPEATED:
        return reply
    answer = tr("voice-banter") if reply.outcome is Outcome.BANTER else reply.text
    quote = tr("voice-heard", text=clean_text(heard.text, _MAX_QUOTED))
    return replace(reply, text=f"{quote}\n{answer}".rstrip())


def expected_of(party: Party, person_id: str, *, has_question: bool = False) -> Expected:
    tr = translator_for(party.language)
    meaning = partial(
        party.read, tr=tr, person_id=person_id, viewer=None, spoken=True, has_question=has_question
    )
    if party.timeline is None:
        return Expected(party.language, ", ".join(party.labels.values()), meaning)
    return expected_in_game(party.presenter.conversation, party.render_context(tr), meaning)


def expected_in_game(
    conversation: Conversation[Any], context: RenderContext[Any], meaning: Callable[[str], object]
) -> Expected:
    def is_refused(meant: object) -> bool:
        return isinstance(meant, Play) and isinstance(
            conversation.rehearse(context, meant.move, None), Refused
        )

    names = (*context.labels.values(), *conversation.things(context).values())
    # Whisper imitates its prompt, and hears less well after French no-break spaces.
    vocabulary = " ".join(conversation.vocabulary(context).split())
    return Expected(context.tr.language, vocabulary, meaning, names, is_refused)
