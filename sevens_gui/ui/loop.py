"""The pygame loop: take events, let time pass, and draw only if something changed."""

import time
from functools import partial
from math import inf
from pathlib import Path

import pygame
from pygame import Vector2

from sevens_gui.engine.text import Text

from . import sdl, timing
from .app import App
from .art.faces import prepare_art
from .art.portraits import prepare_portrait
from .input.key_names import key_name
from .input.keyboard import REPEATING
from .input.wheel import Wheel
from .paint.canvas import Canvas
from .paint.compositor import Compositor
from .paint.typeset import prepare_type
from .sweeper import start_collecting


class Loop:
    def __init__(self, app: App) -> None:
        self.app = app
        self.canvas = Canvas(app.window.surface.size, app.look, app.controls)
        self.compositor = Compositor()
        self._unshown = False
        """A frame has been described, but not yet put on the screen."""
        self._has_shown = False
        """The first frame is up, and the past games may be read."""
        self._touched = False
        """Input has changed how the screen looks, but not which controls there are."""
        self._minimised = False
        self._remember_window_at = inf
        self._wheel = Wheel()
        self._held_keys: set[int] = set()
        """By scancode, which stays the same if the layout changes while a key is down."""
        self._described = app.screen
        self._announced: tuple[object, object] = (None, "")

    def run(self) -> None:
        start_collecting()
        before = drew_at = time.perf_counter()
        while self.app.running:
            start = time.perf_counter()
            drew = self.step(min(start - before, timing.LONGEST_STEP))
            before = start
            drew_at = start if drew or self._unshown else drew_at
            if self._minimised or start - drew_at > timing.BEFORE_DOZING:
                sdl.wait_for_event(timing.DOZE)
            else:
                time.sleep(max(0.0, start + timing.FRAME - time.perf_counter()))

    def step(self, seconds: float) -> bool:
        """One pass of the loop. Returns whether it drew a frame."""
        app, started = self.app, time.perf_counter()
        with app.store.held(), app.sounds.held():  # Their threads would compete with this one.
            drew = self._make_frame(seconds, started)
            for screen in app.screens:
                screen.after_frame(started + timing.BUSIEST_PASS)
            if app.stale and not (drew or self._minimised):  # The next frame then only paints.
                self._describe_frame()
        return drew

    def _make_frame(self, seconds: float, started: float) -> bool:
        app = self.app
        app.now += seconds
        self.canvas.painting_until = started + timing.PAINTING
        for event in pygame.event.get():
            if app.stale and event.type != pygame.MOUSEMOTION:
                self._describe_frame()  # So that no event acts on controls that are gone.
            self._handle(event)
        app.stale, self._touched = app.stale or self._touched, False
        app.workers.poll()
        for screen in app.screens.copy():
            screen.keep_up(seconds)
        if self._has_shown:
            app.track_progress()
        app.screen.update(seconds)
        if app.now >= self._remember_window_at or not app.running:
            self._remember_window()
        app.check_voice()
        app.notices += app.store.notices()
        if app.notices and not app.screen.is_sheet:
            app.routes.show_notice(app.notices.pop(0))
        if self._minimised:
            app.rest_sounds()
            return False
        if app.stale or app.now >= self.canvas.outdated_at:
            self._describe_frame()
        if not self._unshown and app.now < self.canvas.redraw_at:
            self._use_idle_moment(started + timing.IDLE_WORK)
            return False
        self._unshown, self._has_shown = False, True
        if changed := self.compositor.present(self.canvas.frame(app.now), app.window.surface):
            app.window.show(changed)
        return True

    def _remember_window(self) -> None:
        window, store = self.app.window, self.app.store
        if self._remember_window_at < inf and not (window.full_screen or self._minimised):
            store.change_settings(maximised=window.maximised)
            if not window.maximised:
                store.change_settings(window=window.native.size)
        self._remember_window_at = inf

    def _use_idle_moment(self, until: float) -> None:
        """Only a few short jobs, so that the next frame is not held up."""
        app, canvas = self.app, self.canvas
        app.rest_sounds()
        for job in (
            app.sweeper.sweep,
            app.screen.prepare,
            app.routes.prepare,
            partial(prepare_art, canvas.look.deck, canvas.scale),
            partial(prepare_type, canvas.scale * canvas.em),
            prepare_portrait,
        ):
            while job():
                if time.perf_counter() > until:
                    return

    def _describe_frame(self) -> None:
        app = self.app
        size, look = app.window.surface.size, app.look
        if size != self.canvas.size:
            self.compositor.forget()
            self.canvas.close()
            app.sweeper.resized = True
            self.canvas, before = Canvas(size, look, app.controls), self.canvas
            self.canvas.painting_until = before.painting_until
        elif look != self.canvas.look:
            self.canvas.change_look(look)
        app.stale = False
        if app.screen.is_table and app.screen is not self._described:
            self.canvas.filling_in_until = app.now + timing.FILLED_IN
        self._described = app.screen
        self.canvas.begin(app.now)
        app.draw(self.canvas)
        hover_moved, focus_moved = app.pointer.refresh_hover(), app.keyboard.keep_focus()
        if hover_moved or (focus_moved and app.controls.focus_shown):
            self.canvas.animate()
        field = app.controls.text_field
        app.window.type_at(self.canvas.pixels(field.rect) if field else None)
        self._unshown = True
        if app.speaking:
            self._announce()

    def _announce(self) -> None:
        app = self.app
        screen, label = self._announced
        if screen is not app.screen:
            app.say(app.screen.introduction(self.canvas), interrupt=True)
        focused = app.controls.find(app.controls.focused)
        if (
            focused
            and focused.label != label
            and (focused.preferred or screen is not app.screen or app.keyboard.key_pressed)
        ):
            app.say(focused.label, interrupt=app.keyboard.key_pressed and screen is app.screen)
        app.keyboard.key_pressed = False
        self._announced = (app.screen, focused.label if focused else "")

    def _handle(self, event: pygame.Event) -> None:
        app = self.app
        match event.type:
            case pygame.MOUSEMOTION:
                app.pointer.move(self._place(event.pos))
                self._touched |= app.pointer.refresh_hover()
                if not app.pointer.dragging:
                    return
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                app.has_focus = self._touched = True
                place = self._place(event.pos)
                if not app.pointer.is_repeat(place, app.now):
                    app.screen.hurry(on_nothing=app.controls.at(place) is None)
                app.pointer.press(place, app.now)
                if not app.pointer.dragging:
                    return
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                app.pointer.release(self._place(event.pos))
            case pygame.MOUSEWHEEL if event.y:
                self._scroll(-event.y, fractional=event.precise_y != event.y)
            case pygame.KEYDOWN if key := key_name(event.key, event.scancode, event.mod):
                if not self._press_key(key, event.scancode):
                    return
            case pygame.KEYUP:
                self._held_keys.discard(event.scancode)
                return
            case pygame.TEXTINPUT:
                app.keyboard.type(event.text)
            case pygame.TEXTEDITING:
                app.controls.composing = event.text
            case pygame.DROPFILE:
                app.routes.open_file(Path(event.file))
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.running = False
            case _:
                if not self._handle_window(event):
                    return
        app.stale = True

    def _handle_window(self, event: pygame.Event) -> bool:
        app = self.app
        match event.type:
            case pygame.WINDOWSIZECHANGED:
                self.compositor.forget()
                self._remember_window_at = app.now + timing.RESIZING
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                if event.type == pygame.WINDOWMAXIMIZED or not self._minimised:
                    app.window.maximised = event.type == pygame.WINDOWMAXIMIZED
                self._minimised = False
                self.compositor.forget()
                self._remember_window_at = app.now + timing.RESIZING
            case pygame.WINDOWEXPOSED:
                self._minimised = False
                self.compositor.forget()
            case pygame.WINDOWMINIMIZED:
                self._minimised = True
                app.has_focus = False
            case pygame.WINDOWFOCUSLOST:
                app.has_focus = False
                app.pointer.cancel()
                self._held_keys.clear()
            case pygame.WINDOWFOCUSGAINED:
                app.has_focus = True
            case pygame.WINDOWLEAVE if not app.pointer.dragging:
                app.pointer.move(Vector2(-1, -1))
            case _:
                return False
        return True

    def _scroll(self, notches: int, fractional: bool) -> None:
        direction = 1 if notches > 0 else -1
        self.app.screen.scroll(notches)
        if self._wheel.starts_gesture(direction, fractional, self.app.now):
            self.app.screen.turn_page(direction)

    def _press_key(self, key: str, scancode: int) -> bool:
        """Returns whether that changed anything."""
        app = self.app
        if scancode in self._held_keys and key not in REPEATING:
            return False
        self._held_keys.add(scancode)
        had_focus, app.has_focus = app.has_focus, True
        app.keyboard.key_pressed = True  # Before the key acts, since what it does may clear this.
        self._touched |= app.screen.hurry(on_nothing=False)
        used = (
            app.keyboard.offer_to_focus(key)
            or app.screen.key(key)
            or _global_key(app, key)
            or app.keyboard.press(key)
        )
        app.keyboard.key_pressed &= used
        return used or not had_focus

    def _place(self, position: tuple[int, int]) -> Vector2:
        return Vector2(position) * self.app.window.density / self.canvas.scale


def _global_key(app: App, key: str) -> bool:
    """The keys that work on every screen. Returns whether this is one."""
    match key:
        case "F1":
            app.routes.keys()
        case "F8":
            app.change_settings(muted=not app.settings.muted)
        case "F9":
            app.change_settings(spoken=not app.settings.spoken)
            app.say(Text("Spoken mode is on. F1 lists the keys."), interrupt=True)
        case "F11" | "Alt+Enter":
            app.change_settings(full_screen=not app.settings.full_screen)
        case "Ctrl+Q":
            app.running = False
        case _:
            return False
    return True
