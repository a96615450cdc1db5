"""What marks a big moment, and those that are running."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from .. import timing
from ..cards.motion import progress
from ..paint.canvas import Canvas, Point

Painter = Callable[[Canvas, Point, float], None]
"""Draws an effect at a place, given how far through it is, from 0 to 1."""


@dataclass(frozen=True)
class Effect:
    paint: Painter
    seconds: float
    moves: bool = True
    """With reduced motion, only effects that can hold still are shown."""
    settles: float = 1.0
    """After this share of its time it no longer changes, and so needs no frames."""
    covers: bool = False
    """It lies over the cards, so the next card to be laid hurries it away."""


class Moment(NamedTuple):
    effect: Effect | None = None
    place: str = "middle"
    """A name in `Layout.places`, so that the effect stays in place if the window is resized."""
    sound: str = ""
    delay: float = 0.0


@dataclass
class _Showing:
    effect: Effect
    place: str
    start: float
    seconds: float


class Moments:
    def __init__(self, play: Callable[[str], object]) -> None:
        self._play = play
        self._running: list[_Showing] = []
        self._sounds: list[tuple[float, str]] = []

    def start(self, moment: Moment, now: float) -> None:
        effect, place, sound, delay = moment
        if sound and delay:
            self._sounds.append((now + delay, sound))
        elif sound:
            self._play(sound)
        if effect:
            if not effect.moves:  # Words replace any still showing there.
                self._running = [r for r in self._running if r.effect.moves or r.place != place]
            self._running.append(_Showing(effect, place, now + delay, effect.seconds))

    @property
    def showing(self) -> bool:
        return bool(self._running)

    def hurry(self, now: float, only_covering: bool = False) -> None:
        """Run the rest of each effect quickly, from where it has got to."""
        for run in self._running:
            share = progress(now, run.start, run.seconds)
            late = run.start + run.seconds > now + timing.HURRIED_MOMENT
            if late and (run.effect.covers or not only_covering):
                run.seconds = timing.HURRIED_MOMENT / (1 - share)
                run.start = now - share * run.seconds
        if not only_covering:
            self._sounds = [(now, sound) for _, sound in self._sounds]

    def clear(self) -> None:
        self._running.clear()
        self._sounds.clear()

    def draw(self, canvas: Canvas, locate: Callable[[str], Point]) -> None:
        now = canvas.now
        for when, sound in self._sounds:
            if when <= now:
                self._play(sound)
            else:
                canvas.animate(when - now)
        self._sounds = [(when, sound) for when, sound in self._sounds if when > now]
        self._running = [run for run in self._running if now < run.start + run.seconds]
        for run in self._running:
            effect, share = run.effect, progress(now, run.start, run.seconds)
            if now < run.start:
                canvas.animate(run.start - now)
            elif not (canvas.look.reduced_motion and effect.moves):
                still = canvas.look.reduced_motion or share >= effect.settles
                effect.paint(canvas, locate(run.place), 1.0 if still else share)
                canvas.animate(run.start + run.seconds - now if still else 0)
