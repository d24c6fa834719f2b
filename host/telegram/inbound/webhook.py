"""The route that Telegram posts updates to. It answers 200 only after the commit."""

import asyncio
import json
from collections.abc import Callable
from hmac import compare_digest
from http import HTTPStatus

from fastapi import APIRouter, Request, Response
from telegram import Bot

from host.telegram.inbound.inbox import Inbox, parse_update

WEBHOOK_PATH = "/telegram"
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_MOST_BYTES = 1024 * 1024


def webhook_router(
    inbox: Inbox, client: Bot, secret: str, is_ready: Callable[[], bool]
) -> APIRouter:
    router = APIRouter()

    @router.post(WEBHOOK_PATH, include_in_schema=False)
    async def receive(request: Request) -> Response:
        if not compare_digest(request.headers.get(_SECRET_HEADER, "").encode(), secret.encode()):
            return Response(status_code=HTTPStatus.FORBIDDEN)
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > _MOST_BYTES:
                return Response(status_code=HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        try:
            update = json.loads(body)
        except (ValueError, RecursionError):
            update = None
        if not isinstance(update, dict) or not isinstance(update.get("update_id"), int):
            return Response(status_code=HTTPStatus.BAD_REQUEST)
        # Shielded, since a connection that drops must not stop an action halfway.
        is_recorded = is_ready() and await asyncio.shield(
            inbox.receive(parse_update(update, client))
        )
        return Response(
            status_code=HTTPStatus.OK if is_recorded else HTTPStatus.SERVICE_UNAVAILABLE
        )

    return router
