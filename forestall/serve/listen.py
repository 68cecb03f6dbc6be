"""The service's socket, which is on loopback unless callers must bring a token."""

import ipaddress
import socket

from forestall.core.errors import InputError

TOKEN_VARIABLE = "FORESTALL_TOKEN"


def bind(host: str, port: int, token: str | None) -> socket.socket:
    """Claim the address, but do not listen yet: callers are refused until the model is loaded."""
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(
            host, port, type=socket.SOCK_STREAM
        )[0]
    except (OSError, UnicodeError) as error:
        raise InputError(f"--host {host} is not an address: {error}") from None
    if not token and not ipaddress.ip_address(address[0]).is_loopback:
        raise InputError(f"{host} is not loopback: set {TOKEN_VARIABLE} to a bearer token")
    claimed = socket.socket(family, kind, protocol)
    claimed.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        claimed.bind(address)
    except OSError as error:
        claimed.close()
        raise InputError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    return claimed


def url(claimed: socket.socket) -> str:
    host, port = claimed.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
