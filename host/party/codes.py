"""What a button carries, and what a step is called: either the party's code or a game's."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from messages.ui.buttons import CommonCode


class PartyCode(StrEnum):
    """The party's own buttons, beyond those that presenters place."""

    CLAIM = "CLAIM"
    SAME_PERSON = "SAMEAS"
    LET_IN = "LET"
    LET_IN_AS_NEW = "LETNEW"
    TURN_AWAY = "DENY"
    WHO_ARE_YOU = "WHOAMI"
    NOT_ME = "NOTME"

    INVITE = "INVITE"
    RSVP = "RSVP"
    CAME = "CAME"

    OPEN_CARD = "OPEN"
    HIDE_CARD = "HIDE"
    WHO_LOOKS = "WHO"
    LOOK = "LOOK"
    NEW_DEAL = "REDEAL"

    ADD = "ADD"
    PAUSE = "PAUSE"
    RESUME = "RESUME"
    END = "END"
    EXPORT = "EXPORT"
    DROP_UNPLAYABLE = "SALVAGE"

    PHOTO = "PHOTO"

    ASK = "ASK"
    ROOM = "ROOM"


@dataclass(frozen=True, slots=True)
class HostCode:
    """A code that the party answers itself, written `NAME` or `NAME:argument`."""

    name: CommonCode | PartyCode
    argument: str = ""

    def __str__(self) -> str:
        return f"{self.name}:{self.argument}" if self.argument else self.name.value


@dataclass(frozen=True, slots=True)
class GameCode:
    """A code that only the game's presenter can read."""

    text: str

    def __str__(self) -> str:
        return self.text


AnyCode: TypeAlias = HostCode | GameCode

_HOST_NAMES: dict[str, CommonCode | PartyCode] = {
    **{code.value: code for code in CommonCode},
    **{code.value: code for code in PartyCode},
}


def read_code(text: str) -> AnyCode:
    name, _, argument = text.partition(":")
    return HostCode(_HOST_NAMES[name], argument) if name in _HOST_NAMES else GameCode(text)
