"""Keeps a photo, gives it a subject, moves it and removes it."""

from dataclasses import replace

from host.party.actions import Outcome, Reply, Tap
from host.party.codes import HostCode, PartyCode
from host.party.handlers import questions
from host.party.handlers.context import ActionContext, RefusalError
from host.party.party import Party
from host.party.photos.buttons import PhotoButton, PhotoVerb
from host.party.photos.formats import MAX_PHOTOS
from host.party.photos.state import Destination, Photo, SentPhoto
from host.party.photos.subjects import is_unchanged_since, keys_of, may_change, open_to, subject_of
from host.party.state import Phase
from host.party.views import photos as views
from messages.translator import Translator


def objection(party: Party, person_id: str, version: int, tr: Translator) -> Reply | None:
    """Why this person can add no photo now. It is asked before a file is read, and again after."""
    if not party.is_member(person_id):
        return Reply(Outcome.STRANGER, tr("party-stranger"), alert=True)
    if party.presenter.photos is None:
        text = tr("photo-not-in-this-game")
    elif party.state.archived_from is not None:
        text = tr("party-archived")
    elif party.phase is Phase.CLOSED or party.unplayable:
        text = party.status(tr)
    elif not party.state.first_version <= version <= party.version:
        text = tr("photo-of-another-game")
    elif not keys_of(party):
        text = tr("photo-too-early")
    elif not open_to(party, person_id):
        text = tr("photo-all-taken")
    elif len(party.state.photos.kept) >= MAX_PHOTOS:
        text = tr("photo-too-many", limit=MAX_PHOTOS)
    else:
        return None
    return Reply(Outcome.REFUSED, text, alert=True)


def receive(context: ActionContext, sent: SentPhoto) -> Reply:
    party, tr, person_id, meant = context.party, context.tr, context.person.id, sent.destination
    if refusal := objection(party, person_id, meant.version, tr):
        raise RefusalError(refusal)
    context.draft.new_photo = sent.content
    photo = Photo(sent.content.id, person_id, name=meant.name)
    if meant.subject is None or (why := _obstacle(context, meant.subject, meant)):
        context.state.photos = context.state.photos.with_photo(photo)
        likely = meant.likely or ((meant.subject,) if meant.subject else ())
        why = "" if meant.subject is None else why
        return Reply(panel=views.which_subject(party, photo, tr, person_id, likely, why))
    photo = _place(context, photo, meant.subject)
    if meant.is_inferred:
        return Reply(panel=views.placed_by_inference(party, photo, tr))
    return context.done("photo-placed", subject=views.label_of(party, photo, tr))


def tap(context: ActionContext, argument: str) -> Reply:
    context.require_member()
    context.require_this_deal()
    tapped = PhotoButton.read(argument)
    if tapped.verb == PhotoVerb.LIST:
        return context.open_step(tapped.code, private=True, lasting=True)
    photo = context.state.photos.find(tapped.photo_id)
    if photo is None:
        raise RefusalError(Reply(Outcome.STALE, context.tr("photo-gone")))
    _require_right(context, photo)
    match tapped.verb:
        case PhotoVerb.CHOOSE:
            reply = context.open_step(tapped.code, private=True, lasting=True)
            return replace(reply, open_private=True)
        case PhotoVerb.PUT:
            return _put(context, photo, tapped)
        case PhotoVerb.TAKE_OFF:
            return _take_off(context, photo)
        case PhotoVerb.REMOVE:
            return _remove(context, photo, tapped)
    raise context.stale()


def is_removal(context: ActionContext) -> bool:
    """An archived game can only be read, but its album is shared, so a photo can be taken down."""
    request, step = context.action.request, context.state.steps.get(context.person.id)
    if not isinstance(request, Tap) or context.party.unplayable:
        return False
    is_answer = step is not None and request.code.startswith(f"{step.code}:")
    button = PhotoButton.in_code(str(step.button) if step and is_answer else request.code)
    return button is not None and button.verb == PhotoVerb.REMOVE


def _obstacle(context: ActionContext, key: str, meant: Destination) -> str:
    """What keeps a new photo from the subject that it was meant for."""
    party = context.party
    if not is_unchanged_since(party, key, meant.version):
        return context.tr("photo-subject-undone")
    there = party.state.photos.placed.get(key)
    if there is None or (
        there.id == meant.replaces and may_change(party, context.person.id, there)
    ):
        return ""
    return context.tr("photo-subject-taken", subject=views.label_of(party, there, context.tr))


def _put(context: ActionContext, photo: Photo, tapped: PhotoButton) -> Reply:
    party, key = context.party, tapped.subject
    if not is_unchanged_since(party, key, context.version):
        raise context.refusal("photo-button-outdated")
    there = party.state.photos.placed.get(key)
    if there is not None and there != photo:
        _require_right(context, there)
        question = context.tr("photo-ask-replace", subject=views.label_of(party, there, context.tr))
        if asked := _confirm(context, question, tapped):
            return asked
    if there != photo:
        photo = _place(context, photo, key)
    _close_choice(context, photo)
    return context.done("photo-placed", subject=views.label_of(party, photo, context.tr))


def _take_off(context: ActionContext, photo: Photo) -> Reply:
    if photo.subject is None:
        return context.done("photo-which")
    _take_name_back(context, photo)
    waiting = replace(photo, subject=None)
    context.state.photos = context.state.photos.with_photo(waiting)
    return Reply(
        panel=views.which_subject(context.party, waiting, context.tr, context.person.id, ())
    )


def _remove(context: ActionContext, photo: Photo, tapped: PhotoButton) -> Reply:
    label = views.label_of(context.party, photo, context.tr)
    if asked := _confirm(context, context.tr("photo-ask-remove", subject=label), tapped):
        return asked
    context.state.photos = context.state.photos.without(photo.id)
    _close_choice(context, photo)
    return context.done("photo-removed")


def _place(context: ActionContext, photo: Photo, key: str) -> Photo:
    """Any photo that was there is dropped."""
    state = context.state
    _take_name_back(context, photo)
    if there := state.photos.placed.get(key):
        state.photos = state.photos.without(there.id)
    is_named = subject_of(context.party, context.tr, key).name != ""
    placed = replace(photo, subject=key, name="" if is_named else photo.name)
    state.photos = state.photos.with_photo(placed)
    if placed.name:
        _rename(context, key, placed.name)
    return placed


def _take_name_back(context: ActionContext, photo: Photo) -> None:
    key = photo.subject
    if key and photo.name and subject_of(context.party, context.tr, key).name == photo.name:
        _rename(context, key, "")


def _rename(context: ActionContext, key: str, name: str) -> None:
    subjects = context.party.presenter.photos
    assert subjects is not None
    context.state.notes = dict(subjects.renamed(context.render_context(), key, name))


def _confirm(context: ActionContext, question: str, tapped: PhotoButton) -> Reply | None:
    asked = questions.confirm_button(context, question, tapped.code)
    # In a private chat the question is on the board, which may be far above the tapped message.
    return asked and replace(asked, open_private=not context.action.shared)


def _close_choice(context: ActionContext, photo: Photo) -> None:
    """Only the screen about this photo: any other step is about something else."""
    step = context.state.steps.get(context.person.id)
    match step and step.code:
        case HostCode(PartyCode.PHOTO, about) if PhotoButton.read(about).photo_id == photo.id:
            del context.state.steps[context.person.id]


def _require_right(context: ActionContext, photo: Photo) -> None:
    if not may_change(context.party, context.person.id, photo):
        raise context.refusal_saying(context.ask_the_mcs("party-mc-only"))
