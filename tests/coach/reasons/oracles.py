"""Each measure worked out afresh, by making the move in the real game and asking the rules.

A chance is counted over deals that fit the view. An oracle also checks the cards and seats that
the words name.
"""

from collections import Counter
from functools import cache
from itertools import combinations, product
from random import Random

from sevens_gui.bots.judge.counting import Count
from sevens_gui.bots.wins import sure_win
from sevens_gui.engine.cards import DECK, FACE, RANKS
from sevens_gui.engine.inference import BIT
from sevens_gui.engine.moves import Move
from sevens_gui.engine.view import Sampler, View

DEALS = 250


class Case:
    def __init__(self, referee, move, amount, state=None):
        self.referee, self.move, self.seat, self.amount = referee, move, move.seat, amount
        self.subject, self.rival = amount.subject, amount.rival
        self.before = state or referee.state
        self.after = self.before.copy()
        self.after.play(move)
        if move.verb == "declare":  # A name is judged with the cards that it lets one add.
            rank = [card for card in self.hand if card[0] == move.args[0][0]]
            self.after.play(Move(self.seat, "add" if rank else "pass", tuple(rank)))
        if self.before.ID == "detonator" and move.verb == "draw":
            self.after.play(self.after.moves()[0])

    @property
    def hand(self):
        return self.after.hands[self.seat]

    @property
    def spent(self):
        return list(Counter(self.before.hands[self.seat]) - Counter(self.hand))

    @property
    def unseen(self):
        return Sampler(self.referee.view(self.seat)).unseen

    def deals(self):
        """Each hidden card is drawn from what the play suggests it may be, the narrowest first."""
        view, rng = self.referee.view(self.seat), Random(0)
        count, pack = Count(view.state, self.seat, view.inference), Sampler(View(0, view.state))
        zones = [zone for zone in view.state.zones if not view.state.shows(zone, self.seat)]
        slots = [(slot, zone) for zone in zones if zone != "stock" for slot in count.slots(zone)]
        slots.sort(key=lambda pair: pair[0].bit_count())
        theirs = [slot for slot, zone in slots if zone == f"hand{self.rival}"]
        if any(
            sum(other | slot == slot for other in theirs)
            > sum(BIT[c] & slot > 0 for c in pack.unseen)
            for slot in theirs
        ):  # The hunches cannot all be right, so only what is certain counts.
            yield from (Sampler(view).deal(rng) for _ in range(DEALS))
            return
        for _ in range(DEALS):
            state, pool = view.state.copy(), rng.sample(pack.unseen, len(pack.unseen))
            for zone in zones:
                state.zones[zone].clear()
            for slot, zone in slots:
                pool.remove(card := rng.choice([card for card in pool if BIT[card] & slot] or pool))
                state.zones[zone].append(card)
            state.zones["stock"] += pool
            yield state

    def chance(self, holds):
        cases = (Case(self.referee, self.move, self.amount, deal) for deal in self.deals())
        return sum(bool(holds(case)) for case in cases) / DEALS

    def share(self, holds):
        return sum(map(holds, self.unseen)) / len(self.unseen)

    def names(self, subject, value):
        """For a measure whose words name something whenever it is not 0."""
        assert not value or self.subject == subject
        return value


def spends(ranks):
    def oracle(case):
        found = [card for card in case.spent if card[0] in ranks]
        assert not found or case.subject in found
        return bool(found)

    return oracle


def wins(case):
    """Played on in the real deal. The search for wins is bounded, so only a claim is checked."""
    state, seat = case.before.copy(), case.seat
    state.play(case.move)
    while case.amount.value and not state.over:
        own = sure_win(View(seat, state.seen_by(seat), case.referee.view(seat).memory))
        state.play(own or state.moves()[-1])
    return case.amount.value and state.winners == (seat,)


def can_lay(case, state):
    assert state.turn == case.rival
    return any(move.verb == "play" for move in state.moves())


def fitting(state, seat):
    state = state.copy()
    state.phase = "play"
    return [card for card in state.hands[seat] if card in state.playable() or card == "X"]


