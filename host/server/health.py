"""`/healthz` and `/metrics`, for whoever runs a server."""

import asyncio

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy import select

from host.store.database import Database, StoreError
from host.store.tables import PartyRow

_SECONDS_FOR_DATABASE = 3
_NEVER_CACHED = {"Cache-Control": "no-store"}


def health_routes(database: Database) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.api_route("/healthz", methods=["GET", "HEAD"])
    async def health() -> Response:
        try:
            async with asyncio.timeout(_SECONDS_FOR_DATABASE):
                await database.read(lambda link: link.execute(select(PartyRow).limit(1)).first())
        except (StoreError, TimeoutError):
            return PlainTextResponse("the database does not answer\n", 503, _NEVER_CACHED)
        return PlainTextResponse("ok\n", headers=_NEVER_CACHED)

    @router.get("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(), headers=_NEVER_CACHED, media_type=CONTENT_TYPE_LATEST)

    return router
