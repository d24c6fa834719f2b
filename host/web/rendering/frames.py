"""A frame is all that a page shows of a party: regions of HTML, and a few plain values.

The first load, the event stream and a poll are all made from it, and from nothing else.
"""

from dataclasses import asdict, dataclass, field
from typing import Any, TypeAlias

from host.party.party import Party
from host.party.state import Phase
from host.party.views import screens
from host.web.rendering.markup import render
from host.web.rendering.photo_frames import photos_stamp, spotlight, tile_photos
from host.web.rendering.room_region import room_region
from host.web.rendering.spoken_lines import announced, explanation_frame
from host.web.visitor import PREFIX
from messages.translator import translator_for
from messages.ui.buttons import CommonCode
from messages.ui.panel import Keyboard, Panel
from messages.ui.tv import TvView

Frame: TypeAlias = dict[str, Any]

_DOCKED = {CommonCode.UNDO, CommonCode.MENU}
"""A row with one of these stays at the bottom of the screen, however long the board grows."""


@dataclass(frozen=True, slots=True)
class Viewpoint:
    language: str
    person: str | None = None
    """None for the TV."""


@dataclass(slots=True)
class PartySnapshot:
    """A party at one revision. What its pages have in common is rendered once per language."""

    party: Party
    present: frozenset[str]
    poster: str | None
    """The invitation, while the MC wants it on the lobby's TV."""
    _views: dict[str, TvView] = field(default_factory=dict)
    _tiles: dict[str, str] = field(default_factory=dict)
    _frames: dict[Viewpoint, Frame] = field(default_factory=dict)

    def frame(self, viewpoint: Viewpoint) -> Frame:
        if viewpoint not in self._frames:
            language, person = viewpoint.language, viewpoint.person
            own = self._tv(language) if person is None else self._phone(language, person)
            self._frames[viewpoint] = own | {
                "version": self.party.version,
                "deadline": self.party.deadline,
                "room": room_region(self.party, self.present, language, person),
            }
        return self._frames[viewpoint]

    def _tv(self, language: str) -> Frame:
        view = self._view(language)
        chart = screens.chart(self.party, language)
        return {
            "banner": render("regions/banner.html", language, view=view),
            "call": render("regions/call.html", language, view=view),
            "tiles": self._tiles_in(language),
            "news": render("regions/news.html", language, view=view),
            "aside": render(
                "regions/aside.html", language, view=view, chart=chart, poster=self.poster
            ),
            "payment": render("regions/payment.html", language, payment=view.payment),
            "spotlight": spotlight(self.party, language),
            "album": self.party.has_album,
            "show": self._announcement(),
            **explanation_frame(self.party, language),
        }

    def _phone(self, language: str, person: str) -> Frame:
        party = self.party
        panel = screens.board_without_room(party, person, language)
        dock = [row for row in panel.rows if any(button.code in _DOCKED for button in row)]
        rows = [row for row in panel.rows if row not in dock]
        flags = self._flags(person, panel, language)
        is_drawn = panel.purse or panel.payment
        lines = [line for line in panel.lines if not (is_drawn and line.drawn)]
        has_pad = panel.field and panel.field.keyboard is Keyboard.AMOUNT
        caption = panel.field.label if panel.field and has_pad else ""
        return {
            "who": self._identity(language, person),
            "purse": self._purse(language, person, panel) if flags["with-purses"] else "",
            "payment": render("regions/payment.html", language, payment=panel.payment),
            "lines": render("regions/lines.html", language, lines=lines, caption=caption),
            "rows": render("regions/rows.html", language, rows=rows),
            "dock": render("regions/rows.html", language, rows=dock),
            "tiles": self._tiles_in(language) if flags["member"] and not flags["lobby"] else "",
            "people": self._people(language) if flags["mc"] else "",
            "field": panel.field and asdict(panel.field),
            "show": self._announcement() if flags["speaks"] else None,
            **explanation_frame(party, language, shown=flags["mc"]),
            "photos": photos_stamp(party, person),
            "flags": flags,
        }

    def _flags(self, person: str, panel: Panel, language: str) -> dict[str, bool]:
        """What the page's layout depends on, through `data-when` and the body's classes."""
        party = self.party
        is_mc, is_member = party.is_mc(person), party.is_member(person)
        has_purses = is_member and any(tile.purse for tile in self._view(language).tiles)
        return {
            "mc": is_mc,
            "member": is_member,
            "lobby": party.phase is Phase.LOBBY,
            "playing": is_member and party.running,
            "started": is_member and party.phase is Phase.PLAYING,
            "open": party.phase is not Phase.CLOSED and party.state.archived_from is None,
            "poster": is_mc and self.poster is not None,
            # A child who cannot read may have their own page read aloud.
            "speaks": is_mc or has_purses,
            "with-purses": has_purses,
            "own-purse": panel.purse is not None,
            "counting": panel.payment is not None,
        }

    def _purse(self, language: str, person: str, panel: Panel) -> str:
        """A player's own. For anybody else, that of whoever is paying or is up."""
        seat = None if self.party.is_mc(person) else self.party.seat_of(person)
        label = self.party.label_of(seat) if seat else panel.payment and panel.payment.label
        tiles = self._view(language).tiles
        tile = next((one for one in tiles if (one.label == label if label else one.up)), tiles[0])
        return render("regions/purse.html", language, tile=tile)

    def _announcement(self) -> Frame:
        """What is played and read aloud, always in the game's language."""
        view = self._view(self.party.language)
        return {**announced(self.party, view), "cue": view.cue, "news": view.news}

    def _identity(self, language: str, person: str) -> str:
        party = self.party
        if not party.is_member(person):
            return ""
        name = party.name_of(person, translator_for(language))
        return render("regions/who.html", language, name=name, is_mc=party.is_mc(person))

    def _people(self, language: str) -> str:
        party, tr = self.party, translator_for(language)
        members = [(party.name_of(one, tr), self._presence(one)) for one in party.state.members]
        unclaimed = [(party.label_of(seat), "unclaimed") for seat in party.unclaimed]
        return render("regions/people.html", language, people=members + unclaimed)

    def _presence(self, person: str) -> str:
        if not person.startswith(PREFIX):
            return "elsewhere"
        return "here" if person in self.present else "away"

    def _view(self, language: str) -> TvView:
        if language not in self._views:
            self._views[language] = screens.tv(self.party, language)
        return self._views[language]

    def _tiles_in(self, language: str) -> str:
        if language not in self._tiles:
            tiles = self._view(language).tiles
            self._tiles[language] = render(
                "regions/tiles.html", language, tiles=tiles, photos=tile_photos(self.party)
            )
        return self._tiles[language]
