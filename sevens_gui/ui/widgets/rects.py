"""Cutting a rectangle into smaller ones."""

from pygame import FRect

from ..paint.canvas import Point


def columns(rect: FRect, count: int, gap: float = 0) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + index * (width + gap), rect.y, width, rect.h) for index in range(count)]


def rows(rect: FRect, count: int, gap: float = 0) -> list[FRect]:
    height = (rect.h - gap * (count - 1)) / count
    return [
        FRect(rect.x, rect.y + index * (height + gap), rect.w, height) for index in range(count)
    ]


def centred(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


# Each of these takes a strip from one side of `rect`, which is left with the rest.


def cut_top(rect: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(rect.x, rect.y, rect.w, height)
    rect.update(rect.x, rect.y + height + gap, rect.w, rect.h - height - gap)
    return strip


def cut_bottom(rect: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(rect.x, rect.bottom - height, rect.w, height)
    rect.h -= height + gap
    return strip


def cut_left(rect: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(rect.x, rect.y, width, rect.h)
    rect.update(rect.x + width + gap, rect.y, rect.w - width - gap, rect.h)
    return strip


def cut_right(rect: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(rect.right - width, rect.y, width, rect.h)
    rect.w -= width + gap
    return strip