def runs_out(state, seat):
    if state.over or state.phase not in ("owe", "skip"):
        return state.winners == (seat,)
    state = state.copy()
    state.stock[:0], state.stock_limit = ["KS"] * 20, 0
    state.play(state.moves()[-1])
    for move in (move for move in state.moves() if move.verb == "play"):
        (later := state.copy()).play(move)
        if runs_out(later, seat):
            return True
    return False


def no_sevens(cards):
    return [card for card in cards if card[0] != "7"]


def short_rival(case, value):
    assert case.subject == len(case.before.hands[case.rival])
    return value


RUSSIAN = {
    "held": lambda c: len(c.hand),
    "run": lambda c: runs_out(c.after, c.seat),
    "stops": lambda c: short_rival(c, c.after.phase in ("owe", "skip")),
    "debt": lambda c: c.after.debt,
    "answered": lambda c: c.chance(lambda d: can_lay(d, d.after)),
    "spends penalty": spends("A234"),
    "spends seven": spends("7"),
    "followed": lambda c: c.chance(lambda d: can_lay(d, d.after)),
    "leader follows": lambda c: short_rival(c, c.chance(lambda d: fitting(d.after, c.rival))),
    "followers": lambda c: len(no_sevens(fitting(c.after, c.seat))),
    "plain followers": lambda c: sum(x[0] not in "A2347" for x in fitting(c.after, c.seat)),
    "pairs": lambda c: sum(
        len({card for card in c.hand if card[0] == rank}) > 1 for rank in RANKS if rank != "7"
    ),
    "suits": lambda c: len({card[1] for card in no_sevens(c.hand)}),
}


def settled(case):
    """Once the debts are paid, the gifts given and a suit named. With who drew how many."""
    state, drawn = case.after.copy(), Counter()
    while state.phase in ("owe", "give", "suit") and not state.over:
        drawn[state.turn] += state.debt if state.phase == "owe" else 0
        state.play(state.moves()[0])
    return state, drawn


def laid_top(case):
    args = case.move.args
    return FACE[args[-1]][0] if args else case.before.top[0]


def helps(case, card):
    ranks = {own[0] for own in case.before.hands[case.seat]} - {"3"}
    return card[0] in {*ranks, "6", "X"} or (card[0] in "A24" and card in case.before.playable())


def again(case):
    if laid_top(case) != "5" or not fitting(case.after, case.seat):
        return False
    assert case.after.turn == case.seat
    return case.subject in fitting(case.after, case.seat)


def next_hand(case):
    state = settled(case)[0]
    assert case.subject == state.turn
    return min(len(case.before.hands[state.turn]), 4)


SPIKE = {
    "held": lambda c: len(c.hand if laid_top(c) == "J" else settled(c)[0].hands[c.seat]),
    "ranks": lambda c: len({card[0] for card in c.hand if card[0] not in "6X"}),
    "again": again,
    "threes": spends("3"),
    "pays three": lambda c: c.move.verb != "draw" and laid_top(c) == "3",
    "ten": lambda c: laid_top(c) == "T",
    "cover": lambda c: laid_top(c) == "J" and c.share(lambda x: x[0] in [o[0] for o in c.hand]),
    "useful draw": lambda c: c.move.verb == "draw" and c.share(lambda x: helps(c, x)),
    "hunt": lambda c: short_rival(
        c, c.move.verb == "draw" and c.share(lambda x: x[0] in "A24" and x in c.before.playable())
    ),
    "splits": lambda c: c.move.verb != "draw" and any(card[0] == laid_top(c) for card in c.hand),
    "idle draw": lambda c: c.move.verb == "draw" and c.share(lambda x: not helps(c, x)),
    "spends six": spends("6X"),
    "spends wild": spends("QX"),
    "wastes five": spends("5"),
    "wastes ten": spends("T"),
    "wastes king": spends("K"),
    "spends penalty": spends("A24"),
    "bad finishers": lambda c: sum(not c.after.wins_as_last_card(x[0], 1) for x in c.hand),
    "owed": lambda c: settled(c)[1][c.rival],
    "next hand": next_hand,
    "receiver": lambda c: len(c.after.hands[c.subject]) - 1,
    "followed": lambda c: c.chance(lambda d: can_lay(d, settled(d)[0])),
    "followers": lambda c: len(fitting(c.after, c.seat)),
    "suits": lambda c: len({card[1] for card in c.hand if card != "X"}),
}


