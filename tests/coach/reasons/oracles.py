"""Each measure worked out afresh, by making the move in the real game and asking the rules.

A chance is counted over deals that fit the view. An oracle also checks the cards and seats that
the words name.
"""

from collections import Counter
from functools import cache, partial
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


def unseen_fitting(case, state):
    state = state.copy()
    state.hands[case.seat][:] = case.unseen
    return fitting(state, case.seat)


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
    "unseen": lambda c: len(unseen_fitting(c, c.after)),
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
    state, drawn = settled(case)
    if state.turn != case.seat or drawn[case.seat] or not fitting(state, case.seat):
        return False
    return case.subject in fitting(state, case.seat)


def unlocks(case, card):
    """Whether the card would lead a stack with one that has no way to the pile now."""
    state = case.before.copy()
    free = {own[0] for move in state.moves() for own in move.args if own[0] != "X"}
    state.hands[case.seat].append(card)
    alike = sum(own[0] == card[0] for own in state.hands[case.seat])
    return alike > 1 and card[0] not in {*free, "3", "6", "X"} and card in fitting(state, case.seat)


def stack_size(case):
    return len(case.spent) + (case.move.verb != "play")


def early_king(case):
    assert all(len(hand) > 4 for seat, hand in enumerate(case.before.hands) if seat != case.seat)
    return spends("K")(case)


def spare_kings(case):
    state = case.after.copy()
    state.hands[case.seat] += ["2C"] * 9  # So that there is no lack of gifts.
    gifts = min(state.gifts_left, len(state.recipients()))
    return laid_top(case) == "K" and stack_size(case) - gifts


def followed(case):
    if case.after.phase != "suit":
        return case.chance(lambda d: can_lay(d, settled(d)[0]))
    return min(case.chance(partial(can_follow_suit, move)) for move in case.after.moves())


def can_follow_suit(move, case):
    case.after.play(move)
    return can_lay(case, case.after)


def hits_back(case):
    return any(card[0] in "A24KX" for card in fitting(settled(case)[0], case.rival))


def next_hand(case):
    state = settled(case)[0]
    assert case.subject == state.turn
    return min(len(case.before.hands[state.turn]), 4)


