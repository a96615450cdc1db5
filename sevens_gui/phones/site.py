"""The only files that the server gives out, and whom it gives them to."""

import json
from collections.abc import Mapping
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import Final, NamedTuple
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from sevens_gui.engine.text import Text
from sevens_gui.resources import ASSETS

from .company import LONGEST_GUEST_NAME

SOCKET_PATH: Final = "/socket"

_FOLDER: Final = ASSETS / "phones"
_SHIPPED: Final = (
    *("page.css", "cards.css", "table.css"),
    *("page.js", "line.js", "dom.js", "cards.js", "table.js"),
)
_TYPES: Final = {
    "": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".otf": "font/otf",
}
_WORDS: Final = {
    "title": Text("Sevens"),
    "invitation": Text("Take a seat"),
    "name": Text("Name"),
    "code": Text("Code"),
    "join": Text("Join"),
    "connecting": Text("Finding the table…"),
    "lost": Text("Reconnecting… Check that you are on the table's Wi-Fi."),
    "seats": Text("Players"),
    "middle": Text("On the table"),
    "hand": Text("Your cards"),
    "crib": Text("Crib"),
    "menu": Text("Menu"),
    "close": Text("Close"),
    "leave": Text("Leave the table"),
    "leaving": Text("If you leave, a computer plays your cards."),
}
"""Those that the page needs even without a connection. The rest come with each update."""


class Artwork(NamedTuple):
    """What the window lends the page, so that the two look alike."""

    symbols: str
    """SVG symbols for the cards and the portraits."""
    colours: str
    """CSS variables."""
    font: bytes


def page_files(artwork: Artwork) -> dict[str, bytes]:
    words = {key: str(text) for key, text in _WORDS.items()}
    page = (_FOLDER / "index.html").read_text(encoding="utf-8")
    page = page.replace("{longest_name}", str(LONGEST_GUEST_NAME))
    return {
        "/": page.replace("{symbols}", artwork.symbols).encode(),
        "/words.js": f"export default {json.dumps(words)};".encode(),
        "/colours.css": artwork.colours.encode(),
        "/icon.png": (ASSETS / "icon" / "sevens.png").read_bytes(),
        "/font.otf": artwork.font,
        **{f"/{name}": (_FOLDER / name).read_bytes() for name in _SHIPPED},
    }


def answer(request: Request, own_address: str, files: Mapping[str, bytes]) -> Response | None:
    """None lets the request go on to become a WebSocket."""
    hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
    # A name could be made to point here by a web site, which would then pass as our own page.
    if len(hosts) != 1 or not _is_ours(hosts[0], own_address):
        return _response(HTTPStatus.FORBIDDEN)
    path, from_page = request.path.partition("?")[0], origins == [f"http://{hosts[0]}"]
    if not from_page and (origins or path == SOCKET_PATH):
        return _response(HTTPStatus.FORBIDDEN)
    if path == SOCKET_PATH:
        return None
    if path not in files:
        return _response(HTTPStatus.NOT_FOUND)
    response = _response(HTTPStatus.OK, files[path], _TYPES[PurePosixPath(path).suffix])
    response.headers["Content-Security-Policy"] = (
        f"default-src 'self'; connect-src ws://{hosts[0]} 'self'; frame-ancestors 'none'"
    )
    return response


def _is_ours(host: str, own_address: str) -> bool:
    try:
        parts = urlsplit(f"//{host}")
        plain = parts.netloc == host and "@" not in host and parts.port != 0
    except ValueError:
        return False
    local = parts.hostname == "localhost" and own_address in ("127.0.0.1", "::1")
    return plain and (parts.hostname == own_address or local)


def _response(status: HTTPStatus, body: bytes = b"", kind: str = "text/plain") -> Response:
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Cache-Control": "no-cache",
        "Connection": "close",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status.value, status.phrase, Headers(headers), body)
