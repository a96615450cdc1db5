"""Where the server listens, and the addresses by which a phone can reach it."""

import errno
import os
import socket
from ipaddress import IPv4Address, ip_address
from typing import Final

import ifaddr

from sevens_gui.engine.errors import BadInput, Malformed, quoted
from sevens_gui.store.files import cause

EVERYWHERE: Final = "0.0.0.0"
LOOPBACK: Final = "127.0.0.1"
USUAL_PORT: Final = 7777
LARGEST_PORT: Final = 65535

_NEIGHBOURS: Final = 10
"""How many ports in a row are tried before any free one is taken."""
_VIRTUAL: Final = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtual", "tun", "utun")


def usual_bind() -> str:
    return parse_address(os.environ.get("SEVENS_BIND") or EVERYWHERE)


def parse_address(text: str) -> str:
    word = text.strip().lower()
    try:
        return LOOPBACK if word == "localhost" else str(ip_address(word))
    except ValueError:
        words = "The address must be like 192.168.1.20, not {text}."
        raise Malformed(words, text=quoted(text)) from None


def listen(bind: str, port: int) -> socket.socket:
    """On that port or, if it is taken, on another. Raises `BadInput`."""
    family = socket.AF_INET6 if ":" in bind else socket.AF_INET
    nearby = range(port, min(port + _NEIGHBOURS, LARGEST_PORT + 1)) if port else ()
    for each in (*nearby, 0):
        try:
            return socket.create_server((bind, each), family=family)
        except OSError as error:
            code = error.errno or 0
            if not each or code not in (errno.EADDRINUSE, errno.EACCES):
                break
    why = cause(OSError(code, os.strerror(code)))
    raise BadInput("Phones cannot be received at {address}: {cause}.", address=bind, cause=why)


def reachable_at(bind: str) -> list[str]:
    """The likeliest to be on the room's Wi-Fi comes first."""
    if not ip_address(bind).is_unspecified:
        return [bind]
    if ":" in bind:
        raise Malformed("To listen everywhere, use {address}.", address=EVERYWHERE)
    found = [
        (adapter.nice_name.lower(), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    found.sort(key=lambda entry: _unlikeliness(*entry))
    usable = (str(address) for _, address in found if not address.is_loopback)
    return list(dict.fromkeys(usable)) or [LOOPBACK]


def _unlikeliness(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    virtual = any(word in adapter for word in _VIRTUAL)
    at_home = str(address).startswith("192.168.")
    return address.is_link_local, virtual, not address.is_private, not at_home


def with_port(address: str, port: int) -> str:
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"
