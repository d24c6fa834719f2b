"""What a party's state says of its photos. Their bytes are in the store, under their ids."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from host.store.photos import NewPhoto


@dataclass(frozen=True, slots=True)
class Photo:
    id: str
    by: str
    subject: str | None = None
    """None while it waits for somebody to say what it shows. No screen of the room has it then."""
    name: str = ""
    """What its caption calls its subject. The name follows the photo if that is moved."""


@dataclass(frozen=True, slots=True)
class PartyPhotos:
    """It is only ever replaced whole."""

    kept: tuple[Photo, ...] = ()
    taken_back: dict[str, int] = field(default_factory=dict)
    """The version at which an undo last took each key away. It may since name something else."""

    @property
    def ids(self) -> set[str]:
        return {photo.id for photo in self.kept}

    @property
    def placed(self) -> dict[str, Photo]:
        """By subject."""
        return {photo.subject: photo for photo in self.kept if photo.subject is not None}

    def find(self, photo_id: str) -> Photo | None:
        return next((photo for photo in self.kept if photo.id == photo_id), None)

    def is_waiting(self, photo_id: str) -> bool:
        photo = self.find(photo_id)
        return photo is not None and photo.subject is None

    def with_photo(self, photo: Photo) -> "PartyPhotos":
        return replace(self, kept=(*self.without(photo.id).kept, photo))

    def without(self, photo_id: str) -> "PartyPhotos":
        return replace(self, kept=tuple(photo for photo in self.kept if photo.id != photo_id))

    def after_undo(self, gone: Collection[str], version: int) -> "PartyPhotos":
        """The photos of subjects that are gone wait for another, so ↩ destroys none."""
        kept = (replace(one, subject=None) if one.subject in gone else one for one in self.kept)
        return PartyPhotos(tuple(kept), self.taken_back | dict.fromkeys(gone, version))


@dataclass(frozen=True, slots=True)
class Destination:
    """Where a photo was meant to go when it was sent. A queued photo stores it by these names."""

    version: int
    subject: str | None = None
    """None if its sender must be asked."""
    replaces: str | None = None
    """The id of the photo that its sender chose to replace."""
    name: str = ""
    likely: tuple[str, ...] = ()
    """The subjects that the question offers first."""
    is_inferred: bool = False
    """The host worked the subject out, so its answer offers a way to correct it."""


@dataclass(frozen=True, slots=True)
class SentPhoto:
    """The request of an action that brings a photo, already decoded."""

    content: NewPhoto
    destination: Destination
