"""A party's subjects, who may change their photos, and which one a new photo is for."""

from collections.abc import Sequence
from dataclasses import replace

from engine.timeline import Timeline
from host.party.party import Party
from host.party.photos.state import Destination, PartyPhotos, Photo
from messages.photos import Subject
from messages.phrases.captions import read_caption
from messages.translator import Translator, translator_for


def keys_of(party: Party) -> Sequence[str]:
    photos = party.presenter.photos
    return () if photos is None or party.view is None else photos.keys(party.view)


def subjects_of(party: Party, tr: Translator) -> list[Subject]:
    photos = party.presenter.photos
    return [] if photos is None or party.view is None else photos.subjects(party.render_context(tr))


def subject_of(party: Party, tr: Translator, key: str) -> Subject:
    assert party.presenter.photos is not None
    return party.presenter.photos.subject(party.render_context(tr), key)


def after_rewind(party: Party, keys_before: Sequence[str]) -> PartyPhotos:
    """A party that is back in its lobby has left its photos with the archived game."""
    if party.timeline is None:
        return PartyPhotos()
    gone = sorted(set(keys_before) - set(keys_of(party)))
    return party.state.photos.after_undo(gone, party.version)


def is_unchanged_since(party: Party, key: str, version: int) -> bool:
    """Whether a key still names what it named at that version of this deal."""
    return key in keys_of(party) and party.state.photos.taken_back.get(key, 0) <= version


def may_change(party: Party, person_id: str, photo: Photo | None) -> bool:
    """An MC may move, replace or remove any photo, and a player their own."""
    return photo is None or photo.by == person_id or party.is_mc(person_id)


def open_to(party: Party, person_id: str) -> list[str]:
    """The subjects where this person may put a photo, the latest first."""
    placed = party.state.photos.placed
    return [
        key for key in reversed(keys_of(party)) if may_change(party, person_id, placed.get(key))
    ]


def infer_destination(
    party: Party, person_id: str, caption: str, seen: int | None, *, is_one_of_many: bool
) -> Destination:
    """The subject that the caption points at, or else the latest if nothing suggests another.

    `seen` is the version of the board that the photo replies to.
    """
    subjects = subjects_of(party, translator_for(party.language))
    read = read_caption(caption, subjects, party.labels, party.seat_of(person_id))
    asking = Destination(party.version, name=read.name, likely=read.subjects, is_inferred=True)
    if read.is_doubtful or not subjects:
        return asking
    if read.subjects:
        return replace(asking, subject=read.subjects[0])
    latest, placed = subjects[-1].key, party.state.photos.placed
    is_catching_up = party.over and any(each.key not in placed for each in subjects[:-1])
    if is_one_of_many or is_catching_up or not _had_appeared(party, latest, seen):
        return asking
    return replace(asking, subject=latest, likely=(latest,))


def _had_appeared(party: Party, key: str, version: int | None) -> bool:
    if version is None or version >= party.version:
        return True
    if version < party.state.first_version or not is_unchanged_since(party, key, version):
        return False
    assert party.timeline is not None
    # Not every version is a move, so this may go too far back, which only costs a question.
    earlier: Timeline = party.timeline
    for _ in range(min(party.version - version, party.length)):
        earlier = earlier.undo()
    return key in keys_of(replace(party, view=earlier.public_view()))
