"""One puzzle, on the real table. Its Host keeps nothing, so no game is saved or counted."""

from collections.abc import Sequence
from functools import partial

from sevens_gui.coach.kinds import KINDS
from sevens_gui.coach.puzzles.answers import Marking, answer_to, mark, solution
from sevens_gui.coach.puzzles.finding import DIFFICULTIES
from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.moves import Move, parse_move
from sevens_gui.engine.text import BLANK, Text, dotted, sentences
from sevens_gui.match.host import Host
from sevens_gui.match.record import Record
from sevens_gui.match.updates import Update
from sevens_gui.progress.positions import position_of
from sevens_gui.progress.puzzles import Puzzle
from sevens_gui.store.past.ledger import Judged
from sevens_gui.ui.app import App
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.scene import narration
from sevens_gui.ui.scene.prompt import Prompt
from sevens_gui.ui.widgets.buttons import Action

from ..play.log import LogSheet
from ..play.table_screen import TableScreen


def open_puzzle(app: App, puzzles: Sequence[Puzzle], place: int = 0, counts: bool = True) -> None:
    puzzle = puzzles[place]
    origin, finding = puzzle.origin, puzzle.finding
    try:
        source = app.store.load_past(origin.id) if isinstance(origin, Judged) else origin
        screen = PuzzleScreen(app, puzzles, place, position_of(source, finding), counts)
    except BadInput as error:
        if rest := [each for each in puzzles[place:] if each.origin != origin]:
            open_puzzle(app, [*puzzles[:place], *rest], place)
        app.routes.show_notice(error.text, Text("A puzzle has been left out"))
    else:
        app.open(screen)


class PuzzleScreen(TableScreen):
    """A wrong move is explained and never made, so that trying again has shown no card."""

    PROMPT_LINES = 3

    def __init__(
        self, app: App, puzzles: Sequence[Puzzle], place: int, position: Record, counts: bool
    ) -> None:
        """`counts` is false for another go at a puzzle whose answer has just been seen."""
        self._puzzles, self._place, self._counts = puzzles, place, counts
        self.puzzle = puzzle = puzzles[place]
        self.marking: Marking | None = None
        self.done = False
        self._shown = self._nudged = False
        self._news = BLANK
        seat = parse_move(puzzle.finding.answer, position.deal.game.rules.VERBS).seat
        host = Host(position)
        self._view = host.view_for(seat)
        super().__init__(app, host, seat)

    def receive(self, update: Update) -> None:
        suits = [call for call in update.calls if call.verb == "suit"]
        if self.done:
            update = update._replace(on_turn=False)
        super().receive(update._replace(calls=() if self.done else suits))

    def attempt(self, outcome: Move | Text) -> None:
        if self.done:
            return
        if isinstance(outcome, Text):
            super().attempt(outcome)
            return
        self.marking, self._nudged = mark(self._view, self.puzzle.finding, outcome), False
        self._count(self.marking.right)
        self._shown, self.scene.layout.hinted = False, None
        self.done = self.marking.right
        self.app.sounds.play("point" if self.done else "refuse")
        self.app.say(self._spoken_prompt(), interrupt=True)
        self._spoken = self.prompt()[:2]
        if self.done:
            super().attempt(outcome)
            self.app.keyboard.reset_focus()
        else:
            self.app.pointer.ignore_repeats(self.app.now)
            self.scene.choices.clear()
            self._remark = BLANK

    def _count(self, right: bool) -> None:
        """Only the first try counts."""
        app, puzzle = self.app, self.puzzle
        if self._counts and (attempt := app.tracker.shelf.after(puzzle, right)):
            app.store.attempts.note(app.store.person, puzzle.id, attempt)
            if puzzle.is_own:
                days = app.tracker.shelf.days_until(puzzle)
                again = Text("It comes back {n:tomorrow|in # days}", n=days)
                self._news = again if days else Text("Solved for good")
        self._counts = False

    def _hint(self) -> None:
        """First a nudge, and then the answer, which counts as a miss."""
        if self._nudged or self.marking:
            self._count(right=False)
            self._shown, self.marking = True, solution(self._view, self.puzzle.finding)
            self.scene.layout.hinted = answer_to(self._view, self.puzzle.finding)
        self._nudged = not self._shown
        self._remark = BLANK

    def _go_to(self, place: int) -> None:
        self.app.back()
        if place < len(self._puzzles):
            open_puzzle(self.app, self._puzzles, place, counts=place != self._place)

    def caption(self) -> Text:
        puzzle = self.puzzle
        count = Text(
            "Your mistake {n} of {all}" if puzzle.is_own else "Puzzle {n} of {all}",
            n=self._place + 1,
            all=len(self._puzzles),
        )
        finding = puzzle.finding
        return dotted(count, KINDS[finding.theme].name, DIFFICULTIES[finding.difficulty])

    def bar_actions(self) -> Sequence[Action]:
        app, answer_next = self.app, self._nudged or self.marking
        hint = None if self.done or self._shown else self._hint
        skip = partial(self._go_to, self._place + 1) if self._puzzles[self._place + 1 :] else None
        return [
            Action("Hint", Text("Answer" if answer_next else "Hint"), hint, "H"),
            Action("Skip", Text("Skip"), skip, "Y"),
            Action("Log", Text("Log"), lambda: app.open(LogSheet(app, self.scene, self.host)), "L"),
            self.reference_actions()[-1],
            Action("Leave", Text("Leave"), app.back, "Esc"),
        ]

    def prompt(self) -> Prompt:
        words, marking = self.scene.words, self.marking
        if marking:
            verdict = words(sentences(marking.verdict, self._news if self.done else BLANK))
            wrong = not (marking.right or self._shown)
            return Prompt(
                verdict, words(marking.reason), "warning" if wrong else "hint", yours=True
            )
        task = words(sentences(Text("Find the best move"), self.scene.choices.prompt))
        if self._nudged:
            return Prompt(task, KINDS[self.puzzle.finding.theme].nudge, "hint", yours=True)
        return Prompt(task, yours=True)

    def _spoken_prompt(self) -> Text:
        return sentences(*self.prompt()[:2])

    def hand_actions(self) -> Sequence[Action]:
        if not self.done:
            return super().hand_actions()
        onward = Text("Next" if self._puzzles[self._place + 1 :] else "Finish")
        return [
            Action("Try again", Text("Try again"), partial(self._go_to, self._place), "U"),
            Action("Next", onward, partial(self._go_to, self._place + 1), "Enter", True),
        ]

    def key(self, key: str) -> bool:
        if key == "F5":
            self.app.say(self._spoken_prompt(), interrupt=True)
        return key == "F5" or super().key(key)

    def introduction(self, canvas: Canvas) -> Text:
        scene = self.scene
        story = narration.since_turn(scene) if scene.update.story.lines else BLANK
        table = (narration.seats(scene), story, narration.table(scene), narration.hand(scene))
        return sentences(self.host.game.title, self.caption(), *table, self.prompt().text)
