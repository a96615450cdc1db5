"""A hosted table in the real loop, with stand-in phones on loopback."""

import time

from sevens_gui.bots.player import choose_move
from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.seats import default_seats
from sevens_gui.match.setup import Setup
from sevens_gui.phones.addresses import LOOPBACK
from sevens_gui.phones.company import Company
from sevens_gui.ui.screens.friends.lobby import LobbyScreen
from sevens_gui.ui.selfcheck.phone import StandInPhone
from tests.choices.picking import picks_for


class Hosting:
    """Time stands still at the table unless `seconds` are given."""

    def __init__(self, window, game="russian", players=None, deal_at=0, **options):
        self.window = window
        self.phones = []
        if game:
            seats = default_seats(players or GAMES[game].default_seats, 0, "casual")
            setup = Setup(game, seats, options)
            window.app.open(LobbyScreen(window.app, Company(LOOPBACK, 0), setup, deal_at))
        self.lobby = next(each for each in window.app.screens if isinstance(each, LobbyScreen))
        self.party = self.lobby.party
        self.port, self.code = self.party.company.port, self.party.company.code
        window.step(0)

    @property
    def host(self):
        return self.party.game.host

    def until(self, done, seconds=0.0):
        give_up = time.monotonic() + 30
        while True:
            self.window.step(seconds)
            for phone in self.phones:
                phone.listen()
            if done():
                return
            assert time.monotonic() < give_up, "It never happened."
            time.sleep(0.002)

    def connect(self):
        self.phones.append(StandInPhone(self.port))
        return self.phones[-1]

    def say(self, phone, say, **fields):
        """Returns the page, once that has been answered."""
        before = phone.listen().get("answered", 0)
        phone.say(say, **fields)
        self.until(lambda: phone.page.get("answered", 0) > before)
        return phone.page

    def join(self, name):
        self.say(phone := self.connect(), "join", code=self.code, name=name)
        return phone

    def come_back(self, token, borrowed=False):
        self.say(phone := self.connect(), "hello", token=token, borrowed=borrowed)
        return phone

    def drop(self, phone):
        self.phones.remove(phone)
        phone.socket.close()

    def play(self, deal):
        """A known deal, in place of a secret one."""
        self.party.seat_company(deal.players)
        seats = self.party.seats_for(default_seats(deal.players, 0, "casual"))
        self.lobby.play(Record(deal, seats))
        self.until(lambda: all(phone.page["stage"] == "table" for phone in self.phones))

    def next_picks(self, seat, level="club"):
        """The ids of the picks that make a sensible move."""
        update, choices = self.party.game.seen_by(seat)
        return picks_for(choices, choose_move(update.view, level, update.revision))

    def pick(self, phone, pick_id):
        return self.say(phone, "pick", id=pick_id, revision=self.party.game.public.revision)

    def close(self):
        for phone in self.phones:
            phone.socket.close()
