"""Takes the real loop through every game and every screen, on a clock that does not wait."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from types import TracebackType
from typing import Any, Final, Self, TypeVar

from sevens_gui.bots.player import choose_move
from sevens_gui.bots.workers import Task, Workers
from sevens_gui.coach.puzzles.shipped import shipped
from sevens_gui.engine.game import Game
from sevens_gui.engine.text import Text
from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.seats import default_seat, default_seats
from sevens_gui.store.files import read_record
from sevens_gui.store.store import Store

from .. import launch
from ..audit import layout_faults
from ..screens.home.people import NameSheet
from ..screens.play.scores import ResultSheet
from ..screens.play.screen import PlayScreen
from ..screens.review.screen import ViewerScreen
from .friends import host_a_game

T = TypeVar("T")

_DEAL: Final = 7
_EXPERT_ANSWERS: Final = 5
"""After the reload. Club then takes over, or the check would take minutes."""
_LEAP: Final = 3.0
"""Seconds of the table's time in each frame: longer than any pause."""
_PATIENCE: Final = 180.0
"""Real seconds for any one stage, on the slowest machine."""


class Fault(Exception):
    """The tour cannot go on."""


class _WatchedWorkers(Workers):
    """Keeps each task, because a game falls back on Club and so hides one that failed."""

    def __init__(self) -> None:
        super().__init__(2)
        self.asked: list[Task[Any]] = []

    def submit(self, function: Callable[..., T], *args: object) -> Task[T]:
        task = super().submit(function, *args)
        self.asked.append(task)
        return task

    def count(self, status: str) -> int:
        return sum(task.status == status for task in self.asked)