@cache
def needs(card):
    """The places between a card and the seven of spades, from the rulebook's grid."""
    at, seven = RANKS.index(card[0]), RANKS.index("7")
    ranks = RANKS[min(at, seven) : max(at, seven) + 1]
    return {rank + suit for rank in ranks for suit in (card[1], "S")} - {card}


def live(case):
    return {card for card in case.hand if card != "X" and card not in case.after.filled}


def rivals(case):
    return set(DECK) - live(case) - case.after.filled


def named_place(case, value):
    assert case.subject == FACE[case.move.args[0]]
    return value


def waits(case, card):
    return needs(card) - case.after.filled


NCCC = {
    "kills own": lambda c: named_place(c, c.subject in c.hand and c.after.cost(c.subject) == 50),
    "spends joker": lambda c: "X" in c.spent,
    "sheds joker": lambda c: short_rival(c, "X" in c.spent),
    "gives dead": lambda c: named_place(c, c.subject != "X" and c.before.cost(c.subject) == 50),
    "gift waits": lambda c: named_place(c, len(waits(c, c.subject) - live(c))),
    "gift playable": lambda c: c.subject in c.after.hands[c.rival] and c.subject in c.after.open,
    "blocked": lambda c: sum(bool(needs(card) & live(c)) for card in rivals(c)),
    "opened": lambda c: len(c.after.open & rivals(c)),
    "frees": lambda c: named_place(c, sum(c.subject in needs(card) for card in rivals(c))),
    "behind": lambda c: named_place(c, sum(c.subject in needs(card) for card in live(c))),
    "awaited": lambda c: sum(any(x in needs(own) for own in live(c)) for x in rivals(c)),
    "longest wait": lambda c: max((len(waits(c, card)) for card in live(c)), default=0),
    "points": lambda c: sum(map(c.after.cost, c.hand)),
}


def height(card):
    return "23456789TJQKAX".index(card[0])


def holds(case, test):
    return case.chance(lambda d: any(map(test, d.after.hands[case.rival])))


def left_in_hand(case):
    """Not the backup, if the move has picked it up."""
    before = case.before.hands[case.seat]
    return [card for card in case.hand if card in before]


def laid(case):
    return case.after.pile[-1]


def sent(case):
    state = case.after.copy()
    if state.phase == "target":
        state.play(state.moves()[0])
    pairs = zip(state.cards_to_shed(), case.before.cards_to_shed(), strict=True)
    return sum(now - was for seat, (now, was) in enumerate(pairs) if seat != case.seat)


def reply_odds(case):
    hands = ({card[0] for card in deal.hands[case.rival]} for deal in case.deals())
    counts = Counter(rank for hand in hands for rank in hand if height(rank) > height(laid(case)))
    ours = {card[0] for card in left_in_hand(case)}
    return [(rank in ours, count / DEALS) for rank, count in counts.items()]


def safe_replies(case):
    """A count of chances, so any that is too near a half to tell is taken as claimed."""
    odds = [chance for matched, chance in reply_odds(case) if not matched]
    fewest, most = (sum(chance > edge for chance in odds) for edge in (0.62, 0.38))
    return min(max(case.amount.value, fewest), most)


def may_match(case):
    known = case.referee.view(case.seat).memory.placed.get(f"hand{case.rival}", [])
    return sum(card[0] == laid(case)[0] for card in case.unseen + known)


def trails(case, value):
    left = case.before.cards_to_shed()
    assert left[case.rival] < left[case.seat]
    return case.names(sent(case), value)


