"""Reviews that run to their end in this process."""

import pickle

from sevens_gui.bots.workers import Task
from sevens_gui.coach.review import Review


class Inline:
    """Workers that do one task a poll in this process, or fail those that `fails` picks."""

    def __init__(self, fails=lambda count: False):
        self.jobs, self.tasks, self.fails = [], [], fails

    def submit(self, function, *args):
        self.tasks.append(task := Task())
        self.jobs.append((task, self.fails(len(self.tasks)), pickle.dumps((function, args))))
        return task

    def poll(self):
        if self.jobs:
            task, fails, request = self.jobs.pop(0)
            function, args = pickle.loads(request)
            if task.status == "waiting":
                task.status, task.result = ("failed", None) if fails else ("done", function(*args))


def finished(referee, workers=None, effort=0.1):
    review = Review(referee.deal, referee.moves, 0, workers or Inline(), effort)
    for _ in range(1_000_000):
        before = review.progress
        review.poll()
        assert before <= review.progress <= 1
        if review.done:
            return review
    raise AssertionError("The review never finished")
