"""The running program: a stack of screens, and the services that they share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from threading import Event
from typing import Any

from sevens_gui.bots.workers import Workers
from sevens_gui.engine.text import Text, sentences, verbatim
from sevens_gui.match.record import Record
from sevens_gui.progress.tracker import Tracker
from sevens_gui.store.settings import Settings
from sevens_gui.store.store import Store

from .art.faces import Deck
from .audio.sound import Sounds
from .audio.speech import Voice
from .input.controls import Controls
from .input.keyboard import Keyboard
from .input.pointer import Pointer
from .paint.canvas import Canvas, Look
from .routes import Routes
from .sweeper import Sweeper
from .theme import FELTS, GAME_FELTS, HIGH_CONTRAST
from .window import Window


class Screen(ABC):
    """Only the top screen is updated, so opening any other pauses a game."""

    is_sheet = False
    """A sheet is drawn over the screen beneath it."""
    is_table = False
    """Cards are played on it, so the audio device is kept ready."""
    game_id = ""
    """The game whose felt it lies on, as do any screens that are opened over it."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Describe the whole frame, with its controls."""

    @property
    def record(self) -> Record | None:
        """The game on show, for a bug report."""
        return None

    def introduction(self, canvas: Canvas) -> Text:
        """What is read aloud on arrival: by default, whatever is written outside the controls."""
        controls = [control.rect for control in canvas.controls.all]
        loose = [each.text for each in canvas.writings if each.rect.collidelist(controls) < 0]
        return sentences(*map(verbatim, loose))

    def arrive(self) -> None:
        """It has come to the top of the stack, perhaps not for the first time."""
        return

    def leave(self) -> None:
        """It has been closed for good."""
        return

    def update(self, seconds: float) -> None:
        """Let time pass. Set `app.stale` if that changes what is shown."""
        return

    def hurry(self, on_nothing: bool) -> bool:
        """A key or a click has come, which ends any show early. A click may be on no control.

        Returns whether that changes what is shown.
        """
        return False

    def keep_up(self, seconds: float) -> None:
        """Like `update`, but for every open screen, covered or not."""
        return

    def after_frame(self, until: float) -> None:
        """Work that must not delay a frame. It should stop once `perf_counter` reaches `until`."""
        return

    def prepare(self) -> bool:
        """There is time to spare, so do a little work ahead. Returns whether there was any."""
        return False

    def scroll(self, notches: int) -> None:
        """The wheel has turned, downwards if positive. A trackpad sends many of these."""
        return

    def turn_page(self, step: int) -> None:
        """Called once for each gesture of the wheel or trackpad, with 1 or -1."""
        return

    def key(self, key: str) -> bool:
        """Act on a key that no control shows. Returns whether it was used."""
        if key == "Esc":
            self.app.back()
        return key == "Esc"


class App:
    def __init__(self, window: Window, store: Store, router: Callable[["App"], Routes]) -> None:
        self.routes = router(self)
        self.window = window
        self.store = store
        self.workers = Workers(2, give_way=True)
        self.tracker = Tracker(store)
        self.sounds = Sounds()
        self._no_voice = Event()
        self.voice = Voice(self._no_voice.set)
        self.sweeper = Sweeper()
        self.controls = Controls()
        self.pointer = Pointer(self.controls)
        self.keyboard = Keyboard(self.controls)
        self.screens: list[Screen] = []
        self.notices: list[Text] = []
        """Messages that are waiting to be shown."""
        self.now = 0.0
        self.running = True
        self.has_focus = True
        """False while another window has the focus."""
        self.stale = True
        """Something has changed since the last frame."""
        self.speaking = False
        self._obey_settings()

    # Screens.

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)
        self._screen_changed()

    def back(self) -> None:
        if len(self.screens) > 1:
            self._leave()
            self._screen_changed()

    def go_home(self) -> None:
        while len(self.screens) > 1:
            self._leave()
        self._screen_changed()

    def _leave(self) -> None:
        self.screens.pop().leave()
        self.sweeper.left_a_screen = True

    def _screen_changed(self) -> None:
        self.pointer.cancel()
        self.pointer.ignore_repeats(self.now)
        self.keyboard.reset_focus()
        self.stale = True
        self.screen.arrive()

    def draw(self, canvas: Canvas) -> None:
        """The top screen, over the nearest one that fills the window."""
        if self.screen.is_sheet:
            self.controls.covered = True
            next(screen for screen in reversed(self.screens) if not screen.is_sheet).draw(canvas)
            canvas.cover()
        self.screen.draw(canvas)

    def track_progress(self) -> None:
        """Past games are never judged while a game is in play, or anything else is thinking."""
        records = (screen.record for screen in self.screens if screen.is_table)
        in_play = not all(record and record.result for record in records)
        self.store.hold_indexing(in_play)
        if in_play:
            self.tracker.pause()
        elif self.tracker.update(may_judge=not self.workers.busy):
            self.stale = True

    # Settings.

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def look(self) -> Look:
        chosen = self.settings
        game = next((screen.game_id for screen in reversed(self.screens) if screen.game_id), "")
        felt = FELTS.get(chosen.table) or GAME_FELTS.get(game, FELTS["green"])
        return Look(
            HIGH_CONTRAST if chosen.high_contrast else felt,
            Deck(chosen.back, chosen.four_colour, chosen.high_contrast),
            chosen.text_size / 100,
            chosen.reduced_motion,
        )

    def change_settings(self, **changes: Any) -> None:
        self.store.change_settings(**changes)
        self._obey_settings()

    def _obey_settings(self) -> None:
        chosen = self.settings
        self.window.set_full_screen(chosen.full_screen)
        self.sounds.volume = chosen.volume / 100
        self.sounds.muted = chosen.muted
        if chosen.spoken and not self.speaking:
            self.speaking = self.controls.focus_shown = True
            self.voice.start()
        elif self.speaking and not chosen.spoken:
            self.speaking = False
            self.voice.stop()
        self.stale = True

    # Sound and speech.

    def check_voice(self) -> None:
        """The voice is looked for in the background. If none was found, turn spoken mode off."""
        if self._no_voice.is_set():
            self._no_voice.clear()
            self.change_settings(spoken=False)
            self.notices.append(
                Text("No screen reader or system voice was found, so spoken mode is off.")
            )

    def rest_sounds(self) -> None:
        """Opening the audio device freezes the window, so a table with the focus keeps it open."""
        if not (self.has_focus and any(screen.is_table for screen in self.screens)):
            self.sounds.rest()

    def say(self, text: Text, interrupt: bool = False) -> None:
        if self.speaking and text:
            self.voice.say(str(text), interrupt)

    def close(self) -> None:
        while self.screens:
            self.screens.pop().leave()
        self.tracker.close()
        self.store.close()
        self.workers.close()
        self.voice.close()
        self.sounds.close()
        self.window.close()
