"""`/healthz` and `/metrics`, for whoever runs a server."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from host.store import schema
from host.store.database import Database
from host.store.errors import StoreCause, StoreError

_NEVER_CACHED = {"Cache-Control": "no-store"}
_SILENT = (StoreCause.UNREACHABLE, StoreCause.TIMED_OUT)


def health_routes(database: Database) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.api_route("/healthz", methods=["GET", "HEAD"])
    async def health() -> Response:
        try:
            await database.write(schema.check_writable)
        except StoreError as error:
            fault = "does not answer" if error.cause in _SILENT else f"is {error.cause}"
            return PlainTextResponse(f"the database {fault}\n", 503, _NEVER_CACHED)
        return PlainTextResponse("ok\n", headers=_NEVER_CACHED)

    @router.get("/metrics")
    def metrics() -> Response:
        return Response(generate_latest(), headers=_NEVER_CACHED, media_type=CONTENT_TYPE_LATEST)

    return router
