"""Random clicks, drags and keys, under random house rules, settings, keyboards and window sizes.

There must be no crash, no stuck table and no lost card.
"""

from collections import Counter
from random import Random

import pygame

from sevens_gui.engine.cards import HELD
from sevens_gui.games import GAMES
from tests.games.random_play import random_deal
from tests.ui.driver import dealt
from tests.ui.gestures import assert_no_card_is_lost
from tests.ui.keyboards import LAYOUTS, MODIFIERS

KEYS = [
    *"ABCDEFHKLMNOPQRSUWXYZ12346,.",
    *["Enter", "Space", "Tab", "Left", "Right", "Up", "Down"] * 5,
    *("Esc", "Shift+Tab", "Page Up", "Page Down", "Home", "End", "Backspace", "Delete"),
    *("Ctrl+Z", "Ctrl+Y", "F1", "F2", "F3", "F4", "F5", "F9", "F11"),
]
SETTINGS = {
    "calls": ["wait", "timed", "automatic"],
    "sort": ["auto", "suit", "rank", "dealt"],
    "text_size": [100, 125, 150],
    "high_contrast": [False, True],
    "reduced_motion": [False, True],
}
SIZES = [(960, 600), (1016, 560), (792, 1240), (1366, 728), (1920, 600)]
TYPING = ["a", "7", "é", "七", " ", "<b>", "{0}", "%s", "../", "\0", "שלום", "🂡", "9" * 30]
TABLE_BAR = {"Undo", "Redo", "Hint", "Log", "Crib", "Rules", "Menu", "Leave", "Back", "Scores"}


class SilentVoice:
    def start(self):
        pass

    def say(self, text, interrupt=False):
        assert isinstance(text, str)

    def stop(self):
        pass

    close = stop


class Monkey:
    def __init__(self, window, seed):
        self.window = window
        self.rng = Random(seed)
        self.visited = Counter()
        self.games = Counter()
        self.layout = LAYOUTS["us"]
        window.app.voice = SilentVoice()
        window.app.window.native.minimum_size = (1, 1)  # As on a small screen.

    def run(self, actions):
        kinds = {self.click: 56, self.drag: 8, self.key: 22, self.wait: 10, self.other: 3.5}
        kinds |= {self.any_key: 6, self.resize: 0.5, self.jump: 0.5}
        for count in range(actions):
            self.rng.choices(list(kinds), list(kinds.values()))[0]()
            self.visited[self.window.showing] += 1
            if self.window.showing == "PlayScreen":
                self.check_table(thoroughly=count % 20 == 0)
            assert self.window.ids, f"nothing can be done on {self.window.showing}"

    def point(self):
        rng, window = self.rng, self.window
        controls = window.app.controls.all
        if rng.random() < 0.8:  # Mostly play, so that games get somewhere.
            useful = [c for c in controls if c.preferred or c.id.startswith(("do:", "Let it"))]
            controls = useful if rng.random() < 0.6 and useful else controls
            controls = [c for c in controls if c.id not in TABLE_BAR] or controls
        rect = rng.choice(controls).rect if rng.random() < 0.92 else window.canvas.box
        return rect.x + rng.random() * rect.w, rect.y + rng.random() * rect.h

    def click(self):
        self.window.click(self.point(), times=self.rng.choice([1, 1, 1, 1, 3]))

    def drag(self):
        window = self.window
        window.post(pygame.MOUSEBUTTONDOWN, pos=window.pixel(self.point()), button=1)
        window.hover(self.point())
        self.rng.choice([self.key, self.wait, window.step, window.step])()
        window.post(pygame.MOUSEBUTTONUP, pos=window.pixel(self.point()), button=1)
        window.step()

    def key(self):
        self.window.press(self.rng.choice(KEYS))

    def any_key(self):
        scancode, typed = self.rng.choice(list(self.layout.items()))
        self.window.strike(ord(typed), scancode, self.rng.choice([0, 0, 0, *MODIFIERS]))
        self.window.app.running = True  # It may have been Ctrl+Q.
        self.window.step()

    def wait(self):
        for _ in range(3):
            self.window.step(self.rng.choice([0.05, 0.4, 2.0]))

    def other(self):
        window, rng = self.window, self.rng
        kind = rng.choice(
            [pygame.MOUSEWHEEL, pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.WINDOWFOCUSLOST]
        )
        window.post(kind, y=rng.randint(-3, 3), precise_y=rng.random(), text=rng.choice(TYPING))
        window.step()

    def resize(self):
        rng = self.rng
        any_size = rng.randint(960, 1700), rng.randint(600, 1000)
        self.window.resize(rng.choice([any_size, rng.choice(SIZES)]))

    def jump(self):
        """To the home screen or a table with any house rules, which clicks alone reach slowly."""
        rng, app = self.rng, self.window.app
        app.go_home()
        self.layout = rng.choice(list(LAYOUTS.values()))
        app.change_settings(**{name: rng.choice(values) for name, values in SETTINGS.items()})
        if rng.random() < 0.6:
            deal = random_deal(rng.choice(list(GAMES)), rng.randrange(10**6))
            humans = min(deal.players, rng.choice([0, 1, 1, 1, 2, 3]))
            level = rng.choice(["random", "casual", "club"])
            app.routes.play(
                dealt(deal.game.id, deal.players, humans, level, deal.seed, **deal.options)
            )
        self.window.step()

    def check_table(self, thoroughly):
        screen = self.window.screen
        self.games[screen.record.deal.game.id] += 1
        assert_no_card_is_lost(screen)
        if thoroughly:
            state = screen.record.replay().state
            cards = Counter(HELD[card] for zone in state.zones.values() for card in zone)
            assert cards == Counter(state.pack())
            self.check_not_stuck(screen)

    def check_not_stuck(self, screen):
        window, before = self.window, screen.scene.update.revision
        window.post(pygame.WINDOWFOCUSGAINED)
        # A score sheet takes its time.
        for _ in range(8 if screen.scene.update.between_rounds else 4):
            window.step(2.0)
        if window.screen is screen and screen.scene.update.revision == before:
            thinking = screen.record.seats[screen.scene.choices.state.turn].level == "expert"
            offered = any(control.preferred for control in window.app.controls.all)
            can_go_on = offered or {"Let it go", "Hide", "do:draw", "do:end", "›"} & set(window.ids)
            assert can_go_on or thinking or window.says("Expert is looking"), window.texts
