"""Adds its spoken form to the answer of a route."""

from host.party.actions import Outcome, Reply, Request, Tap
from host.party.speech import Spoken, spoken_reply, spoken_reply_to_hand
from host.web.dependencies import Site
from host.web.visitor import Visitor


async def spoken(
    site: Site, party_id: str, visitor: Visitor, reply: Reply, by_hand: Request | None = None
) -> Spoken | None:
    """`by_hand` is the tap or the typed text. Without it, the reply is to a voice."""
    tapped = isinstance(by_hand, Tap)
    is_plain_tap = tapped and reply.outcome is Outcome.DONE
    if is_plain_tap or reply.secret or reply.outcome is Outcome.FAILED:
        return None
    # The action has just left it in the cache.
    party = await site.parties.load_any_revision(party_id)
    if party is None:
        return None
    # As the handlers choose it: only a tap is answered apart from a chat's board.
    language = party.language if party.state.has_board and not tapped else visitor.language
    if by_hand is None:
        return spoken_reply(party, visitor.id, reply, language)
    return spoken_reply_to_hand(party, visitor.id, reply, language, tapped=tapped)
