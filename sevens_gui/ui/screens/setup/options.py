"""The half of the set-up screen that holds the house rules, with a control for each kind."""

from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.engine.options import Choice, Number, Numbers, Option
from sevens_gui.engine.text import BLANK, Text, commas, sentences, verbatim
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.widgets import inputs
from sevens_gui.ui.widgets.form import Field, choice_field, form
from sevens_gui.ui.widgets.inputs import Nudge, spoken_value
from sevens_gui.ui.widgets.pager import Pager
from sevens_gui.ui.widgets.rects import cut_left, cut_right
from sevens_gui.ui.widgets.text_field import TextField

from .draft import Draft

_MOST_STEPS: Final = 30
"""A number with a longer range can be typed as well."""
_MATCH_LENGTHS: Final = (1, 3, 5, 7, 9)
_MATCH_HELP: Final = {
    "nccc": Text("Several games of one hand each. The most wins take it."),
    "stanford": Text("Several games with one base, for two or more. The most wins take it."),
}


class OptionsPanel:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.pager = Pager("rules")
        self._typed = {
            option.key: TextField(
                f"{option.key}:typed", partial(self._type, option), partial(self._accepts, option)
            )
            for option in draft.game.options
            if isinstance(option, Number) and len(option.values) > _MOST_STEPS
        }
        self._picked: dict[str, int] = {}
        """For each list of numbers, the place that its stepper changes."""

    def draw(self, canvas: Canvas, room: FRect) -> None:
        fields = [self._field(canvas, option) for option in self._draft.game.options]
        form(canvas, room, [self._match_field(canvas), *fields], self.pager)

    def _match_field(self, canvas: Canvas) -> Field:
        draft, title = self._draft, Text("Match")
        suits = draft.setup.suits_a_match
        chosen = draft.setup.best_of if suits else 1
        lengths = sorted({*_MATCH_LENGTHS, chosen}) if suits else [1]
        labels = {n: Text("Best of {n}", n=n) if n > 1 else Text("One game") for n in lengths}

        def draw(rect: FRect) -> None:
            inputs.cycler(canvas, rect, "best_of", title, labels, chosen, draft.set_best_of)

        explained = _MATCH_HELP.get(draft.game.id, Text("Whoever wins the most games takes it."))
        return Field(title, (explained,), inputs.stepper_width(canvas) + 40 * canvas.em, draw)

    def _field(self, canvas: Canvas, option: Option) -> Field:
        draft, value = self._draft, self._draft.value(option)
        field = partial(Field, option.title, (option.help,))
        choose = partial(draft.choose, option)
        if isinstance(option, Number) and isinstance(value, int):
            draw = partial(self._draw_number, canvas, option, value)
            return field(inputs.stepper_width(canvas), draw)
        if isinstance(option, Numbers) and isinstance(value, tuple):
            return field(
                inputs.stepper_width(canvas),
                partial(self._draw_picked, canvas, option, value),
                below=partial(self._draw_list, canvas, option, value),
            )
        labels = option.labels if isinstance(option, Choice) else {}
        labels = {word: label for word, label in labels.items() if draft.allows(option, word)}
        return choice_field(canvas, option.key, option.title, (option.help,), labels, value, choose)

    def _accepts(self, option: Number, text: str) -> bool:
        short = len(text) <= len(str(option.values[-1]))
        return short and text.isascii() and text.isdigit() and int(text) <= option.values[-1]

    def _type(self, option: Number, text: str) -> None:
        self._draft.choose(option, int(text or 0))

    def _draw_number(self, canvas: Canvas, option: Number, value: int, rect: FRect) -> None:
        draft, typed = self._draft, self._typed.get(option.key)
        digits = "" if option.zero_is_none and not value else str(value)
        blank = Text("None") if option.zero_is_none else verbatim(value)
        shown = verbatim(digits) or blank
        allowed, choose = partial(draft.allows, option), partial(draft.choose, option)
        nudges = inputs.number_nudges(spoken_value(option.title, shown), value, allowed, choose)
        middle = inputs.stepper(canvas, rect, option.key, BLANK if typed else shown, *nudges)
        if typed:
            typed.draw(canvas, middle, option.title, digits, blank)

    def _place(self, option: Numbers, values: tuple[int, ...]) -> int:
        return min(self._picked.get(option.key, 0), len(values) - 1)

    def _draw_picked(
        self, canvas: Canvas, option: Numbers, values: tuple[int, ...], rect: FRect
    ) -> None:
        at = self._place(option, values)

        def with_number(number: int) -> tuple[int, ...]:
            return (*values[:at], number, *values[at + 1 :])

        title = Text("{title}, number {n} of {of}", title=option.title, n=at + 1, of=len(values))
        nudges = inputs.number_nudges(
            spoken_value(title, verbatim(values[at])),
            values[at],
            lambda number: self._draft.allows(option, with_number(number)),
            lambda number: self._draft.choose(option, with_number(number)),
        )
        inputs.stepper(canvas, rect, option.key, verbatim(values[at]), *nudges)

    def _draw_list(
        self, canvas: Canvas, option: Numbers, values: tuple[int, ...], row: FRect
    ) -> None:
        at, side = self._place(option, values), row.h
        pick = partial(self._picked.__setitem__, option.key)
        labels = dict(enumerate(map(verbatim, values)))
        spoken = spoken_value(option.title, commas(*labels.values()))

        def become(numbers: tuple[int, ...], place: int) -> None:
            self._draft.choose(option, numbers)
            pick(place)

        def nudge(sign: inputs.Sign, words: Text, numbers: tuple[int, ...], place: int) -> Nudge:
            press = partial(become, numbers, place) if self._draft.allows(option, numbers) else None
            return Nudge(sign, sentences(spoken, words), press)

        remove = nudge("cross", Text("Remove the chosen one"), values[:at] + values[at + 1 :], at)
        add = nudge("another", Text("Add another"), (*values, values[-1]), len(values))
        # The two buttons keep their places as the list grows, so that clicks can be repeated.
        buttons = cut_right(row, 2 * side + 6, 6)
        cells = cut_left(row, min(side * 1.2 * len(values), row.w))
        inputs.segments(canvas, cells, option.key, option.title, labels, at, pick)
        inputs.step_button(canvas, cut_left(buttons, side, 6), f"{option.key}:remove", remove)
        inputs.step_button(canvas, buttons, f"{option.key}:add", add)
