"""What a frame says of photos. It carries their addresses, and never their bytes."""

from functools import lru_cache

from host.party.links import derive_token
from host.party.party import Party
from host.party.photos.state import Photo
from host.party.photos.subjects import keys_of, subject_of
from host.store.access import Role
from host.store.photos import PhotoSize
from messages.translator import translator_for


def photo_path(party: Party, photo: Photo, size: PhotoSize) -> str:
    """Under the TV's link, which every page of the party already has."""
    return f"{_table_path(party.id)}/photos/{photo.id}/{size}.jpg"


def tile_photos(party: Party) -> dict[str, str]:
    """By the key of each holding that has one."""
    placed = party.state.photos.placed
    return {key: photo_path(party, photo, PhotoSize.SMALL) for key, photo in placed.items()}


def spotlight(party: Party, language: str) -> dict[str, object] | None:
    """The latest subject's photo, which the TV shows large when it arrives."""
    photos = party.state.photos
    keys = keys_of(party) if photos.kept else ()
    if not keys or (photo := photos.placed.get(keys[-1])) is None:
        return None
    subject = subject_of(party, translator_for(language), keys[-1])
    return {
        "id": photo.id,
        "address": photo_path(party, photo, PhotoSize.LARGE),
        "caption": subject.label,
        "stays": subject.is_on_show and not party.state.paused,
    }


def photos_stamp(party: Party, person_id: str) -> int | None:
    """It changes with the photos. None while this person's page has no list to offer."""
    kept = party.state.photos.kept
    is_offered = party.is_member(person_id) and (kept or keys_of(party))
    return hash(kept) % 2**31 if is_offered else None


@lru_cache(maxsize=256)
def _table_path(party_id: str) -> str:
    return f"/tv/{derive_token(Role.TABLE, party_id)}"
