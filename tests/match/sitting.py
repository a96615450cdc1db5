"""A Host with a clock of its own, and no window."""

from sevens_gui.bots.player import choose_call, choose_move
from sevens_gui.bots.seeds import decision_seed
from sevens_gui.bots.workers import Task
from sevens_gui.engine.moves import parse_move
from sevens_gui.engine.state import NOBODY
from sevens_gui.match.host import Host
from sevens_gui.match.record import Record
from sevens_gui.match.seats import default_seats
from tests.support import position_deal

STOCK = "3C 3H 8C 9C TS JS QS KS QH JH TH"
TICK = 0.05


class IdleWorkers:
    """Takes work and never does it, so that a test can say how each task ends."""

    def __init__(self):
        self.tasks = []

    def submit(self, function, *args):
        self.tasks.append(Task())
        return self.tasks[-1]


class Sitting:
    def __init__(self, deal, moves=(), humans=1, level="club", calls="timed", pace=1.0):
        self.verbs = deal.game.rules.VERBS
        made = tuple(parse_move(move, self.verbs) for move in moves)
        record = Record(deal, default_seats(deal.players, humans, level), made)
        self.workers, self.kept = IdleWorkers(), []
        self.host = Host(record, self.workers, self.kept.append, calls, pace)
        self.updates = {seat: [] for seat in (NOBODY, *self.host.humans)}
        for seat, updates in self.updates.items():
            self.host.follow(seat, lambda update, updates=updates: updates.append(update))

    def latest(self, seat=0):
        return self.updates[seat][-1]

    @property
    def moves(self):
        return [str(move) for move in self.host.record.moves]

    def calls(self, seat=0):
        return [str(call) for call in self.latest(seat).calls]

    def awaited(self, seat=0):
        return [str(call) for call in self.latest(seat).awaited]

    def submit(self, *moves):
        """Why the last of the moves was refused, or None."""
        for move in moves:
            reason = self.host.submit(parse_move(move, self.verbs), self.latest(NOBODY).revision)
        return reason and str(reason)

    def next_move(self, patience=30, cards_in_flight=False):
        """The next move that the Host makes and how long it took, or None."""
        before = len(self.moves)
        for tick in range(round(patience / TICK)):
            self.host.advance(TICK, cards_in_flight)
            if len(self.moves) > before:
                return self.moves[-1], (tick + 1) * TICK
        return None


def sit(game, hands, *moves, humans=1, level="club", calls="timed", pace=1.0, **zones):
    usual = {"stock": STOCK} if game == "stanford" else {"pile": "5S", "stock": STOCK}
    deal = position_deal(game, hands, **usual | zones)
    return Sitting(deal, moves, humans, level, calls, pace)


def play_as_club(record, calls, make=None):
    """Play Club's moves through the one person's seat, as early as the Host allows them.

    `make` turns an update and Club's move into the move to submit.
    """
    host, updates, made = Host(record, IdleWorkers(), calling=calls), [], 0
    (seat,) = host.humans
    host.follow(seat, updates.append)
    while not (update := updates[-1]).view.state.over:
        made += sum(each.change == "move" for each in updates)
        updates[:] = [update._replace(change="calls")]
        view, seed = update.view, decision_seed(record.deal.seed, seat, made)
        call = choose_call(view, "club", seed)
        if update.between_rounds:
            host.deal()
        elif call and call.move in update.calls:
            assert not host.submit(make(update, call.move) if make else call.move, update.revision)
        elif update.on_turn and not (update.awaited and update.view.state.forced_step()):
            move = choose_move(view, "club", seed)
            host.submit(make(update, move) if make else move, update.revision)
        elif update.awaited:
            host.let_go(seat)
        else:
            host.advance(60)
    return host.record
