"""Hosts a game on loopback, where no firewall asks about it, and plays it from a stand-in phone."""

import socket
import time
from collections.abc import Callable
from contextlib import closing
from typing import Final

from sevens_gui.match.seats import default_seats
from sevens_gui.match.setup import Setup
from sevens_gui.phones.addresses import LOOPBACK
from sevens_gui.phones.company import Company
from sevens_gui.phones.game import HostedGame

from ..app import App
from ..screens.friends.lobby import LobbyScreen
from .phone import StandInPhone

_PATIENCE: Final = 60.0
_LEAP: Final = 3.0


def host_a_game(app: App, look: Callable[[], object], press: Callable[[str], object]) -> None:
    """`look` runs the loop until the screen is at rest. Raises `OSError` if the server fails."""
    company = Company(LOOPBACK, 0, "234567")
    setup = Setup("nccc", default_seats(4, 0, "random"), {"hands": 2})
    app.go_home()
    app.open(lobby := LobbyScreen(app, company, setup))
    _fetch_page(company.port)

    def visit(control: str) -> None:
        look()
        press(control)
        look()
        app.back()
        look()

    def sheet_is_open() -> bool:
        look()
        return app.screen.is_sheet

    phone = StandInPhone(company.port)
    with closing(phone.socket):

        def wait_until(done: Callable[[], object]) -> None:
            give_up = time.monotonic() + _PATIENCE
            while not done():
                if time.monotonic() > give_up:
                    raise TimeoutError("The table and its phone do not hear each other.")
                lobby.keep_up(0)
                lobby.after_frame(0)
                phone.listen()
                time.sleep(0.002)

        phone.say("join", code=company.code, name="")
        wait_until(lambda: phone.page.get("me"))
        visit("House rules")
        press("Deal")
        game = lobby.party.game
        assert game is not None
        visit("Phones")
        _play_until(game, lambda: game.public.chooser == 0)
        revision = game.public.revision
        wait_until(lambda: phone.page.get("revision") == revision)
        while game.public.revision == revision:
            _pick(phone, wait_until)
        game.stand_in(0, True)
        for _ in range(2):
            _play_until(game, lambda: not game.public.in_play)
            wait_until(sheet_is_open)
            game.host.deal()
            look()
        app.go_home()


def _fetch_page(port: int) -> None:
    with socket.create_connection((LOOPBACK, port), _PATIENCE) as connection:
        connection.sendall(f"GET / HTTP/1.1\r\nHost: {LOOPBACK}:{port}\r\n\r\n".encode())
        with connection.makefile("rb") as reply:
            if b"</html>" not in reply.read():
                raise ConnectionError("The phones' page is not served.")


def _pick(phone: StandInPhone, wait_until: Callable[[Callable[[], object]], None]) -> None:
    page, answered = phone.page, phone.page["answered"]
    picks = [*page["hand"], *page["buttons"], *(each for row in page["middle"] for each in row)]
    usable = [pick for pick in picks if pick.get("wanted")]
    chosen = next((pick for pick in usable if pick.get("moves")), usable[0])
    phone.say("pick", id=chosen["id"], revision=page["revision"])
    wait_until(lambda: page["answered"] > answered)


def _play_until(game: HostedGame, done: Callable[[], bool]) -> None:
    while not done():
        game.advance(_LEAP, cards_in_flight=False)