SPIKE = {
    "gifts": lambda c: short_rival(c, c.after.phase == "give"),
    "spare kings": spare_kings,
    "aces return": lambda c: laid_top(c) == "A" and settled(c)[1][c.seat] > 0,
    "buried": lambda c: laid_top(c) in "245T" and stack_size(c) - 1,
    "ranks": lambda c: len({card[0] for card in c.hand if card[0] not in "6X"}),
    "again": again,
    "threes": spends("3"),
    "pays three": lambda c: short_rival(c, c.move.verb != "draw" and laid_top(c) == "3"),
    "ten": lambda c: c.after.phase == "discard",
    "unlocks": lambda c: c.move.verb == "draw" and c.share(lambda x: unlocks(c, x)),
    "hunt": lambda c: short_rival(
        c, c.move.verb == "draw" and c.share(lambda x: x[0] in "A24K" and x in c.before.playable())
    ),
    "splits": lambda c: c.move.verb != "draw" and any(card[0] == laid_top(c) for card in c.hand),
    "idle draw": lambda c: c.move.verb == "draw" and c.share(lambda x: not helps(c, x)),
    "spends six": spends("6X"),
    "spends wild": spends("QX"),
    "spends jack": spends("J"),
    "wastes five": spends("5"),
    "wastes ten": spends("T"),
    "wastes king": spends("K"),
    "early king": early_king,
    "spends penalty": spends("A24"),
    "bad finishers": lambda c: sum(not c.after.wins_as_last_card(x[0], 1) for x in c.hand),
    "owed": lambda c: settled(c)[1][c.rival],
    "next hand": next_hand,
    "receiver": lambda c: len(c.after.hands[c.subject]) - 1,
    "followed": followed,
    "hit back": lambda c: c.chance(hits_back),
    "unseen": lambda c: len(unseen_fitting(c, settled(c)[0])),
    "gift fits": lambda c: c.subject in fitting(c.after, int(c.move.args[1])),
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
    "held points": lambda c: sum(c.after.cost(x) for x in rivals(c) if needs(x) & live(c)),
    "own run": lambda c: sum(not waits(c, card) & rivals(c) for card in live(c)),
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


def leads(case, value):
    left = case.before.cards_to_shed()
    assert sorted(left)[0] == left[case.seat] < sorted(left)[1]
    return value


def hits_leader(case):
    left, state = case.before.cards_to_shed(), case.after.copy()
    assert left[case.rival] == min(left[: case.seat] + left[case.seat + 1 :])
    if state.phase == "target":
        state.play(Move(case.seat, "target", (str(case.rival),)))
    return state.cards_to_shed()[case.rival] > left[case.rival]


def rivals_turn(case):
    state = case.after.copy()
    if state.phase == "target":
        state.play(state.moves()[0])
    return state


def sevened(case):
    state = rivals_turn(case)
    return any(map(state.is_aimed, state.hands[case.rival]))


def can_match(case, card):
    return any(own[0] == card[0] for own in left_in_hand(case))


def cornered(case):
    state = rivals_turn(case)
    cards = [card for move in state.moves() for card in move.args]
    return cards and all(can_match(case, card) and not state.detonates(card) for card in cards)


def trapped(case):
    state = rivals_turn(case)
    must_draw = [move.verb for move in state.moves()] == ["draw"]
    return must_draw and can_match(case, min(state.hands[case.rival], key=height))


def shared_ranks(case):
    ours = {card[0] for card in left_in_hand(case)}
    return sum(len(ours & {x[0] for x in deal.hands[case.rival]}) for deal in case.deals()) / DEALS


DETONATOR = {
    "blast": sent,
    "to shed": lambda c: c.after.cards_to_shed()[c.seat],
    "saves fuse": lambda c: trails(c, sent(c) > 0),
    "burns fuse": lambda c: leads(c, sent(c) > 0),
    "hits leader": hits_leader,
    "victim": lambda c: c.names(int(c.move.args[0]), c.before.cards_to_shed()[c.subject]),
    "victim hand": lambda c: c.names(int(c.move.args[0]), len(c.before.hands[c.subject])),
    "matched": lambda c: holds(c, lambda card: card[0] == laid(c)[0]),
    "sevened": lambda c: c.chance(sevened),
    "cornered": lambda c: c.chance(cornered),
    "trapped": lambda c: c.chance(trapped),
    "must draw": lambda c: c.chance(lambda d: [m.verb for m in d.after.moves()] == ["draw"]),
    "follows": lambda c: sum(any(height(x) >= n for x in left_in_hand(c)) for n in range(13)),
    "spends seven": lambda c: c.names(laid(c), laid(c)[0] == "7"),
    "safe replies": safe_replies,
    "high cards": lambda c: sum(card[0] in "QKAX" for card in left_in_hand(c)),
    "sheds low": lambda c: all(height(x) >= height(laid(c)) for x in c.before.hands[c.seat]),
    "copies": may_match,
    "spares": lambda c: sum(card[0] == laid(c)[0] for card in left_in_hand(c)),
    "safe ranks": lambda c: sum(can_match(c, card) for card in c.unseen),
    "matches": shared_ranks,
    "replies": lambda c: sum(chance for ours, chance in reply_odds(c) if ours),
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


def in_hand(case, count):
    """On average, if the move took a card that the seat had not seen."""
    if own(case) == case.hand:
        return count(case.hand)
    return case.share(lambda card: count([*own(case), card]))


def low_cards(case, cards):
    assert case.subject == case.before.base
    return sum(value <= case.subject for value in values(cards))


def gaps(case):
    """Those that the seat's next draw finds gone from the stock, or still open."""
    before, after = (
        len(state.stock) - sum(not cards for cards in state.cells.values())
        for state in (case.before, case.after)
    )
    return before - after


STANFORD = {
    "points": lambda c: c.after.points[c.seat] - c.before.points[c.seat] + sets(c, reach(c)),
    "likely points": lambda c: after_flip(c, sets),
    "bonus": lambda c: c.after.phase == "bonus" or exact(c, reach(c)),
    "bonus now": lambda c: c.after.phase == "bonus",
    "likely bonus": lambda c: after_flip(c, exact),
    "saves bonus": lambda c: exact(c, own(c)),
    "steals": lambda c: c.after.points != c.before.points,
    "victim": lambda c: c.after.scores()[c.subject] + 1,
    "exposed": lambda c: c.after.points[c.seat] > c.before.points[c.seat] == 0,
    "held": lambda c: min(len(c.hand), 7),
    "spent": lambda c: len(c.after.out) - len(c.before.out),
    "tens": lambda c: values(c.after.out).count(10) - values(c.before.out).count(10),
    "sets kept": lambda c: in_hand(c, partial(sets, c)),
    "low cards": lambda c: in_hand(c, partial(low_cards, c)),
    "outs": lambda c: c.share(lambda x: sets(c, [*c.hand, x]) > sets(c, c.hand)),
    "exact outs": lambda c: c.share(lambda x: exact(c, [*c.hand, x])),
    "left exact": lambda c: c.share(lambda x: exact(c, [*showing(c), x])),
    "gaps": gaps,
    "new cards": lambda c: sum(card in c.unseen for card in c.hand + showing(c)),
}

ORACLES = {
    "russian": RUSSIAN | {"wins": wins},
    "spike": SPIKE | {"wins": wins},
    "nccc": NCCC | {"wins": wins},
    "detonator": DETONATOR | {"wins": wins},
    "stanford": STANFORD | {"wins": wins},
}
