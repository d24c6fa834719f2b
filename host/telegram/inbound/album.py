"""Puts an album in a chat: its link, then the files, for those whom the link does not reach."""

from host.party.actions import Outcome, Reply
from host.party.sharing import limited_reach
from host.party.views.album import AlbumView
from host.telegram.addresses import Place
from host.telegram.outbound.jobs import SendAlbum, SendFile, outbox_items, text_jobs
from host.telegram.services import BotServices
from messages.translator import Translator
from messages.ui.panel import Line, Style


async def post_album(
    services: BotServices, place: Place, party_id: str, tr: Translator, receipt: str | None
) -> Reply:
    """With no receipt, it is a tap: a whole group may tap, and the same album is sent once."""
    token = await services.albums.token(party_id)
    party = await services.albums.party(token) if token else None
    if token is None or party is None or not party.has_album:
        return Reply(Outcome.REFUSED, tr("party-gone"), alert=True)
    view = AlbumView.of(party, None if place.is_group else tr.language)
    once = receipt or f"{place.channel}:{place.thread}:{token}:{view.digest}"
    if await services.outbox.has_answered(once):
        return Reply(text="" if receipt else tr("album-already-sent"))
    lines = _announcement(view, services.albums.url(token), limited_reach(services.links.base_url))
    page, results = SendAlbum(token, view.tr.language), SendFile.of(view.spreadsheet(), None)
    await services.outbox.post(
        outbox_items(place, [*text_jobs(lines), page, results], party.id), once
    )
    return Reply(text="" if receipt else tr("album-on-its-way"))


def _announcement(view: AlbumView, url: str, reach: str) -> list[Line]:
    tr = view.tr
    return [
        Line(tr("album-message-title", title=view.album.title), Style.TITLE),
        Line(url),
        Line(tr("album-message-link", date=view.kept_until)),
        *([Line(tr(f"album-reach-{reach}"))] if reach else []),
        Line(""),
        Line(tr("album-message-files")),
    ]
