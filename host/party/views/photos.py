"""The screens about photos: the list in the menu, and the choice of a photo's subject."""

from collections.abc import Iterable, Sequence

from host.party.party import Party
from host.party.photos.buttons import PhotoButton, PhotoVerb
from host.party.photos.state import Photo
from host.party.photos.subjects import keys_of, may_change, open_to, subject_of
from messages.text.names import shorten
from messages.translator import Translator
from messages.ui.buttons import CommonCode, button
from messages.ui.panel import Button, Line, Panel, Row, Style, in_rows

_MOST_OFFERED = 8
# A keyboard of a hundred such labels stays within what Telegram takes.
_LONGEST_LABEL = 30


def menu_entries(party: Party, tr: Translator, viewer: str | None = None) -> list[Button]:
    """With no viewer, for an MC."""
    if viewer is None:
        is_useful = bool(keys_of(party) or party.state.photos.kept)
    else:
        is_useful = any(photo.by == viewer for photo in party.state.photos.kept)
    return [Button(tr("photo-button-list"), str(PhotoButton()))] if is_useful else []


def for_step(party: Party, argument: str, tr: Translator, viewer: str | None) -> Panel | None:
    if viewer is None:
        return None
    if photo := party.state.photos.find(PhotoButton.read(argument).photo_id):
        return _every_choice(party, photo, tr, viewer)
    own = [photo for photo in party.state.photos.kept if may_change(party, viewer, photo)]
    buttons = (
        Button(_short(label_of(party, photo, tr)), str(PhotoButton(PhotoVerb.CHOOSE, photo.id)))
        for photo in reversed(own)
    )
    lines: list[Line | str] = [
        Line(tr("photo-list-title"), Style.TITLE),
        tr("photo-how-on-page" if party.state.members[viewer].channel is None else "photo-how"),
        *([tr("photo-list-detail")] if own else []),
    ]
    return Panel.of(lines, [*in_rows(buttons, 2), [button(tr, CommonCode.BACK)]])


def label_of(party: Party, photo: Photo, tr: Translator) -> str:
    if photo.subject is not None:
        return subject_of(party, tr, photo.subject).label
    sender = party.name_of(photo.by, tr) if party.is_member(photo.by) else "?"
    return tr("photo-unplaced", name=photo.name or sender)


def which_subject(
    party: Party, photo: Photo, tr: Translator, person_id: str, likely: Sequence[str], why: str = ""
) -> Panel:
    """The question about a photo that has no subject. It stays open while the game goes on."""
    allowed, placed = open_to(party, person_id), party.state.photos.placed
    first = [key for key in likely if key in allowed]
    free = [key for key in allowed if key not in placed and key not in first]
    offered = ([*first, *free] or allowed)[:_MOST_OFFERED]
    other = Button(tr("photo-button-other"), str(PhotoButton(PhotoVerb.CHOOSE, photo.id)))
    last_row = [*([other] if len(offered) < len(allowed) else []), _remove_button(photo, tr)]
    lines = [Line(tr("photo-which"), Style.TITLE), *([Line(why)] if why else [])]
    return Panel.of(lines, [*_subject_rows(party, photo, tr, offered), last_row])


def placed_by_inference(party: Party, photo: Photo, tr: Translator) -> Panel:
    wrong = Button(tr("photo-button-wrong"), str(PhotoButton(PhotoVerb.TAKE_OFF, photo.id)))
    return Panel.of([tr("photo-placed", subject=label_of(party, photo, tr))], [[wrong]])


def _every_choice(party: Party, photo: Photo, tr: Translator, viewer: str) -> Panel:
    others = [key for key in open_to(party, viewer) if key != photo.subject]
    if photo.subject is None:
        lines = [Line(tr("photo-which"), Style.TITLE), Line(label_of(party, photo, tr))]
    else:
        lines = [Line(f"📷 {label_of(party, photo, tr)}", Style.TITLE)]
        lines += [Line(tr("photo-move-detail"))] if others else []
        if party.state.members[viewer].channel is not None:
            number = subject_of(party, tr, photo.subject).number
            lines.append(Line(tr("photo-replace-detail", number=number), Style.ASIDE))
    rows = _subject_rows(party, photo, tr, others)
    return Panel.of(lines, [*rows, [_remove_button(photo, tr), button(tr, CommonCode.BACK)]])


def _subject_rows(party: Party, photo: Photo, tr: Translator, keys: Iterable[str]) -> list[Row]:
    placed = party.state.photos.placed

    def choice(key: str) -> Button:
        label = _short(subject_of(party, tr, key).label)
        code = str(PhotoButton(PhotoVerb.PUT, photo.id, key))
        if key in placed:
            return Button(f"🔁 {label}", code, hint=tr("photo-hint-replace", subject=label))
        return Button(label, code)

    return in_rows(map(choice, keys), 2)


def _remove_button(photo: Photo, tr: Translator) -> Button:
    return Button(tr("photo-button-remove"), str(PhotoButton(PhotoVerb.REMOVE, photo.id)))


def _short(label: str) -> str:
    return shorten(label, _LONGEST_LABEL)
