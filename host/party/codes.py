"""The application's own buttons and steps, beyond those that scripts place."""

from enum import StrEnum


class PartyCode(StrEnum):
    """Some are followed by a colon and a seat, or another argument."""

    CLAIM = "CLAIM"
    SAME_PERSON = "SAMEAS"
    LET_IN = "LET"
    TURN_AWAY = "DENY"
    WHO_ARE_YOU = "WHOAMI"

    OPEN_CARD = "OPEN"
    HIDE_CARD = "HIDE"
    WHO_LOOKS = "WHO"
    LOOK = "LOOK"
    NEW_DEAL = "REDEAL"

    ADD = "ADD"
    RELEASE = "RELEASE"
    PAUSE = "PAUSE"
    RESUME = "RESUME"
    END = "END"

    ASK = "ASK"


def with_argument(code: StrEnum, argument: str | int) -> str:
    return f"{code.value}:{argument}"


def split(code: str) -> tuple[str, str]:
    name, _, argument = code.partition(":")
    return name, argument
