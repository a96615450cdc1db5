"""Carries messages on a thread of its own, within limits. It knows nothing of any game.

Every `Server` and `Phone` method without an underscore is for the window's thread.
"""

import asyncio
import json
import logging
import socket
from collections import Counter, deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from threading import Thread
from typing import Any, Final, cast
from weakref import WeakValueDictionary

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from sevens_gui.engine.errors import Malformed

from .company import is_code
from .messages import MOST_MESSAGE_BYTES, Message, parse_message
from .site import answer

MOST_CONNECTIONS: Final = 200
MOST_FROM_ONE_ADDRESS: Final = 100
MESSAGES_A_SECOND: Final = 30
MOST_AT_ONCE: Final = 100
"""Messages in a burst, such as those that a poor signal has held back."""
WRONG_CODE_SECONDS: Final = 1.0
HEARTBEAT_SECONDS: Final = 5.0
"""A phone is pinged this often, and has this long to answer."""

Parts = Mapping[str, object]
"""What a page shows, as JSON."""

# The library would report each phone that drops out as an error.
_QUIET: Final = logging.Logger("websockets", logging.CRITICAL)


class Phone:
    """One open page. It is sent only the parts that have changed."""

    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self._shown: Parts = {}
        self._unsent: dict[str, object] = {}
        """A later part replaces an earlier one here, so a slow phone builds no backlog."""
        self._has_news = asyncio.Event()

    def show(self, parts: Parts) -> None:
        before, self._shown = self._shown, parts
        names = (name for name in {**before, **parts} if before.get(name) != parts.get(name))
        if changes := {name: parts.get(name) for name in names}:
            self._connection.loop.call_soon_threadsafe(self._queue, changes)

    def _queue(self, changes: Parts) -> None:
        self._unsent |= changes
        self._has_news.set()

    async def _keep_sending(self) -> None:
        with suppress(ConnectionClosed):
            while await self._has_news.wait():
                self._has_news.clear()
                changes, self._unsent = self._unsent, {}
                await self._connection.send(json.dumps(changes, separators=(",", ":")))


class Server:
    def __init__(
        self,
        listener: socket.socket,
        code: str,
        files: Mapping[str, bytes],
        wake: Callable[[], object],
    ) -> None:
        """`wake` is called, on the server's thread, whenever there is something to `take`."""
        self._code = code
        self._files = files
        self._wake = wake
        self._arrivals: deque[tuple[Phone, Message | None]] = deque()
        self._open: set[ServerConnection] = set()
        self._by_address: Counter[str] = Counter()
        self._guessing: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self._thread = Thread(target=self._run, args=[listener], name="phones", daemon=True)
        self._thread.start()

    def take(self) -> list[tuple[Phone, Message | None]]:
        """What the phones have said, in order of arrival. None means that one has gone."""
        return [self._arrivals.popleft() for _ in range(len(self._arrivals))]

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._closing.set)
            self._thread.join()

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        server = await serve(
            self._talk,
            sock=listener,
            process_request=lambda to, request: answer(request, to.local_address[0], self._files),
            create_connection=self._counted_connections(),
            compression=None,
            server_header=None,
            max_size=MOST_MESSAGE_BYTES,
            ping_interval=HEARTBEAT_SECONDS,
            ping_timeout=HEARTBEAT_SECONDS,
            close_timeout=1,
            logger=_QUIET,
        )
        await self._closing.wait()
        await asyncio.sleep(0.05)  # For the last words to go out.
        server.close()
        await asyncio.sleep(0)
        for connection in list(self._open):  # A silent phone must not delay the window.
            connection.transport.abort()
        await asyncio.sleep(0)

    def _counted_connections(self) -> type[ServerConnection]:
        """They are counted from the first byte, so that those that never ask for a page count."""
        everyone, by_address = self._open, self._by_address

        class CountedConnection(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                self._address = _address_of(self)
                everyone.add(self)
                by_address[self._address] += 1
                too_many = by_address[self._address] > MOST_FROM_ONE_ADDRESS
                if too_many or len(everyone) > MOST_CONNECTIONS:
                    cast(asyncio.Transport, transport).abort()

            def connection_lost(self, exc: Exception | None) -> None:
                super().connection_lost(exc)
                everyone.discard(self)
                by_address[self._address] -= 1

        return CountedConnection

    async def _talk(self, connection: ServerConnection) -> None:
        phone = Phone(connection)
        sending = asyncio.create_task(phone._keep_sending())
        try:
            with suppress(ConnectionClosed, Malformed):
                await self._listen(connection, phone)
        finally:
            sending.cancel()
            self._hand_over(phone, None)
        await connection.close(CloseCode.POLICY_VIOLATION)

    async def _listen(self, connection: ServerConnection, phone: Phone) -> None:
        """Returns when the phone has gone, or has spoken too fast."""
        allowance, counted_at = float(MOST_AT_ONCE), self._loop.time()
        async for data in connection:
            earned = (self._loop.time() - counted_at) * MESSAGES_A_SECOND
            allowance, counted_at = min(MOST_AT_ONCE, allowance + earned) - 1, self._loop.time()
            if allowance < 0:
                return
            message = parse_message(data)
            if message.say == "join":
                await self._slow_guesses(_address_of(connection), message.code)
            if message.say == "ping":
                phone._queue({})
            else:
                self._hand_over(phone, message)

    async def _slow_guesses(self, address: str, code: str) -> None:
        """An address's tries are judged one at a time, however many connections it opens."""
        async with self._guessing.setdefault(address, asyncio.Lock()):
            if not is_code(code, self._code):
                await asyncio.sleep(WRONG_CODE_SECONDS)

    def _hand_over(self, phone: Phone, message: Message | None) -> None:
        self._arrivals.append((phone, message))
        self._wake()


def _address_of(connection: ServerConnection) -> str:
    peer: Any = connection.remote_address
    return str(peer[0]) if peer else ""
