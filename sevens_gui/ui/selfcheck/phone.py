"""A stand-in for a phone, which speaks to a table on this computer as the page would."""

import json
import select
import socket
from typing import Any

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import State
from websockets.typing import Origin
from websockets.uri import parse_uri

from sevens_gui.phones.addresses import LOOPBACK
from sevens_gui.phones.site import SOCKET_PATH


class StandInPhone:
    """It has no thread: it hears nothing until `listen` is called."""

    def __init__(self, port: int) -> None:
        self.page: dict[str, Any] = {}
        self.heard: list[bytes] = []
        self.socket = socket.create_connection((LOOPBACK, port), timeout=10)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        uri, origin = f"ws://{LOOPBACK}:{port}{SOCKET_PATH}", Origin(f"http://{LOOPBACK}:{port}")
        self.protocol = ClientProtocol(parse_uri(uri), origin=origin)
        self.protocol.send_request(self.protocol.connect())
        self.flush()
        while self.protocol.state is State.CONNECTING and not self.protocol.handshake_exc:
            self._receive()

    @property
    def is_open(self) -> bool:
        return self.protocol.state is State.OPEN

    def say(self, say: str, **fields: object) -> None:
        self.protocol.send_text(json.dumps({"say": say} | fields).encode())
        self.flush()

    def listen(self) -> dict[str, Any]:
        """Take in whatever has arrived. Returns the page."""
        while self.is_open and select.select([self.socket], [], [], 0)[0]:
            self._receive()
        return self.page

    def flush(self) -> None:
        self.socket.sendall(b"".join(self.protocol.data_to_send()))

    def _receive(self) -> None:
        try:
            data = self.socket.recv(2**16)
        except ConnectionError:
            data = b""
        if not data:
            self.protocol.receive_eof()
            return
        self.protocol.receive_data(data)
        for event in self.protocol.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                self.heard.append(bytes(event.data))
                self.page |= json.loads(self.heard[-1])
        if self.is_open:
            self.flush()
