"""What the room is told aloud after a move, an undo or a pause. Public facts only."""

from dataclasses import dataclass
from zlib import crc32

from host.party.party import Party
from host.party.state import UNDO_TOPIC, Phase
from messages.text.aloud import for_the_ear
from messages.translator import Translator
from messages.ui.tv import TvView


@dataclass(frozen=True, slots=True)
class Announcement:
    speech: str
    aside: str = ""
    """Names a line that comes without a move, so that a page knows it to be new."""
    resumed: str = ""
    """In a pause: what to say when it ends."""


def announcement(party: Party, view: TvView) -> Announcement:
    """`view` is the TV's, in the game's language."""
    tr, names = party.translator(), party.labels.values()
    if party.state.paused:
        in_play = party.presenter.tv(party.render_context(tr))
        resumed = f"{tr.vary('speech-resumed', party.version)}\n{_call(party, in_play)}"
        paused = tr.vary("speech-paused", party.version)
        return Announcement(paused, "pause", for_the_ear(tr, resumed, names))
    if view.payment is not None:
        return Announcement(for_the_ear(tr, view.speech, names), f"{crc32(view.speech.encode()):x}")
    return Announcement(for_the_ear(tr, "\n".join(_lines(party, view, tr)), names))


def _lines(party: Party, view: TvView, tr: Translator) -> list[str]:
    told = {
        notice.texts.get(tr.language, ""): notice.topic
        for notice in party.state.notices
        if notice.since == party.version and not notice.is_guard
    }
    if undone := next((text for text, topic in told.items() if topic == UNDO_TOPIC), None):
        # The view tells of the move before, which is old news.
        what = for_the_ear(tr, undone, party.labels.values())
        return [f"{tr.vary('speech-undone', party.version)} {what}", _call(party, view)]
    if party.phase is Phase.DEALT:
        return [view.headline, "" if party.has_secrets else view.prompt]
    # The earlier moves of a sentence that held several.
    opening = tr("party-also-played", move="\0").partition("\0")[0]
    return [*(text for text in told if text.startswith(opening)), view.speech]


def _call(party: Party, view: TvView) -> str:
    """Who is up, in a game that knows."""
    return view.headline if party.running and party.view.waiting_for is not None else ""
