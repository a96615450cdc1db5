"""The row under the games: the other ways to play."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Final, NamedTuple

from pygame import FRect

from sevens_gui.engine.text import BLANK, Text, sentences, verbatim
from sevens_gui.games import GAMES
from sevens_gui.progress import daily
from sevens_gui.progress.standings import Standings
from sevens_gui.ui.app import App
from sevens_gui.ui.cards.pictures import still_card
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.shapes import svg_paint
from sevens_gui.ui.paint.typeset import BODY, HEADING, TITLE, Style
from sevens_gui.ui.widgets.rects import centred, cut_left, cut_top

_ICON: Final = 64


class Feature(NamedTuple):
    id: str
    title: Text
    note: Text
    press: Callable[[], object]
    draw_icon: Callable[[Canvas, FRect], None]


def features(app: App, day: date, standings: Standings | None) -> list[Feature]:
    return [
        Feature(
            "Puzzles",
            Text("Puzzles"),
            app.tracker.shelf.news or Text("Find the best move"),
            app.routes.puzzles,
            _draw_cards,
        ),
        Feature(
            "Daily deal",
            Text("Daily deal"),
            _daily_note(day, standings),
            app.routes.daily_deal,
            partial(_draw_calendar, day),
        ),
        Feature(
            "Play with friends",
            Text("Play with friends"),
            Text("Hands on phones, the table here"),
            app.routes.play_with_friends,
            _draw_phones,
        ),
    ]


def draw_feature(canvas: Canvas, room: FRect, feature: Feature) -> None:
    theme, spoken = canvas.theme, sentences(feature.title, feature.note)
    highlight = canvas.control(Control(feature.id, room, spoken, feature.press))
    canvas.plate(room, theme.control if highlight.hovered else theme.panel, 16)
    if highlight.focused:
        canvas.focus_ring(room.inflate(-3, -3), 16)
    inside = room.inflate(-40 / canvas.em, -4)
    feature.draw_icon(canvas, centred(cut_left(inside, _ICON, 18).center, _ICON, _ICON))
    title = canvas.line_height(HEADING)
    note = min(canvas.measure(feature.note, BODY, inside.w)[1], inside.h - title)
    words = centred(inside.center, inside.w, title + note)
    canvas.text(feature.title, cut_top(words, title), HEADING)
    canvas.text(feature.note, words, BODY, theme.quiet)


def _daily_note(day: date, standings: Standings | None) -> Text:
    game = daily.featured(day)
    if standings and standings.dailies:
        return Text("{n} of {all} played today", n=len(standings.dailies), all=len(GAMES))
    par = standings and standings.pars.get(game.id)
    scored = Text("Expert scored {n}", n=par.score) if par and par.score is not None else BLANK
    return sentences(Text("{game} today", game=game.title), scored)


def _draw_cards(canvas: Canvas, room: FRect) -> None:
    for side, card in ((-1, "KS"), (1, "9C")):
        still_card(
            canvas, card, (room.centerx + side * 16, room.centery), 38, side * 8, simple=True
        )


def _draw_calendar(day: date, canvas: Canvas, room: FRect) -> None:
    theme = canvas.theme
    canvas.drawing(
        f'<rect x="3" y="4" width="58" height="58" rx="9" {svg_paint("fill", theme.text)}/>'
        f'<path d="M3 19V13a9 9 0 0 1 9-9h40a9 9 0 0 1 9 9v6Z" {svg_paint("fill", theme.alarm)}/>'
        f'<path d="M20 2v9M44 2v9" {svg_paint("stroke", theme.text)} stroke-width="4" '
        'stroke-linecap="round"/>',
        room,
    )
    page = FRect(room.x, room.y + 18, room.w, 43)
    canvas.text(verbatim(day.day), page, Style(TITLE.face, 32 / canvas.em), theme.ink, "centre")


def _draw_phones(canvas: Canvas, room: FRect) -> None:
    theme = canvas.theme
    heart = "M0 8C-13-1-6-11 0-4C6-11 13-1 0 8Z"
    spade = "M0-9C-13 1-6 9-1 4L-3 9H3L1 4C6 9 13 1 0-9Z"
    phones = "".join(
        f'<g transform="translate({x} 32) rotate({turn})">'
        f'<rect x="-16" y="-28" width="32" height="56" rx="6" {svg_paint("fill", theme.ink)} '
        f'{svg_paint("stroke", theme.quiet)} stroke-width="2"/>'
        f'<rect x="-12" y="-21" width="24" height="42" rx="3" {svg_paint("fill", theme.text)}/>'
        f'<path d="{suit}" {svg_paint("fill", ink)}/></g>'
        for x, turn, suit, ink in ((21, -8, spade, theme.ink), (43, 8, heart, theme.alarm))
    )
    canvas.drawing(phones, room)
