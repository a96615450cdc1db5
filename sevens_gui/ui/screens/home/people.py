"""Who is playing: switch, add, rename, start afresh or remove."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.engine.text import BLANK, Text, sentences, verbatim
from sevens_gui.store.people import Person, is_name
from sevens_gui.ui.app import App
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import BODY, LABEL, SMALL, TAG, is_legible
from sevens_gui.ui.widgets.avatar import draw_person
from sevens_gui.ui.widgets.buttons import Action, button_height, button_row, list_entry
from sevens_gui.ui.widgets.pager import Pager
from sevens_gui.ui.widgets.rects import centred, cut_bottom, cut_left, cut_right, cut_top
from sevens_gui.ui.widgets.text_field import TextField

from ..sheet import MessageSheet, Sheet

_PER_PAGE: Final = 5
_LONGEST_NAME: Final = 40
_ABOUT: Final = Text("Each person has their own games, statistics, ratings, puzzles and streak.")


class PeopleSheet(Sheet):
    title = Text("Who is playing?")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        if not app.store.ledger.is_empty:
            app.store.restore_people()
        self._pager = Pager("people")

    def arrive(self) -> None:
        roster = self.app.store.roster
        self._pager.span(len(roster.people), _PER_PAGE)
        self._pager.go_to(roster.people.index(roster.current) // _PER_PAGE)

    def introduction(self, canvas: Canvas) -> Text:
        return sentences(self.title, _ABOUT)

    def turn_page(self, step: int) -> None:
        self._pager.turn(step)

    def key(self, key: str) -> bool:
        return self._pager.key(key) or super().key(key)

    def actions(self) -> Sequence[Action]:
        app = self.app
        add = partial(app.open, NameSheet(app, None))
        return [
            Action("Add a person", Text("Add a person"), add),
            Action("Close", Text("Close"), app.back, "Esc"),
        ]

    def body_size(self, canvas: Canvas) -> Point:
        rows = min(len(self.app.store.roster.people), _PER_PAGE) + (self._pager.pages > 1)
        return 700 * canvas.em, canvas.line_height(BODY) + 12 + rows * (button_height(canvas) + 20)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        people = self.app.store.roster.people
        canvas.text(_ABOUT, cut_top(body, canvas.line_height(BODY), 12), BODY, canvas.theme.quiet)
        for place in self._pager.span(len(people), _PER_PAGE):
            self._draw_row(
                canvas, cut_top(body, button_height(canvas) + 14, 6), place, people[place]
            )
        self._pager.draw(canvas, cut_bottom(body, button_height(canvas)))

    def _draw_row(self, canvas: Canvas, row: FRect, place: int, person: Person) -> None:
        app, roster, name = self.app, self.app.store.roster, verbatim(person.name)

        def action(id: str, label: Text, press: Callable[[], object] | None) -> Action:
            spoken = Text("{do}: {name}", do=label, name=name)
            return Action(f"{id}:{place}", label, press, spoken=spoken)

        remove = partial(self._ask_to_remove, person) if roster.people[1:] else None
        actions = [
            action("rename", Text("Rename"), lambda: app.open(NameSheet(app, person))),
            action("afresh", Text("Start afresh"), partial(self._ask_to_start_afresh, person)),
            action("remove", Text("Remove"), remove),
        ]
        playing, entry = person == roster.current, row.copy()
        line = centred(row.center, row.w, button_height(canvas))
        cut_right(entry, button_row(canvas, line, actions, "right").w, 12)
        spoken = Text("{name}, playing" if playing else "Play as {name}", name=name)
        press = partial(self._switch, person)
        list_entry(
            canvas,
            Control(f"person:{place}", entry.copy(), spoken, press, preferred=playing),
            playing,
        )
        draw_person(canvas, roster, person, cut_left(entry, entry.h, 4).inflate(-12, -12))
        if playing:
            tag = cut_right(entry, canvas.measure(Text("Playing"), TAG)[0] + 14, 8)
            canvas.text(Text("Playing"), tag, TAG, canvas.theme.gold)
        line = centred(entry.center, entry.w, canvas.line_height(LABEL))
        canvas.text(name, line, LABEL, elide=True)

    def _switch(self, person: Person) -> None:
        if person != self.app.store.person:
            self.app.store.switch_to(person)
        self.app.back()

    def _ask_to_start_afresh(self, person: Person) -> None:
        words = Text(
            "The statistics, ratings, ladders, puzzles and streak of {name} go back to nothing. "
            "No record is deleted, and their games are still listed under Past games.",
            name=person.name,
        )
        act = partial(self.app.store.start_afresh, person)
        self._confirm(Text("Start afresh?"), words, Text("Start afresh"), act)

    def _ask_to_remove(self, person: Person) -> None:
        words = Text(
            "{name} leaves the list, with their statistics, ratings, puzzles and streak. "
            "No record is deleted: their games stay in the folder of past games.",
            name=person.name,
        )
        act = partial(self.app.store.remove_person, person)
        self._confirm(Text("Remove this person?"), words, Text("Remove"), act)

    def _confirm(self, question: Text, words: Text, label: Text, act: Callable[[], None]) -> None:
        app = self.app

        def confirmed() -> None:
            act()
            app.back()

        actions = [
            Action("Confirm", label, confirmed),
            Action("Cancel", Text("Cancel"), app.back, "Esc", primary=True),
        ]
        app.open(MessageSheet(app, question, words, actions))


class NameSheet(Sheet):
    """Names a new person, or renames one."""

    def __init__(self, app: App, person: Person | None) -> None:
        super().__init__(app)
        self.title = Text("Rename") if person else Text("Add a person")
        self._person = person
        self._typed = person.name if person else ""
        self._field = TextField("name", self._type, _can_be_typed, self._keep)

    def arrive(self) -> None:
        self.app.controls.focused = "name"

    @property
    def _fallback(self) -> str:
        return self._person.name if self._person else self.app.store.roster.free_name()

    @property
    def _name(self) -> str:
        return self._typed.strip() if is_name(self._typed) else self._fallback

    @property
    def _objection(self) -> Text:
        other = self.app.store.roster.named(self._name)
        taken = other is not None and other != self._person
        return Text("Somebody has that name already.") if taken else BLANK

    def actions(self) -> Sequence[Action]:
        label, keep = (
            Text("Rename" if self._person else "Add"),
            None if self._objection else self._keep,
        )
        return [
            Action("Cancel", Text("Cancel"), self.app.back, "Esc"),
            Action("Keep", label, keep, "Enter", primary=True),
        ]

    def body_size(self, canvas: Canvas) -> Point:
        return 440 * canvas.em, button_height(canvas) + 8 + canvas.line_height(SMALL)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        field, theme = cut_top(body, button_height(canvas), 8), canvas.theme
        self._field.draw(canvas, field, Text("Name"), self._typed, verbatim(self._fallback))
        advice = BLANK if self._person else Text("The name can be left out, and changed later.")
        ink = theme.warning if self._objection else theme.quiet
        canvas.text(self._objection or advice, body, SMALL, ink)

    def _type(self, text: str) -> None:
        self._typed = text

    def _keep(self) -> None:
        app = self.app
        if self._objection:
            app.say(self._objection, interrupt=True)
        elif self._person:
            app.store.rename_person(self._person, self._name)
            app.back()
        else:
            app.store.add_person(self._name)
            app.go_home()


def _can_be_typed(text: str) -> bool:
    return len(text) <= _LONGEST_NAME and all(map(is_legible, text))