class Tour:
    def __init__(self, home: Path) -> None:
        self._home = home
        self.visited: set[str] = set()
        self.faults: list[str] = []

    def __enter__(self) -> Self:
        self._loop = launch.start(Store(self._home))
        self._app = self._loop.app
        self._app.workers = self._workers = _WatchedWorkers()
        self._look()
        return self

    def __exit__(
        self, kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if error:
            error.add_note(f"On the {self._showing}")
        self._app.close()

    def play(self, game: Game) -> tuple[int, int]:
        """Returns how many moves the game took, and how many came from Expert's process."""
        deal = game.deal(None, _DEAL, {})
        others = (default_seat(seat, "club") for seat in range(2, deal.players))
        self._app.routes.play(Record(deal, (*default_seats(2, 1, "expert"), *others)))
        answers = self._play_against_expert(1)
        self._restart_and_continue()
        answers += self._play_against_expert(_EXPERT_ANSWERS)
        if not self._table.record.result:
            record = replace(self._table.record, seats=default_seats(deal.players, 1, "club"))
            self._app.routes.play(record)
        self._play_until(lambda: isinstance(self._app.screen, ResultSheet))
        self._look()
        record = self._table.record
        if read_record(self._app.store.export(record)) != record:
            raise Fault(f"The record of {game.title} does not read back as it was written.")
        self._app.go_home()
        return len(record.moves), answers

    def visit_the_rest(self) -> None:
        app, routes = self._app, self._app.routes
        for game in GAMES.values():
            deal = game.deal(None, _DEAL, {})
            self._visit(routes.offer_lesson, Record(deal, default_seats(deal.players, 1, "club")))
            self._visit(routes.learn, game)
            self._visit(routes.learn, game, Record(deal, default_seats(deal.players, 1, "club")))
            self._visit(routes.practise, game)
            self._visit(routes.set_up, game)
            self._visit(routes.ladder, game)
            self._visit(routes.rules, deal)
            self._visit(routes.crib, game)
            self._visit(routes.strategy, game)
            self._visit(routes.puzzles, game)
            self._visit(routes.puzzles, game, shipped(game.id)[0][1].theme)
        for route in (routes.daily_deal, routes.past_games, routes.statistics, routes.settings):
            self._visit(route)
        self._visit(routes.progress)
        self._visit(routes.people)
        self._app.open(NameSheet(app, None))
        self._look()
        app.go_home()
        self._visit(routes.keys)
        self._visit(routes.about)
        self._visit(routes.show_notice, Text("This is the self-check."))
        self._review(app.store.load_past(app.store.past_games(0, 1)[0].id))
        self._choose_a_rival()
        self._share_the_screen()
        host_a_game(app, self._look, self._press)

    # Playing.

    @property
    def _table(self) -> PlayScreen:
        return next(screen for screen in self._app.screens if isinstance(screen, PlayScreen))

    def _play_against_expert(self, answers: int) -> int:
        workers, table = self._workers, self._table
        workers.asked.clear()
        self._play_until(lambda: table.scene.choices.state.over or workers.count("done") >= answers)
        return workers.count("done")

    def _play_until(self, done: Callable[[], bool]) -> None:
        def take_our_turn() -> None:
            screen = self._table
            if self._app.screen is not screen:
                self._look()
                self._app.back()
            elif screen.scene.update.between_rounds:
                if self._app.controls.find("Deal again"):
                    self._press("Deal again")
            elif screen.scene.update.awaited:
                screen.host.let_go()
            if (update := screen.scene.update).on_turn:
                screen.attempt(choose_move(update.view, "casual", update.revision))

        self._run_until(done, take_our_turn)

    def _restart_and_continue(self) -> None:
        before = self._table.record
        if self._table.record.result:
            raise Fault(f"{before.deal.game.title} ended before Expert had a choice to make.")
        self._app.close()
        self.__enter__()
        self._press(f"{before.deal.game.id}:Continue")
        if self._table.record.moves[: len(before.moves)] != before.moves:
            raise Fault(f"{before.deal.game.title} did not go on from where it was saved.")

    def _review(self, record: Record) -> None:
        viewer = ViewerScreen(self._app, record)
        self._app.open(viewer)
        self._workers.asked.clear()
        self._run_until(lambda: viewer.reviewer.review is not None)
        self._look()
        self._app.go_home()

    def _choose_a_rival(self) -> None:
        self._app.routes.set_up(GAMES["spike"])
        for control in ("seat:1", "level:2"):
            self._look()
            self._press(control)
        self._app.go_home()

    def _share_the_screen(self) -> None:
        """Two people at one table, which is the only way to some of its sheets."""
        deal = GAMES["spike"].deal(2, _DEAL, {})
        self._app.routes.play(Record(deal, default_seats(2, 2, "club")))
        self._look()
        for control in ("Log", "Menu", "caller:1"):
            self._press(control)
            self._look()
            self._app.back()
            self._look()
        for control in ("Menu", "Resign", "Play on"):
            self._press(control)
            self._look()
        self._table.show_scores()
        self._look()

    # Driving the loop.

    @property
    def _showing(self) -> str:
        return type(self._app.screen).__name__ if self._app.screens else "way out"

    def _run_until(self, done: Callable[[], bool], act: Callable[[], None] = lambda: None) -> None:
        give_up = time.monotonic() + _PATIENCE
        while not done():
            if time.monotonic() > give_up:
                raise Fault("Nothing more is happening.")
            act()
            self._app.has_focus = True
            self._loop.step(_LEAP)
            for task in self._workers.asked:
                if task.status == "failed":
                    raise Fault(f"The thinking process failed: {task.error.splitlines()[-1]}")
            if self._workers.count("waiting"):
                time.sleep(0.02)

    def _visit(self, route: Callable[..., None], *arguments: object) -> None:
        route(*arguments)
        self._look()
        self._app.go_home()

    def _press(self, control_id: str) -> None:
        control = self._app.controls.find(control_id)
        if not (control and control.press):
            raise Fault(f'There is no "{control_id}" to press.')
        control.press()

    def _look(self) -> None:
        """Draw the screen until it is at rest, and check its layout."""
        for _ in range(3):
            self._app.now += _LEAP
            self._app.stale = True
            self._loop.step(0)
        self.visited.add(self._showing)
        self.faults += [f"{self._showing}: {fault}" for fault in layout_faults(self._loop.canvas)]
