"""The error that a route raises to refuse a request."""

from http import HTTPStatus

from fastapi import HTTPException


class RequestRefusedError(HTTPException):
    """Answered with its status and the message `web-error-<reason>`."""

    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(status, reason)
        self.reason = reason
