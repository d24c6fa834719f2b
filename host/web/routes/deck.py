"""The page of cards and numbers to print."""

from http import HTTPStatus

from fastapi import APIRouter, Request, Response

from host.web.dependencies import Language, SiteDep
from host.web.errors import RequestRefusedError
from host.web.routes.pages import page
from messages.translator import translator_for

router = APIRouter()

_USUAL_PLAYERS = 12


@router.get("/rules/{game}/deck")
async def deck_page(
    request: Request,
    site: SiteDep,
    language: Language,
    game: str,
    players: str = str(_USUAL_PLAYERS),
) -> Response:
    presenter = site.parties.presenters.get(game)
    if presenter is None:
        raise RequestRefusedError(HTTPStatus.NOT_FOUND, "no-page")
    rules, tr = presenter.game({}), translator_for(language).for_game(game)
    counts = range(rules.min_players, rules.max_players + 1)
    asked = next((count for count in counts if str(count) == players.strip().lstrip("0")), None)
    count = asked or min(_USUAL_PLAYERS, rules.max_players)
    if (deck := presenter.deck(tr, count)) is None:
        raise RequestRefusedError(HTTPStatus.NOT_FOUND, "no-page")
    return page(
        request,
        "deck.html",
        HTTPStatus.OK if asked else HTTPStatus.BAD_REQUEST,
        words_of=game,
        game=presenter.title(tr),
        deck=deck,
        players=count,
        counts=counts,
        refused=asked is None,
    )
