"""The part of a presenter that says which things can have a photo."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from engine.protocol import Seat
from messages.context import RenderContext, View
from messages.presenter_parts import Notes


@dataclass(frozen=True, slots=True)
class Subject:
    """Something that can have a photo."""

    key: str
    """Its `Holding.key` on the TV. At most 16 ASCII characters."""
    number: int
    holder: Seat
    label: str
    """Leo · robot; Leo · Gift 4."""
    name: str = ""
    """What people have called it, if anything."""
    is_on_show: bool = False
    """The game waits while the room looks at it."""


class PhotoSubjects(ABC, Generic[View]):
    @abstractmethod
    def keys(self, view: View) -> Sequence[str]:
        """In the order in which they appeared. Only an undo takes one away."""

    @abstractmethod
    def subject(self, context: RenderContext[View], key: str) -> Subject:
        """For one of `keys`."""

    @abstractmethod
    def renamed(self, context: RenderContext[View], key: str, name: str) -> Notes:
        """The notes once a subject has this name, or none if it is empty."""

    def subjects(self, context: RenderContext[View]) -> list[Subject]:
        return [self.subject(context, key) for key in self.keys(context.view)]
