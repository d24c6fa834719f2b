"""What a chat is known to show of one surface, and its stored form."""

from dataclasses import dataclass, field
from typing import Any

# These names, and those of the other fields, are in users' databases.
_STORED_AS = {
    "urgent_redraws": "prompts",
    "reposts": "calls",
    "repost_asked": "recalled",
    "next_repost": "next_dig",
}
_OMITTED_IF_EMPTY = ("recap", "asking_in")
_FIELDS = {stored: name for name, stored in _STORED_AS.items()}


@dataclass
class ShownMessage:
    chat: int = 0
    message: int | None = None
    digest: str | None = None
    """None until a first post has been tried, and empty when we cannot be sure what is shown."""
    version: int = -1
    urgent_redraws: int = 0
    reposts: int = 0
    """The party's three counters, as they were at the last delivery."""
    at: float = 0
    repost_asked: bool = False
    next_repost: int = 0
    """The first version at which the board may be posted again for being out of sight."""
    to_retire: list[int] = field(default_factory=list)
    """Earlier copies that still have their buttons."""
    dealt: int | None = None
    """The last deal for which it was posted or refused. A card is offered once for each."""
    recapped: int | None = None
    """The last deal whose picture was sent."""
    is_stranded: bool = False
    """We may not write to the chat or the topic."""
    attempts: int = 0
    retry_at: float = 0
    recap: tuple[str, int] | None = None
    """The archived game before this one, and the message that keeps its recap."""
    asking_in: list[str] = field(default_factory=list)
    """Who was waiting to be let in at the last post. Asking again rings no phone."""

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "ShownMessage":
        shown = cls(**{_FIELDS.get(name, name): value for name, value in stored.items()})
        shown.to_retire = list(shown.to_retire)
        return shown

    def as_json(self) -> dict[str, Any]:
        return {
            _STORED_AS.get(name, name): value
            for name, value in vars(self).items()
            if value or name not in _OMITTED_IF_EMPTY
        }

    @property
    def messages(self) -> list[int]:
        """Every message whose buttons are this surface's business."""
        current = [] if self.message is None else [self.message]
        return [*current, *self.to_retire, *([self.recap[1]] if self.recap else [])]

    def ask_repost(self) -> None:
        self.repost_asked, self.attempts, self.retry_at = True, 0, 0
