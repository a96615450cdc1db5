import pickle

from sevens_gui.bots.workers import Task


class Inline:
    """Workers that do one task a poll, in this process."""

    def __init__(self, failing=False):
        self.jobs, self.failing = [], failing

    def submit(self, function, *args):
        self.jobs.append((task := Task(), pickle.dumps((function, args))))
        return task

    @property
    def busy(self):
        return bool(self.jobs)

    def poll(self):
        task, request = self.jobs.pop(0)
        function, args = pickle.loads(request)
        task.status, task.result = ("failed", None) if self.failing else ("done", function(*args))
