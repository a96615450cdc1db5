"""A game is reviewed as it ends, so that the review is ready by the time that it is asked for."""

from sevens_gui.coach.reviewer import Reviewer
from sevens_gui.match.record import Record
from sevens_gui.progress.judging import appraisal_of
from sevens_gui.ui.app import App


class EarlyReview:
    """The rating is made from it too. If it is cancelled, the tracker judges the game itself."""

    def __init__(self, app: App, record: Record, seat: int) -> None:
        self._tracker, self._record_id = app.tracker, record.id
        self.reviewer = Reviewer(record.deal, record.moves, seat, app.workers)
        self._offered = False

    def keep_up(self) -> None:
        self.reviewer.poll()
        if self.reviewer.review and not self._offered:
            self._tracker.offer(self._record_id, appraisal_of(self.reviewer.review))
            self._offered = True
