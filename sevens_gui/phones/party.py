"""A hosted table, from its invitation to its last game: who has joined, and on which phone."""

import secrets
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from sevens_gui.engine.game import Game
from sevens_gui.engine.state import NOBODY
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.match.host import Host
from sevens_gui.match.record import Record
from sevens_gui.match.seats import Seat
from sevens_gui.match.setup import Setup

from .addresses import listen, reachable_at, with_port
from .company import MOST_GUESTS, Company, Guest, is_code
from .game import HostedGame
from .messages import Message
from .pages import SeatPage, face_part, game_part
from .server import Parts, Phone, Server


def secret_deal(setup: Setup) -> Record:
    return setup.record(secrets.randbits(64))


@dataclass
class Visit:
    """What is known of one open page."""

    guest: Guest | None = None
    token: str = ""
    """A new guest's, for the page to keep."""
    answered: int = 0
    """How many of its messages have been dealt with."""
    error: Text = BLANK
    suggested: Guest | None = None
    """The guest in another tab of the same browser."""
    displaced: bool = False
    """Its guest has opened the table in another page."""


class Party:
    def __init__(
        self,
        company: Company,
        game: Game,
        files: Mapping[str, bytes],
        wake: Callable[[], object],
        keep: Callable[[Company], object],
    ) -> None:
        """Starts to listen, or raises `BadInput`. `wake` asks, from any thread, for a `poll`."""
        self.company = company
        self.addresses = reachable_at(company.bind)
        listener = listen(company.bind, company.port)
        company.port = listener.getsockname()[1]
        self._server = Server(listener, company.code, files, wake)
        self._wake = wake
        self._keep = keep
        self.game: HostedGame | None = None
        self._visits: dict[Phone, Visit] = {}
        self._outdated: dict[Phone, None] = {}
        """The pages that are to be made again, in order."""
        self.announce(game)

    def url(self, address: str) -> str:
        return f"http://{with_port(address, self.company.port)}/#{self.company.code}"

    def is_present(self, guest: Guest) -> bool:
        return not guest.key or any(visit.guest is guest for visit in self._visits.values())

    @property
    def arriving(self) -> int:
        """How many have the page open, and have yet to join."""
        return sum(not (visit.guest or visit.displaced) for visit in self._visits.values())

    @property
    def unseated(self) -> list[Guest]:
        return [guest for guest in self.company.guests if guest.key and guest.seat == NOBODY]

    # What the host can do.

    def announce(self, game: Game) -> None:
        """Tell the phones what is to be played."""
        self._title = game_part(game)
        self._refresh()

    def seats_for(self, spare: Sequence[Seat]) -> tuple[Seat, ...]:
        """The company in order, and then as many of `spare` as it takes to make their number."""
        guests = self.company.guests[: len(spare)]
        people = [Seat(guest.name, guest=bool(guest.key)) for guest in guests]
        return (*people, *spare[: len(spare) - len(people)])

    def seat_company(self, players: int) -> None:
        """For a new game. One that is continued keeps its seating."""
        for seat, guest in enumerate(self.company.guests):
            guest.seat = seat if seat < players else NOBODY

    def begin(self, host: Host) -> HostedGame:
        company = self.company
        company.record_id = host.record.id
        game = self.game = HostedGame(host, self._refresh)
        for guest in company.guests:
            if guest.key and guest.seat not in game.guests:
                guest.seat = NOBODY
        self.announce(host.game)
        self._company_changed()
        return game

    def end_game(self) -> None:
        self.game = None
        self._refresh()

    def sit_at_window(self, name: str) -> None:
        self.company.guests.insert(0, Guest(self.company.free_name(name), ""))
        self._company_changed()

    def move_up(self, guest: Guest) -> None:
        guests, place = self.company.guests, self.company.guests.index(guest)
        guests.insert(max(0, place - 1), guests.pop(place))
        self._company_changed()

    def remove(self, guest: Guest) -> None:
        """Their token stops working. Their seat, if any, goes to the next phone to join."""
        self.company.guests.remove(guest)
        for phone, visit in self._visits.items():
            if visit.guest is guest:
                gone = Text("You are no longer at this table.")
                self._visits[phone] = Visit(answered=visit.answered, error=gone)
        self._company_changed()

    def give_seat(self, seat: int, guest: Guest | None) -> None:
        """With None, it goes to the next phone to join."""
        if holder := self.company.in_seat(seat):
            self.remove(holder)
        if self.game and guest:
            guest.seat = seat
            self.game.stand_in(seat, False)
            self.game.host.rename(seat, guest.name)
            self._company_changed()

    def open_every_seat(self) -> None:
        for guest in [guest for guest in self.company.guests if guest.key]:
            self.remove(guest)

    def close(self) -> None:
        closed = Text("The table has closed"), Text("If it opens again, you will be back in.")
        for phone in self._visits:
            phone.show({**self._waiting(None, *closed), "closed": True})
        self._visits.clear()
        self._server.close()

    # To and from the phones.

    def poll(self) -> bool:
        """Deal with what the phones have said. Returns whether they said anything."""
        arrivals = self._server.take()
        for phone, message in arrivals:
            self._hear(phone, message)
        return bool(arrivals)

    def send_pages(self, until: float) -> None:
        """At least one that is out of date, and more until `perf_counter` reaches `until`."""
        while self._outdated:
            del self._outdated[phone := next(iter(self._outdated))]
            if visit := self._visits.get(phone):
                phone.show({**self._page(visit), "token": visit.token, "answered": visit.answered})
            if time.perf_counter() >= until:
                break
        if self._outdated:
            self._wake()

    def _hear(self, phone: Phone, message: Message | None) -> None:
        if message is None:
            if (gone := self._visits.pop(phone, None)) and gone.guest:
                self._note_absences()
            return
        visit, game = self._visits.setdefault(phone, Visit()), self.game
        visit.answered += 1
        self._outdated = {phone: None} | self._outdated
        guest = visit.guest
        if guest is None:
            if message.say == "hello":
                self._greet(visit, message)
            elif message.say == "join":
                self._admit(visit, message)
        elif message.say == "leave":
            self.remove(guest)
            if game and guest.seat != NOBODY:
                game.stand_in(guest.seat, True)
        elif game and guest.seat != NOBODY:
            if message.say == "pick":
                game.pick(guest.seat, message.id, message.revision)
            elif message.say == "resume":
                game.stand_in(guest.seat, False)
            elif message.say == "ready" and game.public.between_rounds:
                game.ready.add(guest.seat)
                self._refresh()

    def _greet(self, visit: Visit, hello: Message) -> None:
        if not (guest := self.company.holder_of(hello.token)):
            return
        if hello.borrowed and not self.game and self.is_present(guest):
            visit.suggested = guest  # It may be a second player at the same computer.
            return
        for other in self._visits.values():
            if other.guest is guest:
                other.guest, other.token, other.displaced = None, "", True
        visit.guest, visit.displaced = guest, False
        if self.game and guest.seat != NOBODY:
            self.game.stand_in(guest.seat, False)
        self._note_absences()

    def _admit(self, visit: Visit, join: Message) -> None:
        company = self.company
        if not is_code(join.code, company.code):
            visit.error = Text("That code is wrong. Look for it on the table's screen.")
        elif len(company.guests) >= MOST_GUESTS:
            visit.error = Text("The table is full.")
        else:
            visit.guest, visit.token = company.admit(join.name)
            visit.displaced = False
            self._offer_open_seat(visit.guest)
            self._company_changed()

    def _offer_open_seat(self, guest: Guest) -> None:
        """The one that bears their name, if several are open."""
        if game := self.game:
            seats = [seat for seat in game.guests if not self.company.in_seat(seat)]
            named = [s for s in seats if game.host.seats[s].name.lower() == guest.name.lower()]
            if seats:
                self.give_seat((named or seats)[0], guest)

    def _company_changed(self) -> None:
        if self.game:
            self._keep(self.company)
        self._note_absences()

    def _note_absences(self) -> None:
        if game := self.game:
            here = {visit.guest.seat for visit in self._visits.values() if visit.guest}
            game.away = [seat for seat in game.guests if seat not in here]
        self._refresh()

    def _refresh(self) -> None:
        """From the seat on turn onwards, so that no seat is always the last to hear of a race."""
        turn = self.game.public.view.state.turn if self.game else 0

        def distance(phone: Phone) -> tuple[bool, int]:
            seat = guest.seat if (guest := self._visits[phone].guest) else NOBODY
            return seat < turn, seat

        self._outdated |= dict.fromkeys(sorted(self._visits, key=distance))
        self._wake()

    def _page(self, visit: Visit) -> Parts:
        guest = visit.guest
        if visit.displaced:
            page = self._waiting(None, Text("Your seat is open in another tab"), BLANK)
            banner = {"text": "", "button": str(Text("Play here")), "say": "hello"}
            return {**page, "banner": banner, "displaced": True}
        if guest is None:
            other = visit.suggested
            again = Text("Carry on as {name}", name=other.name) if other else BLANK
            offer = {"text": "", "button": str(again), "say": "hello"} if other else None
            return {"stage": "join", "error": str(visit.error), "banner": offer}
        if not self.game:
            title, detail = Text("You are in"), Text("Waiting for the host to deal")
            return {**self._waiting(guest, title, detail), "game": self._title}
        if guest.seat == NOBODY:
            detail = Text("You will be in the next one, unless the host gives you a seat now")
            title = Text("A game is under way")
            return {**self._waiting(guest, title, detail), "game": self._title}
        return {**SeatPage(self.game, guest.seat).parts(), "game": self._title}

    def _waiting(self, guest: Guest | None, title: Text, detail: Text) -> Parts:
        guests = self.company.guests if guest else []
        faces = [face_part(index, Seat(each.name)) for index, each in enumerate(guests)]
        return {
            "stage": "waiting",
            "me": faces[guests.index(guest)] if guest else None,
            "waiting": {"title": str(title), "detail": str(detail), "company": faces},
        }
