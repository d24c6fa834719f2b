"""The web application."""

from typing import Any

from fastapi import FastAPI


def create_app(parties: Any, links: Any, listener: Any, *, lifespan: Any = None) -> FastAPI:
    return FastAPI(lifespan=lifespan, openapi_url=None)


def end_streams(app: FastAPI) -> None:
    """Let every open page go, so that the server can stop. They reconnect by themselves."""
