"""The other ways into this same server, for a page that needs a microphone."""

from dataclasses import dataclass

from fastapi import Request


@dataclass(frozen=True, slots=True)
class Ports:
    https: int | None = None
    """With the server's own certificate."""
    localhost: int | None = None
    """The plain port, if it can be reached as `localhost`."""


def ports_of(request: Request) -> Ports:
    return getattr(request.app.state, "ports", Ports())


def is_on_second_port(request: Request) -> bool:
    """Its cookies must not be `Secure`: they would replace those of the plain port's pages."""
    server = request.scope.get("server")
    return server is not None and server[1] == ports_of(request).https


def secure_address(request: Request, path: str) -> str | None:
    """Under the name that this browser uses, since its cookies belong to that name."""
    port, host = ports_of(request).https, request.url.hostname
    if port is None or not host:
        return None
    return f"https://{f'[{host}]' if ':' in host else host}:{port}{path}"


def local_address(request: Request, path: str) -> str | None:
    """For a browser on the server's own machine, which needs no certificate."""
    port, server = ports_of(request).localhost, request.scope.get("server")
    is_direct = server is not None and request.url.hostname == server[0]
    is_here = is_direct and server and request.client and request.client.host == server[0]
    return f"http://localhost:{port}{path}" if port and is_here else None
