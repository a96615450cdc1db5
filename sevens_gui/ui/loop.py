"""The pygame loop: take events, let time pass, and draw only if something changed."""

import gc
import time
from pathlib import Path

import pygame
from pygame import Vector2

from . import timing
from .app import App
from .art.faces import prepare_art
from .input.keyboard import REPEATING, key_name
from .paint.canvas import Canvas
from .paint.compositor import Compositor


class Loop:
    def __init__(self, app: App) -> None:
        self.app = app
        self.canvas = Canvas(app.window.surface.size, app.look, app.controls)
        self.compositor = Compositor()
        self._unshown = False
        self._touched = False
        """The pointer has changed how a control looks, but not which controls there are."""
        self._minimised = False
        self._held_keys: set[int] = set()
        self._announced: tuple[object, object] = (None, "")

    def run(self) -> None:
        gc.freeze()  # What is loaded by now lives for ever, and need never be searched for garbage.
        before = drew_at = time.perf_counter()
        while self.app.running:
            start = time.perf_counter()
            drew = self.step(min(start - before, timing.LONGEST_STEP))
            before = start
            drew_at = start if drew else drew_at
            if self._minimised:
                time.sleep(timing.DOZE)
            elif start - drew_at > timing.BEFORE_DOZING:
                _doze()
            else:
                time.sleep(max(0.0, start + timing.FRAME - time.perf_counter()))

    def step(self, seconds: float) -> bool:
        """One pass of the loop. Returns whether it drew a frame."""
        app, started = self.app, time.perf_counter()
        app.now += seconds
        for event in pygame.event.get():
            if app.stale and event.type != pygame.MOUSEMOTION:
                self._describe_frame()  # So that no event acts on controls that are gone.
            self._handle(event)
        app.stale, self._touched = app.stale or self._touched, False
        app.workers.poll()
        app.screen.update(seconds)
        app.notices += map(str, app.store.notices())
        if app.notices and not app.screen.is_sheet:
            app.routes.show_notice(app.notices.pop(0))
        if self._minimised:
            return False
        if app.stale or app.now >= self.canvas.outdated_at:
            self._describe_frame()
        if not self._unshown and app.now < self.canvas.redraw_at:
            self._use_idle_moment()
            return False
        self._unshown = False
        self.canvas.painting_until = started + timing.PAINTING
        if self.compositor.present(self.canvas.frame(app.now), app.window.surface):
            app.window.show()
        return True

    def _use_idle_moment(self) -> None:
        self.app.sounds.rest()
        prepare_art(self.canvas.look.deck)
        self.app.sweeper.sweep()

    def _describe_frame(self) -> None:
        app = self.app
        size, look = app.window.surface.size, app.look
        if (size, look) != (self.canvas.size, self.canvas.look):
            self.compositor.forget()
            self.canvas.close()
            app.sweeper.resized = True
            self.canvas = Canvas(size, look, app.controls)
        app.stale = False
        self.canvas.begin(app.now)
        app.draw(self.canvas)
        hover_moved, focus_moved = app.pointer.refresh_hover(), app.keyboard.keep_focus()
        if hover_moved or (focus_moved and app.controls.focus_shown):
            self.canvas.animate()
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
                app.pointer.press(self._place(event.pos), app.now)
                if not app.pointer.dragging:
                    return
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                app.pointer.release(self._place(event.pos))
            case pygame.MOUSEWHEEL:
                app.screen.scroll(-event.y)
            case pygame.KEYDOWN:
                app.has_focus = True
                self._press_key(event.key, event.mod)
            case pygame.KEYUP:
                self._held_keys.discard(event.key)
            case pygame.TEXTINPUT:
                app.keyboard.type(event.text)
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
                if not app.window.full_screen:
                    app.store.change_settings(window=app.window.native.size)
            case pygame.WINDOWEXPOSED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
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

    def _press_key(self, code: int, modifiers: int) -> None:
        app, key = self.app, key_name(code, modifiers)
        if code in self._held_keys and key not in REPEATING:
            return
        self._held_keys.add(code)
        app.keyboard.key_pressed = True
        used = app.keyboard.offer_to_focus(key) or app.screen.key(key)
        if not (used or _global_key(app, key)):
            app.keyboard.press(key)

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
            app.say("Spoken mode is on. F1 lists the keys.", interrupt=True)
        case "F11" | "Alt+Enter":
            app.change_settings(full_screen=not app.settings.full_screen)
        case "Ctrl+Q":
            app.running = False
        case _:
            return False
    return True


def _doze() -> None:
    """Look only for input. It costs less than a pass of the loop, or `event.wait`, which spins."""
    for _ in range(round(timing.DOZE / timing.FRAME)):
        time.sleep(timing.FRAME)
        if pygame.event.peek():
            return
