"""Where the company gathers, before and between games. The server lasts as long as this screen."""

from dataclasses import replace
from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.bots.levels import DEFAULT_LEVEL, LEVEL_NAMES, LEVELS
from sevens_gui.engine.game import Game
from sevens_gui.engine.text import BLANK, Text, dotted, sentences, verbatim
from sevens_gui.games import GAMES, find_game
from sevens_gui.match.host import Host
from sevens_gui.match.pacing import PACES
from sevens_gui.match.record import Record
from sevens_gui.match.seats import Seat, seats_at
from sevens_gui.match.setup import Setup
from sevens_gui.phones.company import Company, Guest, dump_company
from sevens_gui.phones.party import Party, secret_deal
from sevens_gui.phones.site import page_files
from sevens_gui.ui.app import App, Screen
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import BODY, NAME, TITLE
from sevens_gui.ui.widgets import inputs
from sevens_gui.ui.widgets.buttons import Action, button, button_height, button_row
from sevens_gui.ui.widgets.inputs import Nudge
from sevens_gui.ui.widgets.pager import Pager
from sevens_gui.ui.widgets.rects import centred, cut_bottom, cut_left, cut_right, cut_top

from ..page import GAP, panel
from ..setup.draft import Draft
from ..setup.options import OptionsPanel
from ..sheet import MessageSheet, Sheet
from .artwork import artwork
from .invitation import Invitation
from .rows import draw_person, row_height
from .table import HostedScreen

_TITLE: Final = Text("Join the table")
_ROOMY_ROW: Final = 70


