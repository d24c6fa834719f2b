"""Each gift can have a photo, from the moment that it is unwrapped."""

from collections.abc import Sequence

from engine.scrooge import Table
from engine.scrooge.phases import Showing
from messages.context import RenderContext
from messages.photos import PhotoSubjects, Subject
from messages.presenter_parts import Notes
from messages.scrooge.notes import MAX_GIFT_NAME, gift_name, with_gift_name
from messages.scrooge.wording import Wording
from messages.text.names import clean_text


class GiftPhotos(PhotoSubjects[Table]):
    def keys(self, view: Table) -> Sequence[str]:
        return [str(gift.index) for gift in view.gifts]

    def subject(self, context: RenderContext[Table], key: str) -> Subject:
        wording, gift = Wording(context), context.view.gifts[int(key)]
        return Subject(
            key,
            gift.index + 1,
            gift.holder,
            f"{wording.name(gift.holder)} · {wording.gift_caption(gift.index)}",
            gift_name(context.notes, gift.index),
            is_on_show=context.view.phase == Showing(gift.holder),
        )

    def renamed(self, context: RenderContext[Table], key: str, name: str) -> Notes:
        name = clean_text(name, MAX_GIFT_NAME)
        return with_gift_name(context.notes, context.view, int(key), name)
