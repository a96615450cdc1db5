"""Puts a frame on the window, repainting only what differs from the frame before."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import accumulate, filterfalse, takewhile
from operator import attrgetter
from typing import Final, NamedTuple

import pygame

Area = tuple[int, int, int, int]

_BAND: Final = 96
_LEAST_FOR_BANDS: Final = 200_000
"""Both in pixels."""


class Stamp(NamedTuple):
    """One picture at one place, in pixels. A frame is a list of these, back to front."""

    picture: pygame.Surface
    place: Area
    area: Area
    """The part of the picture that shows there."""


class Compositor:
    def __init__(self) -> None:
        self._shown: dict[Stamp, None] = {}
        """From front to back. A dictionary keeps each stamp's hash, which is slow to work out."""

    @property
    def shown(self) -> list[Stamp]:
        return list(reversed(self._shown))

    def forget(self) -> None:
        """The window no longer holds the last frame."""
        self._shown = {}

    def present(self, frame: list[Stamp], target: pygame.Surface) -> list[pygame.Rect]:
        """Returns the regions that were repainted."""
        # Of cards squared up on each other, only the top one need be painted.
        before, self._shown = self._shown, dict.fromkeys(reversed(frame))
        changes = _changes(before, self._shown)
        window = target.get_rect()  # X11 ends a program that shows a region outside its window.
        changed = list(filter(None, (window.clip(stamp.place) for stamp in changes)))
        regions = [band for whole in _merged(changed) for band in _bands(whole, changed)]
        if regions:
            # What is only laid on top, as a sheet is, needs nothing under it painted again.
            on_top = list(takewhile(lambda stamp: stamp not in before, self._shown))
            disturbed = _places(changes.difference(on_top))
            frame = self.shown
            places, first_on_top = _places(frame), len(frame) - len(on_top)
            for region in regions:
                layers = region.collidelistall(places)
                if region.collidelist(disturbed) < 0:
                    del layers[: bisect_left(layers, first_on_top)]
                target.set_clip(region)
                target.blits(map(frame.__getitem__, layers), doreturn=False)
            target.set_clip(None)
        return regions


def _places(stamps: Iterable[Stamp]) -> list[pygame.Rect]:
    return list(map(pygame.Rect, map(attrgetter("place"), stamps)))


def _changes(before: dict[Stamp, None], after: dict[Stamp, None]) -> set[Stamp]:
    changed = set(before).symmetric_difference(after)
    kept_before, kept_after = (list(filterfalse(changed.__contains__, s)) for s in (before, after))
    if kept_before != kept_after:
        # Of two pictures that have passed each other, either one may be repainted.
        sunk = _out_of_order(kept_before, kept_after)
        risen = _out_of_order(kept_before[::-1], kept_after[::-1])
        changed.update(sunk if len(sunk) < len(risen) else risen)
    return changed


def _out_of_order(before: list[Stamp], after: list[Stamp]) -> list[Stamp]:
    """Those that now follow one that used to follow them."""
    place_of = {stamp: place for place, stamp in enumerate(before)}
    places = [place_of[stamp] for stamp in after]
    furthest = accumulate(places, max)
    return [stamp for stamp, at, far in zip(after, places, furthest, strict=True) if at < far]


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Regions that cover the rects and do not overlap, so that nothing is painted twice."""
    regions: list[pygame.Rect] = []
    for rect in rects:
        while (index := rect.collidelist(regions)) >= 0:
            rect = rect.union(regions.pop(index))
        regions.append(rect)
    return regions


def _bands(region: pygame.Rect, changed: list[pygame.Rect]) -> Iterator[pygame.Rect]:
    """A large region in bands, each no wider than what changed in it. A band also stays in the
    processor's cache from one picture to the next."""
    if region.w * region.h < _LEAST_FOR_BANDS:
        yield region
        return
    for top in range(region.top, region.bottom, _BAND):
        band = region.clip(region.x, top, region.w, _BAND)
        if inside := [changed[index] for index in band.collidelistall(changed)]:
            yield inside[0].unionall(inside).clip(band)