class LobbyScreen(Screen):
    def __init__(self, app: App, company: Company, setup: Setup, deal_at: int = 0) -> None:
        """Raises `BadInput` if it cannot listen. With `deal_at`, that many phones start a game."""
        super().__init__(app)
        self._level = next((seat.level for seat in setup.seats if seat.level), DEFAULT_LEVEL)
        self._deal_at = deal_at
        self._pager = Pager("company")
        self._known: set[Guest] = set(company.guests)
        game, files = find_game(setup.game_id), page_files(artwork(app.look))
        self.party = Party(company, game, files, app.window.wake, self._keep)
        self.invitation = Invitation(self.party, app.now)
        self._plan(game, setup)

    def _keep(self, company: Company) -> None:
        self.app.store.companies.save(company.record_id, dump_company(company))

    def _plan(self, game: Game, setup: Setup) -> None:
        self.game_id = game.id
        self._draft = Draft(game, replace(setup, best_of=1), lambda _: None)
        self.party.announce(game)
        self._make_room()

    def _choose_game(self, game_id: str) -> None:
        self._plan(GAMES[game_id], usual_setup(self.app, game_id))

    def _make_room(self) -> None:
        """The table grows with the company, as far as the game allows."""
        if (least := self._least_seats) > len(self._draft.seats):
            self._draft.resize(least)

    @property
    def _least_seats(self) -> int:
        sizes = self._draft.game.seats
        return max(sizes[0], min(len(self.party.company.guests), sizes[-1]))

    @property
    def _seats(self) -> tuple[Seat, ...]:
        spare = seats_at([self._level] * len(self._draft.seats))
        return self.party.seats_for(spare)

    # Time passing.

    def keep_up(self, seconds: float) -> None:
        app, guests = self.app, self.party.company.guests
        for guest in (guest for guest in guests if guest not in self._known):
            self._known.add(guest)
            self._make_room()
            app.say(Text("{name} has joined", name=guest.name))
            app.sounds.play("turn")
        if 0 < self._deal_at <= sum(bool(guest.key) for guest in guests):
            self.deal()

    def after_frame(self, until: float) -> None:
        """A guest's move is made now, as a computer's is, so that it holds up no frame."""
        self.app.stale |= self.party.poll()
        self.party.send_pages(until)

    def leave(self) -> None:
        self.party.close()

    # What the host can do.

    def deal(self) -> None:
        """With no phone in a seat, there is only the invitation to go back to."""
        self._deal_at = 0
        while self.app.screen is not self:
            self.app.back()
        if any(seat.guest for seat in self._seats):
            record = secret_deal(replace(self._draft.setup, seats=self._seats))
            self.party.seat_company(len(record.seats))
            self.play(replace(record, person=self.app.store.person.id))

    def play(self, record: Record) -> HostedScreen:
        app = self.app
        # Calls are always timed: among people a race is real, and nobody can hold the table up.
        host = Host(record, app.workers, app.store.save, "timed", PACES[app.settings.pace])
        game = self.party.begin(host)
        app.open(table := HostedScreen(app, self.party, game, self.invitation, self.deal))
        return table

    def key(self, key: str) -> bool:
        if key == "Esc":
            self._close()
        return key == "Esc" or self._pager.key(key)

    def turn_page(self, step: int) -> None:
        self._pager.turn(step)

    def _close(self) -> None:
        app = self.app
        if not any(guest.key for guest in self.party.company.guests):
            app.back()
            return
        actions = [
            Action("Close the table", Text("Close the table"), app.go_home),
            Action("Stay", Text("Stay"), app.back, "Esc", primary=True),
        ]
        warning = Text("Your friends would have to join again for another game.")
        app.open(MessageSheet(app, Text("Close the table?"), warning, actions))

    def _sit_at_window(self, wanted: bool) -> None:
        if guest := self.party.company.at_window:
            self.party.remove(guest)
        if wanted:
            self.party.sit_at_window(self.app.store.person.name or str(Text("Host")))

    def _set_level(self, level: str) -> None:
        self._level = level

    # What is shown.

    def introduction(self, canvas: Canvas) -> Text:
        return sentences(_TITLE, self.invitation.spoken)

    def draw(self, canvas: Canvas) -> None:
        box = canvas.box
        page = centred(box.center, min(box.w - 56, 1440), min(box.h - 48, 800))
        footer = cut_bottom(page, button_height(canvas) + 6, GAP)
        left = panel(canvas, cut_left(page, page.w * 0.51, GAP))
        canvas.text(_TITLE, cut_top(left, 30 + 16 * canvas.em), TITLE)
        line = dotted(self._draft.game.title, Text("on this Wi-Fi, nothing to install"))
        caption = cut_top(left, canvas.line_height(BODY), 14)
        canvas.text(line, caption, BODY, canvas.theme.quiet)
        self._draw_settings(canvas, left)
        self.invitation.draw(canvas, left)
        self._draw_company(canvas, panel(canvas, page))
        self._draw_footer(canvas, footer)

    def _draw_settings(self, canvas: Canvas, room: FRect) -> None:
        height, party = inputs.control_height(canvas), self.party

        def row(title: Text, width: float) -> FRect:
            line = cut_bottom(room, height, 8)
            place = cut_right(line, width, 10)
            canvas.text(title, line, NAME)
            return place

        title, here = (
            Text("I play at this window, out of the others' sight"),
            party.company.at_window,
        )
        place = row(title, inputs.switch_width(canvas))
        inputs.switch(canvas, place, "window", title, here is not None, self._sit_at_window)
        title, levels = Text("Computers"), {level: LEVEL_NAMES[level] for level in LEVELS}
        place = row(title, 200 * canvas.em)
        inputs.cycler(canvas, place, "level", title, levels, self._level, self._set_level)

    def _draw_company(self, canvas: Canvas, room: FRect) -> None:
        draft, guests, seats = self._draft, self.party.company.guests, self._seats
        top = cut_top(room, inputs.control_height(canvas) + 4, 12)
        count = Text("{n:# seat|# seats}", n=len(seats))
        sizes = range(self._least_seats, draft.game.seats[-1] + 1)
        nudges = inputs.number_nudges(count, len(seats), sizes.__contains__, draft.resize)
        inputs.stepper(
            canvas, cut_right(top, 2 * top.h + 62 * canvas.em + 26, 10), "seats", count, *nudges
        )
        titles = {game.id: game.title for game in GAMES.values()}
        inputs.cycler(canvas, top, "game", Text("Game"), titles, self.game_id, self._choose_game)
        foot = cut_bottom(room, inputs.control_height(canvas), 4)
        rows = max(len(seats), len(guests))
        height = max(row_height(canvas), min(_ROOMY_ROW, (room.h - 1) / rows))
        for index in self._pager.span(rows, int(room.h // height)):
            row = cut_top(room, height).inflate(0, (row_height(canvas) - height) * 0.6)
            if index < len(guests):
                self._draw_guest(canvas, row, index, guests[index])
            else:
                status = Text("computer, until someone joins")
                draw_person(canvas, row, index, seats[index], status, canvas.theme.quiet)
        self._pager.draw(canvas, foot)
        arriving = self.party.arriving
        news = (
            Text("{n:# phone is|# phones are} choosing a name", n=arriving) if arriving else BLANK
        )
        canvas.text(news, foot, NAME, canvas.theme.gold, elide=True)

    def _draw_guest(self, canvas: Canvas, row: FRect, index: int, guest: Guest) -> None:
        party, theme, name = self.party, canvas.theme, verbatim(guest.name)
        up = partial(party.move_up, guest) if index else None
        nudges = {
            "remove": Nudge(
                "cross", Text("Remove {name}", name=name), partial(party.remove, guest)
            ),
            "up": Nudge("up", Text("Move {name} up", name=name), up),
        }
        for word, nudge in nudges.items():
            place = cut_right(row, row.h - 10, 6).inflate(0, -10)
            inputs.step_button(canvas, place, f"guest:{index}:{word}", nudge)
        cut_right(row, 6)
        status, ink = Text("ready") if guest.key else Text("at this window"), theme.gold
        if index >= len(self._draft.seats):
            status, ink = Text("no seat in this game"), theme.quiet
        elif not party.is_present(guest):
            status, ink = Text("away"), theme.warning
        draw_person(canvas, row, index, Seat(guest.name), status, ink)

    def _draw_footer(self, canvas: Canvas, row: FRect) -> None:
        app, draft = self.app, self._draft
        deal = self.deal if any(seat.guest for seat in self._seats) else None
        action = Action("Deal", Text("Deal"), deal, "Enter", primary=True)
        button(canvas, cut_right(row, 220 * canvas.em, GAP), action)
        others = [
            Action("Back", Text("Back"), self._close, "Esc"),
            Action(
                "House rules", Text("House rules"), lambda: app.open(HouseRulesSheet(app, draft))
            ),
        ]
        cut_left(row, button_row(canvas, row, others).w, GAP)
        waiting = BLANK if deal else Text("Waiting for the first phone")
        if self._deal_at:
            waiting = Text("Dealing once {n:# phone has|# phones have} joined", n=self._deal_at)
        canvas.text(waiting, row, NAME, align="right")


def usual_setup(app: App, game_id: str) -> Setup:
    """The host's own table size and house rules, with the deal to draw who starts."""
    setup = app.store.setup(game_id)
    options = {key: value for key, value in setup.options.items() if key != "first"}
    return replace(setup, options=options)


class HouseRulesSheet(Sheet):
    title = Text("House rules")

    def __init__(self, app: App, draft: Draft) -> None:
        super().__init__(app)
        self._options = OptionsPanel(draft)

    def turn_page(self, step: int) -> None:
        self._options.pager.turn(step)

    def key(self, key: str) -> bool:
        return self._options.pager.key(key) or super().key(key)

    def body_size(self, canvas: Canvas) -> Point:
        return 640 * canvas.em, 480 * canvas.em

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        self._options.draw(canvas, body)
