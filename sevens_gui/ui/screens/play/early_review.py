"""A game is reviewed as it goes, so that the review is ready by the time that it is asked for."""

from sevens_gui.coach.head_start import HeadStart
from sevens_gui.coach.reviewer import Reviewer
from sevens_gui.match.record import Record
from sevens_gui.progress.judging import appraisal_of
from sevens_gui.ui.app import App


class EarlyReview:
    """The rating is made from it too. If it is cancelled, the tracker judges the game itself."""

    def __init__(self, app: App, record: Record, seat: int) -> None:
        self._app, self._record_id, self._seat = app, record.id, seat
        self._head_start = HeadStart(record.deal, seat, app.workers)
        self.reviewer: Reviewer | None = None
        """Once the game is over."""
        self._offered = False

    def follow(self, record: Record) -> None:
        self._head_start.follow(record.moves)
        if record.result and not self.reviewer:
            game = (record.deal, record.moves, self._seat)
            self.reviewer = Reviewer(*game, self._app.workers, self._head_start.begun)

    def keep_up(self) -> None:
        if not self.reviewer:
            self._head_start.keep_up()
            return
        self.reviewer.poll()
        if self.reviewer.review and not self._offered:
            self._app.tracker.offer(self._record_id, appraisal_of(self.reviewer.review))
            self._offered = True
