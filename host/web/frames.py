"""A frame is all that a page shows of a party: regions of HTML, and a few plain values.

The first load and the event stream are both made from it, and from nothing else.
"""

from dataclasses import dataclass, field
from typing import Any, TypeAlias

from host.party.party import Party
from host.party.state import Phase
from host.party.views import screens
from host.web.markup import render
from host.web.visitor import PREFIX
from messages.translator import translator_for
from messages.ui.buttons import CommonCode
from messages.ui.tv import TvView

Frame: TypeAlias = dict[str, Any]

_DOCKED = {CommonCode.UNDO, CommonCode.MENU}
"""A row with one of these stays under the thumb, however long the board grows."""


@dataclass(frozen=True, slots=True)
class Viewpoint:
    language: str
    person: str | None = None
    """None for the TV."""


@dataclass(slots=True)
class Moment:
    """A party as it is now. What pages have in common is drawn once per language."""

    party: Party
    present: frozenset[str]
    poster: str | None
    """The invitation, while the MC wants it on the lobby's TV."""
    _stages: dict[str, TvView] = field(default_factory=dict)
    _tiles: dict[str, str] = field(default_factory=dict)
    _frames: dict[Viewpoint, Frame] = field(default_factory=dict)

    def frame(self, viewpoint: Viewpoint) -> Frame:
        if viewpoint not in self._frames:
            language, person = viewpoint.language, viewpoint.person
            own = self._tv(language) if person is None else self._phone(language, person)
            self._frames[viewpoint] = own | {
                "version": self.party.version,
                "deadline": self.party.deadline,
            }
        return self._frames[viewpoint]

    def _tv(self, language: str) -> Frame:
        stage = self._stage(language)
        chart = screens.chart(self.party, language)
        return {
            "banner": render("regions/banner.html", language, stage=stage),
            "call": render("regions/call.html", language, stage=stage),
            "tiles": self._tiles_in(language),
            "news": render("regions/news.html", language, stage=stage),
            "aside": render(
                "regions/aside.html", language, stage=stage, chart=chart, poster=self.poster
            ),
            "show": self._show(),
        }

    def _phone(self, language: str, person: str) -> Frame:
        party = self.party
        panel = screens.board(party, person, language)
        dock = [row for row in panel.rows if any(button.code in _DOCKED for button in row)]
        rows = [row for row in panel.rows if row not in dock]
        is_mc, is_member = party.is_mc(person), party.is_member(person)
        in_lobby = party.phase is Phase.LOBBY
        return {
            "lines": render("regions/lines.html", language, lines=panel.lines),
            "rows": render("regions/rows.html", language, rows=rows),
            "dock": render("regions/rows.html", language, rows=dock),
            "tiles": self._tiles_in(language) if is_member and not in_lobby else "",
            "people": self._people(language) if is_mc else "",
            "field": panel.field and {"keyboard": panel.field.keyboard, "label": panel.field.label},
            "show": self._show() if is_mc else None,
            "flags": {
                "mc": is_mc,
                "member": is_member,
                "lobby": in_lobby,
                "playing": is_member and party.running,
                "started": is_member and party.phase is Phase.PLAYING,
                "poster": is_mc and self.poster is not None,
            },
        }

    def _show(self) -> Frame:
        """What the room hears, always in the game's language."""
        stage = self._stage(self.party.language)
        return {
            "speech": stage.speech,
            "cue": stage.cue,
            "language": self.party.language,
            "news": stage.news,
        }

    def _people(self, language: str) -> str:
        people = [
            (self.party.name_of(person, translator_for(language)), _presence(person, self.present))
            for person in self.party.state.members
        ]
        return render("regions/people.html", language, people=people)

    def _stage(self, language: str) -> TvView:
        if language not in self._stages:
            self._stages[language] = screens.tv(self.party, language)
        return self._stages[language]

    def _tiles_in(self, language: str) -> str:
        if language not in self._tiles:
            tiles = self._stage(language).tiles
            self._tiles[language] = render("regions/tiles.html", language, tiles=tiles)
        return self._tiles[language]


def _presence(person: str, present: frozenset[str]) -> str:
    if not person.startswith(PREFIX):
        return "elsewhere"
    return "here" if person in present else "away"
