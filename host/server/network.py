"""The server's socket, and the address at which phones and the TV can reach it."""

import errno
import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

from host.server.settings import Settings
from host.server.terminal import CommandError, cause_of

# Linux and macOS give an interface's short name, and Windows its maker's description.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|feth|flannel|ham\d|ipsec|lx[cd]br|podman|ppp|tap|u?tun|veth|vir|vnic|wg|zt)"
    r"|bluetooth|docker|hamachi|hyper-v|loopback|nordlynx|parallels|tailscale|tunnel|vbox"
    r"|virtual|vmenet|vmnet|vmware|vpn|wireguard|zerotier"
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|802\.11")


class PortBusyError(CommandError):
    """Another program already listens there."""


class Reach(StrEnum):
    PUBLIC = "public"
    NETWORK = "network"
    MACHINE = "machine"


@dataclass(frozen=True, slots=True)
class Address:
    url: str
    reach: Reach


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listening = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            other = str(port % 65535 + 1)
            raise PortBusyError("cli-port-busy", port=str(port), other=other) from None
        cause = cause_of(error).partition(" (while")[0]
        raise CommandError("cli-cannot-listen", host=host, port=str(port), cause=cause) from None
    # Connections inherit it. Without it, a small event waits up to 40 ms for the one before.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def address_of(settings: Settings, listening: socket.socket) -> Address:
    if settings.public_url is not None:
        return Address(settings.public_url, Reach.PUBLIC)
    ip, port = reachable_ip(listening), listening.getsockname()[1]
    name = f"[{ip}]" if ip.version == 6 else str(ip)
    return Address(f"http://{name}:{port}", Reach.MACHINE if ip.is_loopback else Reach.NETWORK)


def reachable_ip(listening: socket.socket) -> IPv4Address | IPv6Address:
    ip = ip_address(listening.getsockname()[0])
    return (home_address(_interfaces()) or IPv4Address("127.0.0.1")) if ip.is_unspecified else ip


def home_address(interfaces: Iterable[tuple[str, str]]) -> IPv4Address | None:
    """Among (interface, address) pairs, the one most likely to be on the home's Wi-Fi."""
    named = ((name.lower(), IPv4Address(address)) for name, address in interfaces)
    usable = [(name, ip) for name, ip in named if not (ip.is_loopback or ip.is_link_local)]
    return min(usable, key=lambda pair: _rank(*pair))[1] if usable else None


def _rank(name: str, ip: IPv4Address) -> tuple[bool, bool, bool, bool, bool, IPv4Address]:
    # On a virtual network, whatever its name, this machine is usually the gateway.
    is_gateway = ip.packed[-1] == 1
    return (
        bool(_VIRTUAL.search(name)),
        not ip.is_private,
        is_gateway,
        not _WIRELESS.search(name),
        not str(ip).startswith("192.168."),
        ip,
    )


def _interfaces() -> list[tuple[str, str]]:
    """Asked of the system: no packet is sent, and no route to the internet is needed."""
    return [
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
