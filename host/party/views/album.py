"""A party's album: what its presenter says of the game, with the party's dates and photos."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from hashlib import blake2b
from zoneinfo import ZoneInfo

from host.party import limits
from host.party.party import Party
from messages.invitation import say_when
from messages.text.spreadsheets import as_text, write_spreadsheet
from messages.translator import Translator
from messages.ui.album import Album
from messages.ui.panel import Document


@dataclass(frozen=True, slots=True)
class AlbumView:
    """The invitation's place is left out, since the album is passed on."""

    tr: Translator
    game: str
    album: Album
    photos: Mapping[str, str]
    """The id of each subject's photo."""
    day: date
    last_day: date
    """When the server erases it, if nothing changes."""
    theme: str

    @classmethod
    def of(cls, party: Party, language: str | None = None) -> "AlbumView":
        """For a party that has an album."""
        state, tr = party.state, party.translator(language)
        details = state.invitation.details
        zone = ZoneInfo(details.zone) if details.zone else None
        album = party.presenter.recap.album(party.render_context(tr))
        assert album is not None
        return cls(
            tr,
            party.game,
            album,
            {key: photo.id for key, photo in state.photos.placed.items()},
            datetime.fromtimestamp(state.first_move_at or state.active_at, zone).date(),
            datetime.fromtimestamp(state.active_at + limits.KEEP_FINISHED, zone).date(),
            details.theme,
        )

    @property
    def played_on(self) -> str:
        return say_when(self.tr, self.day, None)

    @property
    def kept_until(self) -> str:
        return say_when(self.tr, self.last_day, None)

    @property
    def filename(self) -> str:
        """No user's text is in a file's name."""
        return f"{self.tr('album-file-page')}-{self.day}.html"

    @property
    def digest(self) -> str:
        """It changes whenever the files would."""
        content = (self.tr.language, self.album, sorted(self.photos.items()), self.day, self.theme)
        return blake2b(repr(content).encode(), digest_size=12).hexdigest()

    def spreadsheet(self) -> Document:
        rows = (
            [as_text(cell) if isinstance(cell, str) else cell for cell in row]
            for row in self.album.results
        )
        return write_spreadsheet(self.tr, f"{self.tr('album-file-results')}-{self.day}.csv", rows)
