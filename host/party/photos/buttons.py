"""The argument of a `PHOTO` button or step: `verb:photo` or `verb:photo:subject`."""

from dataclasses import dataclass
from enum import StrEnum

from host.party.codes import HostCode, PartyCode, read_code


class PhotoVerb(StrEnum):
    LIST = ""
    CHOOSE = "choose"
    """Show every subject that the photo could go to."""
    PUT = "put"
    TAKE_OFF = "off"
    """The host's choice of subject was wrong."""
    REMOVE = "remove"


@dataclass(frozen=True, slots=True)
class PhotoButton:
    verb: str = PhotoVerb.LIST
    photo_id: str = ""
    subject: str = ""

    @classmethod
    def read(cls, argument: str) -> "PhotoButton":
        return cls(*argument.split(":", 2))

    @classmethod
    def in_code(cls, text: str) -> "PhotoButton | None":
        """None for any other button's code."""
        match read_code(text):
            case HostCode(PartyCode.PHOTO, argument):
                return cls.read(argument)
        return None

    @property
    def code(self) -> HostCode:
        parts = filter(None, (self.verb, self.photo_id, self.subject))
        return HostCode(PartyCode.PHOTO, ":".join(parts))

    def __str__(self) -> str:
        return str(self.code)
