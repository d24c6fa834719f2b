"""How the store fails."""

from enum import StrEnum


class StoreCause(StrEnum):
    """Why the database failed. The values are fit to select a Fluent variant."""

    UNREACHABLE = "unreachable"
    TIMED_OUT = "timed-out"
    """It is locked by another program, or it has stopped answering."""
    READ_ONLY = "read-only"
    MISSING = "missing"
    """Its file, or its tables, were deleted or replaced while we were using it."""
    DAMAGED = "damaged"
    FULL = "full"
    NEWER = "newer"
    """A later version of party-host has migrated it."""


class StoreError(Exception):
    """A transaction failed. The message is for the operator, and never quotes a row."""

    def __init__(
        self,
        message: str,
        cause: StoreCause = StoreCause.UNREACHABLE,
        *,
        maybe_recorded: bool = False,
    ) -> None:
        super().__init__(message)
        self.cause = cause
        self.maybe_recorded = maybe_recorded
        """COMMIT was sent and never answered. If False, nothing was recorded, or ever will be."""


class NoAnswerError(StoreError):
    """The database said nothing at all in the time allowed."""

    def __init__(self, *, maybe_recorded: bool = False) -> None:
        super().__init__("it does not answer", StoreCause.TIMED_OUT, maybe_recorded=maybe_recorded)


class UnreadablePartyError(StoreError):
    """The database works, but one party's state document or set-up cannot be read."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"a stored game cannot be read ({reason})", StoreCause.DAMAGED)


def describe(error: BaseException) -> str:
    """The first line only: the following ones may quote a row, and a row may hold a card."""
    return str(error).partition("\n")[0]
