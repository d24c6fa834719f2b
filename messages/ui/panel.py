"""What a screen shows, with no Telegram and no HTML in it. Adapters escape every string."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeAlias

from engine.protocol import Seat
from messages.ui.purse import Payment, Picture, Purse


class Style(StrEnum):
    PLAIN = "plain"
    TITLE = "title"
    NEWS = "news"
    ASIDE = "aside"
    FIGURES = "figures"
    """Columns that line up in a fixed-width font."""


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    style: Style = Style.PLAIN
    drawn: bool = False
    """The panel's purse or payment shows the same, so a page that draws it leaves this out."""


class Answer(StrEnum):
    YES = "yes"
    NO = "no"


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    code: str
    """At most 40 ASCII characters. A game's codes are lower case; `CommonCode` has the capitals."""
    hint: str = ""
    """What a screen reader says, when the label is only a symbol."""
    primary: bool = False
    answer: Answer | None = None
    """Saying this word taps it."""
    picture: Picture | None = None
    """A page draws it with the label."""
    search: str = ""
    """The words that find it, on a page that filters a long list of such buttons."""
    is_figure: bool = False
    """Its label is a bare figure, such as "+150", so a page fits more of them abreast."""


Row: TypeAlias = tuple[Button, ...]


class Keyboard(StrEnum):
    NAMES = "names"
    AMOUNT = "amount"
    TEXT = "text"


@dataclass(frozen=True, slots=True)
class Field:
    """What may be typed now. A page draws it; in Telegram people reply to the board."""

    keyboard: Keyboard
    label: str
    key: str = ""
    """Names the question, such as whose income it is. A page sends it back with the text.

    If a presenter gives none, every move makes it a new question.
    """


@dataclass(frozen=True, slots=True)
class Panel:
    lines: tuple[Line, ...]
    rows: tuple[Row, ...] = ()
    field: Field | None = None
    calls: Seat | None = None
    """Who is up. Telegram mentions them when the board is posted afresh."""
    purse: Purse | None = None
    """The viewer's own, on the screen of somebody who is not an MC."""
    payment: Payment | None = None

    @classmethod
    def of(
        cls,
        lines: Iterable[Line | str],
        rows: Iterable[Sequence[Button]] = (),
        field: Field | None = None,
        calls: Seat | None = None,
    ) -> "Panel":
        """Build a panel, taking bare strings as plain lines and dropping empty rows."""
        return cls(
            tuple(Line(line) if isinstance(line, str) else line for line in lines),
            tuple(tuple(row) for row in rows if row),
            field,
            calls,
        )

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)


@dataclass(frozen=True, slots=True)
class Document:
    filename: str
    media_type: str
    content: bytes


def in_rows(buttons: Iterable[Button], per_row: int) -> list[Row]:
    listed = tuple(buttons)
    return [listed[start : start + per_row] for start in range(0, len(listed), per_row)]