DETONATOR = {
    "blast": sent,
    "to shed": lambda c: c.after.cards_to_shed()[c.seat],
    "saves fuse": lambda c: trails(c, sent(c) > 0),
    "victim": lambda c: c.names(int(c.move.args[0]), c.before.cards_to_shed()[c.subject]),
    "matched": lambda c: holds(c, lambda card: card[0] == laid(c)[0]),
    "lowest matched": lambda c: holds(c, lambda x: x[0] == min(left_in_hand(c), key=height)[0]),
    "beaten": lambda c: holds(c, lambda card: height(card) > height(laid(c))),
    "spends seven": lambda c: c.names(laid(c), laid(c)[0] == "7"),
    "safe replies": safe_replies,
    "spends top": lambda c: all(height(card) < height(laid(c)) for card in left_in_hand(c)),
    "sheds low": lambda c: all(height(x) >= height(laid(c)) for x in c.before.hands[c.seat]),
    "copies": may_match,
    "ranks": lambda c: len({card[0] for card in left_in_hand(c)}),
    "replies": lambda c: (
        sum(p for ours, p in reply_odds(c) if ours) / sum(p for _, p in reply_odds(c))
    ),
}


def values(cards):
    return tuple(sorted(min(RANKS.index(card[0]) + 1, 10) for card in cards))


def totals(cards):
    return {sum(each) for each in product(*[(1, 11) if v == 1 else (v,) for v in cards])}


@cache
def parts(cards, singles):
    sizes = range(1 if singles else 2, len(cards) + 1)
    return {part: totals(part) for size in sizes for part in set(combinations(cards, size))}


@cache
def most_sets(cards, base, singles):
    scoring = [p for p, sums in parts(cards, singles).items() if any(t % base == 0 for t in sums)]
    rests = (tuple(sorted((Counter(cards) - Counter(part)).elements())) for part in scoring)
    return max((1 + most_sets(rest, base, singles) for rest in rests), default=0)


def sets(case, cards):
    return most_sets(values(cards), case.before.base, case.before.singles)


def exact(case, cards):
    assert case.subject == case.before.base
    return any(case.subject in sums for sums in parts(values(cards), case.before.singles).values())


def known(case, cards):
    """Less those that the move has only now shown to the seat."""
    return [card for card in cards if card not in case.unseen]


def own(case):
    return known(case, case.hand)


def showing(case):
    return list(case.after.showing())


def reach(case):
    may_score = case.after.turn == case.seat and case.after.phase in ("choose", "score", "bonus")
    return known(case, case.hand + showing(case)) if may_score else []


def after_flip(case, count):
    blind = len(case.hand + showing(case)) > len(reach(case))
    return (
        case.share(lambda x: count(case, [*reach(case), x])) if blind else count(case, reach(case))
    )


STANFORD = {
    "points": lambda c: c.after.points[c.seat] - c.before.points[c.seat] + sets(c, reach(c)),
    "likely points": lambda c: after_flip(c, sets),
    "bonus": lambda c: c.after.phase == "bonus" or exact(c, reach(c)),
    "bonus now": lambda c: c.after.phase == "bonus",
    "likely bonus": lambda c: after_flip(c, exact),
    "saves bonus": lambda c: exact(c, own(c)),
    "steals": lambda c: c.after.points != c.before.points,
    "victim": lambda c: c.after.scores()[c.subject] + 1,
    "held": lambda c: len(c.hand),
    "spent": lambda c: len(c.after.out) - len(c.before.out),
    "tens": lambda c: values(c.after.out).count(10) - values(c.before.out).count(10),
    "sets kept": lambda c: sets(c, own(c)),
    "outs": lambda c: c.share(lambda x: sets(c, [*c.hand, x]) > sets(c, c.hand)),
    "exact outs": lambda c: c.share(lambda x: exact(c, [*c.hand, x])),
    "left exact": lambda c: c.share(lambda x: exact(c, [*showing(c), x])),
    "in reach": lambda c: len(showing(c)),
}

ORACLES = {
    "russian": RUSSIAN | {"wins": wins},
    "spike": SPIKE | {"wins": wins},
    "nccc": NCCC | {"wins": wins},
    "detonator": DETONATOR | {"wins": wins},
    "stanford": STANFORD | {"wins": wins},
}
