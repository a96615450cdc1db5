"""Drives the real event loop with synthetic input, on a clock of its own."""

import os
import time

import pygame

from sevens_gui.coach.lessons import special_cards
from sevens_gui.engine.moves import parse_move
from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.seats import default_seats
from sevens_gui.store.store import Store
from sevens_gui.ui import launch, timing
from sevens_gui.ui.audit import layout_faults, reach
from tests.support import position_deal

os.environ["SEVENS_BIND"] = "127.0.0.1"  # A table for friends must not listen on the network.

_MODIFIERS = {"Ctrl": pygame.KMOD_CTRL, "Shift": pygame.KMOD_SHIFT, "Alt": pygame.KMOD_ALT}
_KEYS = {"Enter": "return", "Esc": "escape"}
_OLD_HAND = {
    "muted": True,
    "lessons_offered": tuple(GAMES),
    "cards_explained": tuple(
        card.id
        for game in GAMES.values()
        for card in special_cards(game.id, 4, game.deal(4).options | {"jacks_reverse": True})
    ),
}


def dealt(game, players=None, humans=1, level="casual", seed=1, **options):
    deal = GAMES[game].deal(players, seed, options)
    return Record(deal, default_seats(deal.players, humans, level))


def set_position(game, hands, moves=(), humans=1, level="casual", **details):
    deal = position_deal(game, hands, **details)
    made = tuple(parse_move(move, deal.game.rules.VERBS) for move in moves)
    return Record(deal, default_seats(deal.players, humans, level), made)


class Driver:
    def __init__(self, home, size=(1280, 720), **settings):
        store = Store(home)
        store.change_settings(**_OLD_HAND | settings)
        self.loop = launch.start(store)
        self.app = self.loop.app
        self.app.tracker._plan = lambda standings: []  # Until a test asks for judging.
        pygame.event.clear()
        self.resize(size)

    @property
    def screen(self):
        return self.app.screen

    @property
    def showing(self):
        return type(self.screen).__name__

    @property
    def canvas(self):
        return self.loop.canvas

    @property
    def texts(self):
        return [writing.text for writing in self.canvas.writings]

    @property
    def ids(self):
        return [control.id for control in self.app.controls.all]

    def says(self, words):
        return any(str(words) in text for text in self.texts)

    def faults(self):
        return layout_faults(self.canvas)

    def open(self, record):
        self.app.routes.open_record(record)
        self.step()
        return self.screen

    def step(self, seconds=timing.FRAME):
        drew = self.loop.step(seconds)
        if self.app.stale:  # A computer has moved, and the next pass shows it.
            drew |= self.loop.step(0)
        while self.app.tracker.wait():  # So that no test depends on a thread's timing.
            self.app.stale = True
            drew |= self.loop.step(0)
        return drew

    def allow_judging(self):
        vars(self.app.tracker).pop("_plan", None)
        self.app.tracker.refresh()

    def judge(self):
        """Let the real process judge every past game."""
        self.allow_judging()
        give_up = time.monotonic() + 60
        while True:
            waiting = self.app.tracker.waiting
            self.app.store.flush()
            self.step(0)
            if not (waiting or self.app.tracker.waiting):
                return
            assert time.monotonic() < give_up
            time.sleep(0.01)

    def wait(self, seconds, tick=0.1):
        for _ in range(round(seconds / tick)):
            self.step(tick)

    def settle(self):
        """Let the cards come to rest, with the game held still."""
        for _ in range(40):
            self.app.now += 0.5
            self.app.stale = True
            self.step(0)
            if self.canvas.redraw_at > self.app.now:
                return

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def resize(self, size):
        self.app.window.native.size = size
        self.app.stale = True
        self.step()

    def pixel(self, target):
        """Where a control, by id, or a point in design units is in the window."""
        if isinstance(target, str):
            control = self.app.controls.find(target)
            assert control, f"no {target} among {self.ids}"
            point = reach(self.canvas, control)
            assert point is not None, f"{target} cannot be clicked"
            target = point
        return self.canvas.px(target[0]), self.canvas.px(target[1])

    def hover(self, target):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(target))
        self.step()

    def click(self, target, times=1):
        """Several times means a burst, as fast as a mouse can send it."""
        self.app.now += timing.REPEATED_CLICK
        position = self.pixel(target)
        self.post(pygame.MOUSEMOTION, pos=position)
        for _ in range(times):
            self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=1)
            self.post(pygame.MOUSEBUTTONUP, pos=position, button=1)
            self.step()

    def drag(self, source, target):
        self.app.now += timing.REPEATED_CLICK
        start = self.pixel(source)
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.post(pygame.MOUSEMOTION, pos=(start[0], start[1] - 30))
        self.step()
        end = self.pixel(target)
        self.post(pygame.MOUSEMOTION, pos=end)
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
        self.step()

    def press(self, *keys):
        for key in keys:
            *held, name = key.split("+")
            code = pygame.key.key_code(_KEYS.get(name, name.lower()))
            self.strike(code, mod=sum(_MODIFIERS[each] for each in held))
            self.step()

    def strike(self, key, scancode=0, mod=0):
        """Queues one key, as SDL reports it: by what it types, and by where it is."""
        self.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
        self.post(pygame.KEYUP, key=key, scancode=scancode, mod=0)

    def wheel(self, notches, precise=None):
        """Upwards, if positive. A trackpad also gives the last fraction that it moved."""
        self.post(pygame.MOUSEWHEEL, y=notches, precise_y=precise or float(notches))
        self.step()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.step()

    def activate(self, control_id):
        """What `click` does, by Tab and Space alone."""
        controls = self.app.controls
        for _ in range(len(controls.all) + 2):
            if controls.focus_shown and controls.focused == control_id:
                return self.press("Space")
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {control_id} among {self.ids}")

    def photograph(self, path):
        pygame.image.save(self.app.window.surface, path)

    def close(self):
        self.app.close()
