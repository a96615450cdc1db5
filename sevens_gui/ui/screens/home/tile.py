"""One game on the home screen: its cards, how the person stands at it, and its buttons."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Final, NamedTuple

from pygame import Color, FRect

from sevens_gui.bots.levels import RIVALS
from sevens_gui.engine.game import Game
from sevens_gui.engine.text import BLANK, Text, sentences, verbatim
from sevens_gui.match.record import Record
from sevens_gui.match.seats import humans_in
from sevens_gui.progress.ladder import RUNGS
from sevens_gui.progress.standings import Standing
from sevens_gui.ui.app import App
from sevens_gui.ui.art.faces import ASPECT
from sevens_gui.ui.cards.pictures import still_card
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import FIGURE, HEADING, SMALL, TAG, Style
from sevens_gui.ui.theme import GAME_FELTS
from sevens_gui.ui.widgets.avatar import draw_rival
from sevens_gui.ui.widgets.buttons import Action, button, button_height
from sevens_gui.ui.widgets.inputs import draw_sign
from sevens_gui.ui.widgets.rects import centred, columns, cut_bottom, cut_left, cut_right, cut_top

_RADIUS: Final = 16
_CORNER: Final = 40
_TITLE: Final = Style(HEADING.face, 20)
_RATING: Final = Style(FIGURE.face, 26)


class Save(NamedTuple):
    record: Record
    standing: Text


def save_of(record: Record) -> Save:
    humans, match = humans_in(record.seats), record.match
    if record.hosted:
        return Save(record, Text("With friends"))
    if match and match.number <= match.best_of:
        return Save(record, Text("Game {n} of {of}", n=match.number, of=match.best_of))
    if match or record.daily:
        return Save(record, Text("Tie-break" if match else "Daily deal"))
    if len(humans) != 1:
        return Save(record, Text("{n} people at the table", n=len(humans)))
    from sevens_gui.choices import choices_for  # A start with no save can spare it.

    return Save(record, choices_for(record.replay().view(humans[0])).summary.standing)


@dataclass
class Tile:
    app: App
    game: Game
    save: Save | None
    standing: Standing | None
    """None while it is being read."""
    lit: bool

    @property
    def _has_played(self) -> bool:
        return bool(self.standing and self.standing.games)

    @property
    def _is_new(self) -> bool:
        return self.game.id not in self.app.settings.lessons_offered

    def draw(self, canvas: Canvas, room: FRect) -> None:
        theme, rest, height = canvas.theme, room.copy(), button_height(canvas)
        canvas.plate(room, theme.panel, _RADIUS)
        facts_height = 44 + 40 * canvas.em
        title_height = canvas.line_height(_TITLE)
        body = cut_bottom(rest, title_height + facts_height + 2 * height + 36).inflate(-26, -22)
        self._draw_cards(canvas, rest)
        canvas.text(self.game.title, cut_top(body, title_height), _TITLE)
        second_row, first_row = cut_bottom(body, height - 6, 8), cut_bottom(body, height, 10)
        self._draw_buttons(canvas, first_row, second_row)
        if self.standing and self._has_played:
            self._draw_standing(canvas, body, self.standing)
        elif self.standing:
            self._draw_blurb(canvas, body)
        if not self._is_new:
            self._draw_learn(canvas, cut_right(cut_top(rest, _CORNER), _CORNER).inflate(-12, -12))
        if self.lit:
            canvas.panel(room, theme.gold, _RADIUS, line=2)

    def _action(
        self, name: str, label: Text, press: Callable[[], object], more: Text = BLANK
    ) -> Action:
        """Only the tile's main button has `more` to say."""
        spoken = sentences(Text("{do}: {game}", do=label, game=self.game.title), more)
        return Action(f"{self.game.id}:{name}", label, press, "", self.lit and bool(more), spoken)

    @property
    def _start(self) -> Callable[[], None]:
        routes = self.app.routes
        if self.save:
            return partial(routes.play, self.save.record)
        return partial(routes.new_game, self.game)

    @property
    def _learn(self) -> Action:
        return self._action("Learn", Text("Learn"), partial(self.app.routes.learn, self.game))

    def _draw_buttons(self, canvas: Canvas, first_row: FRect, second_row: FRect) -> None:
        routes, game = self.app.routes, self.game
        if self.save:
            fresh = cut_right(first_row, first_row.w * 0.36, 8)
            more = self.save.standing or game.blurb
            button(canvas, first_row, self._action("Continue", Text("Continue"), self._start, more))
            button(canvas, fresh, self._action("New", Text("New"), partial(routes.new_game, game)))
        else:
            button(canvas, first_row, self._action("Play", Text("Play"), self._start, game.blurb))
        practise = self._action("Practise", Text("Practise"), partial(routes.practise, game))
        actions = [
            self._learn if self._is_new else practise,
            self._action("Set up", Text("Set up"), partial(routes.set_up, game)),
        ]
        for place, action in zip(columns(second_row, 2, 8), actions, strict=True):
            button(canvas, place, action)

    def _draw_cards(self, canvas: Canvas, room: FRect) -> None:
        theme, game = canvas.theme, self.game
        if not theme.high_contrast:
            canvas.drawing(_felt(game.id, room.w, room.h), room)
        cards = room.copy()
        cut_top(cards, _CORNER)
        canvas.control(Control(f"{game.id}:tile", cards, game.title, self._start, focusable=False))
        width = min(room.w * 0.38, room.h / (ASPECT + 0.42))
        for offset, card in enumerate(game.emblem, start=-1):
            centre = (room.centerx + offset * width * 0.56, room.centery + abs(offset) * width / 11)
            still_card(canvas, card, centre, width, offset * 10)
        if self.save and self.save.standing:
            band = cut_bottom(room.copy(), canvas.line_height(TAG) + 6)
            canvas.panel(band.inflate(0, 2), theme.sheet, 0)
            canvas.text(self.save.standing, band.inflate(-12, -4), TAG, None, "centre", elide=True)

    def _draw_learn(self, canvas: Canvas, room: FRect) -> None:
        """Once Practise has taken its place among the buttons."""
        theme, learn = canvas.theme, self._learn
        highlight = canvas.control(Control(learn.id, room, learn.spoken, learn.press))
        canvas.plate(room, theme.control_hover if highlight.hovered else theme.panel, room.h / 2)
        if highlight.focused:
            canvas.focus_ring(room, room.h / 2)
        canvas.text(Text("?"), room, Style(FIGURE.face, 17 / canvas.em), None, "centre")

    def _draw_blurb(self, canvas: Canvas, room: FRect) -> None:
        theme, game = canvas.theme, self.game
        seats = Text("{least} to {most} players", least=game.seats[0], most=game.seats[-1])
        canvas.text(seats, cut_bottom(room, canvas.line_height(TAG)), TAG, theme.gold)
        canvas.text(game.blurb, room, SMALL, theme.quiet, top=True)

    def _draw_standing(self, canvas: Canvas, room: FRect, standing: Standing) -> None:
        theme, rating = canvas.theme, standing.rating
        row = cut_bottom(room, 16 + 20 * canvas.em, 5)
        pips = cut_bottom(room, 6, 3)
        for rung, pip in enumerate(columns(pips, len(RUNGS), 3)):
            canvas.panel(pip, theme.gold if rung < standing.height else theme.control_hover, 3)
        if rating:
            cut_left(room, canvas.text(verbatim(rating.value), room, _RATING, theme.gold).w, 6)
            cut_top(room, room.h * 0.2)
        word = Text("provisional") if rating and rating.provisional else Text("rating")
        canvas.text(word if rating else Text("No rating yet"), room, SMALL, theme.quiet)
        said = Text("{n} {word}", n=rating.value, word=word) if rating else BLANK
        self._draw_rival(canvas, row, standing.next_rival, said)

    def _draw_rival(self, canvas: Canvas, row: FRect, level: str | None, rating: Text) -> None:
        theme, game = canvas.theme, self.game
        words = Text("All {n} rivals beaten", n=len(RUNGS))
        if level:
            words = Text("Next: {name}, level {n}", name=RIVALS[level].name, n=level)
        spoken = sentences(Text("Ladder: {game}", game=game.title), rating, words)
        row.inflate_ip(8, 0)
        press = partial(self.app.routes.ladder, game)
        highlight = canvas.control(Control(f"{game.id}:Ladder", row.copy(), spoken, press))
        if highlight.hovered:
            canvas.plate(row, theme.control, 11)
        if highlight.focused:
            canvas.focus_ring(row.inflate(-4, -4), 9)
        draw_rival(canvas, level or RUNGS[-1], centred(cut_left(row, 38, 3).center, 30, 30))
        draw_sign(canvas, cut_right(row, 16).center, "right", 13, theme.quiet)
        canvas.text(words, row, SMALL)


def _felt(game_id: str, width: float, height: float) -> str:
    """The game's own cloth, lit from below, under the tile's round corners."""
    felt, arc = GAME_FELTS[game_id], f"a{_RADIUS} {_RADIUS} 0 0 1 {_RADIUS}"
    edge = Color(felt.felt_edge).lerp(felt.felt, 0.35)
    stops = "".join(
        f'<stop offset="{offset}" stop-color="rgb{tuple(colour)[:3]}"/>'
        for offset, colour in enumerate((felt.felt, edge))
    )
    outline = f"M0 {height}V{_RADIUS}{arc} -{_RADIUS}H{width - _RADIUS}{arc} {_RADIUS}V{height}Z"
    return (
        f'<radialGradient id="felt" gradientUnits="userSpaceOnUse" cx="{width / 2}" '
        f'cy="{height * 0.75}" r="{width * 0.85}">{stops}</radialGradient>'
        f'<path d="{outline}" fill="url(#felt)"/>'
    )
