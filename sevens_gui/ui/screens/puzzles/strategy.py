"""A game's maxims, each with its worth, and its position on the table."""

from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.coach.strategy import Maxim, advice, maxims
from sevens_gui.engine.cards import HELD
from sevens_gui.engine.game import Game
from sevens_gui.engine.moves import parse_move
from sevens_gui.engine.state import HAND
from sevens_gui.engine.text import BLANK, Text, sentences
from sevens_gui.match.host import Host
from sevens_gui.progress.positions import position_of
from sevens_gui.ui.app import App, Screen
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import BODY, HEADING, NAME, SMALL, TAG
from sevens_gui.ui.scene import narration
from sevens_gui.ui.scene.prompt import Prompt, draw_prompt
from sevens_gui.ui.scene.scene import Scene
from sevens_gui.ui.widgets.bar import top_bar
from sevens_gui.ui.widgets.buttons import Action, list_entry
from sevens_gui.ui.widgets.chips import chip
from sevens_gui.ui.widgets.form import rule
from sevens_gui.ui.widgets.rects import cut_right, cut_top

_PANEL_WIDTH: Final = 420
_STEPS: Final = {",": -1, "Page Up": -1, ".": 1, "Page Down": 1}


class StrategyScreen(Screen):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self._game, self.game_id = game, game.id
        self._maxims = maxims(game.id)
        self._set_up(self._maxims[0])

    def _set_up(self, maxim: Maxim) -> None:
        self.maxim, example = maxim, maxim.example
        verbs = self._game.rules.VERBS
        self._moves = keeping, _ = [parse_move(m, verbs) for m in (example.answer, example.foil)]
        host = Host(position_of(maxim.source, example))
        update = host.update_for(keeping.seat)._replace(on_turn=False, calls=())
        self.scene = scene = Scene(self.app, host.seats, update.view)
        scene.notes = dict.fromkeys(range(len(host.seats)), BLANK)
        scene.show(update)
        scene.layout.hinted = keeping
        story = sentences(*(line.text for line in update.story.brief(2)))
        words, count = advice(update.view, maxim)
        self._prompt = Prompt(scene.words(words), scene.words(count or story.with_signs()))

    def _choose(self, maxim: Maxim) -> None:
        self._set_up(maxim)
        self.app.say(self._spoken(), interrupt=True)

    def _spoken(self) -> Text:
        maxim, scene = self.maxim, self.scene
        position = (narration.seats(scene), narration.table(scene), narration.hand(scene))
        words = (maxim.title, maxim.why, maxim.measured, Text("For example"))
        return sentences(*words, self._prompt.detail, *position, self._prompt.text)

    def introduction(self, canvas: Canvas) -> Text:
        return sentences(Text("Strategy for {game}", game=self._game.title), self._spoken())

    def turn_page(self, step: int) -> None:
        place = self._maxims.index(self.maxim) + step
        if 0 <= place < len(self._maxims):
            self._choose(self._maxims[place])

    def key(self, key: str) -> bool:
        if key in _STEPS:
            self.turn_page(_STEPS[key])
        elif key == "F5":
            self.app.say(self._spoken(), interrupt=True)
        elif key in narration.READINGS:
            self.app.say(narration.READINGS[key](self.scene), interrupt=True)
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        close = Action("Close", Text("Close"), self.app.back, "Esc")
        area = top_bar(canvas, Text("Strategy"), self._game.title, [close])
        side = cut_right(area, _PANEL_WIDTH * (1 + (canvas.em - 1) * 0.3))
        stage = self.scene.draw(canvas, area, prompt_lines=3)
        draw_prompt(canvas, stage.prompt, area.centerx, self._prompt, ())
        self._mark_cards(canvas)
        self.scene.draw_motion(canvas)
        self._draw_side(canvas, side.inflate(-16, -28).move(-8, 0))

    def _draw_side(self, canvas: Canvas, side: FRect) -> None:
        theme, maxim = canvas.theme, self.maxim
        canvas.plate(side, theme.sheet, 16)
        room = side.inflate(-24, -24)
        head = cut_top(room, canvas.line_height(TAG), 4).inflate(-24, 0)
        canvas.text(Text("Worth"), cut_right(head, head.w / 2), TAG, theme.quiet, "right")
        canvas.text(Text("Maxim"), head, TAG, theme.quiet)
        height = min(room.h * 0.56 / len(self._maxims), 54 * canvas.em)
        for each in self._maxims:
            self._draw_row(canvas, cut_top(room, height).inflate(0, -2), each)
        cut_top(room, 8)
        rule(canvas, room)
        cut_top(room, 10)
        room.inflate_ip(-24, 0)
        note = SMALL._replace(size=SMALL.size / canvas.em**0.5)
        parts = [(maxim.why, BODY, theme.text), (maxim.measured, note, theme.quiet)]
        if canvas.em == 1:
            parts.insert(0, (maxim.title, HEADING, theme.gold))
        heights = [canvas.measure(text, style, room.w)[1] for text, style, _ in parts]
        share = min(1.0, (room.h - 8 * len(parts)) / sum(heights))
        for (text, style, ink), tall in zip(parts, heights, strict=True):
            canvas.text(text, cut_top(room, tall * share, 8), style, ink, top=True)

    def _mark_cards(self, canvas: Canvas) -> None:
        """Those that only one of the two moves takes from the hand."""
        view, theme = self.scene.choices.view, canvas.theme
        keeping, breaking = ({HELD.get(arg) for arg in move.args} for move in self._moves)
        for card, spot in zip(view.hand, self.scene.spots[HAND[view.seat]], strict=True):
            if card in keeping ^ breaking:
                word, fill = ("yes", theme.hint_text) if card in keeping else ("no", theme.warning)
                rect, style = spot.pose.rect, TAG._replace(size=15 / canvas.em)
                chip(canvas, (rect.left + 24, rect.top - 8), Text(word), fill, theme.ink, style)

    def _draw_row(self, canvas: Canvas, row: FRect, maxim: Maxim) -> None:
        theme, chosen = canvas.theme, maxim is self.maxim
        spoken = Text("{maxim}: worth {n}", maxim=maxim.title, n=maxim.figure)
        control = Control(f"maxim:{maxim.id}", row, spoken, partial(self._choose, maxim))
        list_entry(canvas, control, chosen)
        inside = row.inflate(-24, 0)
        figure = cut_right(inside, canvas.measure(maxim.figure, NAME)[0] + 2, 10)
        canvas.text(maxim.figure, figure, NAME, theme.gold, "right")
        canvas.text(maxim.title, inside, NAME, theme.text if chosen else theme.quiet)
