"""Sevens Detonator for the judge: the race, and who holds which ranks."""

from typing import Final

from sevens_gui.engine.inference import ANY, CARD_OF, Inference, bits
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import HAND
from sevens_gui.games.detonator import BACKUP, HEIGHT, LIVE_PILE, Detonator

from .counting import Count, Holding
from .features import Features, Reading, amount, flags, odds, signed

_LOWEST: Final = 2
_END: Final = max(HEIGHT.values()) + 1
_OF_HEIGHT: Final = [bits(c for c in HEIGHT if HEIGHT[c] == height) for height in range(_END)]
_ABOVE: Final = [bits(c for c in HEIGHT if HEIGHT[c] > height) for height in range(_END)]
_LONG_FUSE: Final = 32


class DetonatorFeatures(Features[Detonator]):
    def read(self, state: Detonator, seat: int, inference: Inference) -> Reading:
        return DetonatorReading(state, Count(state, seat, inference))

    def kind(self, state: Detonator, inference: Inference, move: Move) -> object:
        if state.settled:
            return None
        return HEIGHT[move.args[0]] if move.verb == "play" else move


class _Turn:
    """The table as a seat's turn leaves it, so far as the seat can know."""

    def __init__(self, state: Detonator, held: list[int], backup: list[int], move: Move) -> None:
        self.seat = seat = move.seat
        self.held, self.backup = held.copy(), backup.copy()
        """By height, with the unknown cards at height 0."""
        self.totals = [len(state.hands[n]) + len(state.backups[n]) for n in range(state.players)]
        self.stock = len(state.stock)
        self.top = HEIGHT[state.pile[-1]]
        self.pile = len(state.pile)
        self.fuse = min(state.fuse - state.detonations, _LONG_FUSE) if state.fuse else _LONG_FUSE
        self.victim = -1
        self.aiming = False
        if move.verb == "target":
            self._detonate(int(move.args[0]))
            return
        height = HEIGHT[move.args[0]] if move.args else self._draw()
        self.held[height] -= 1
        self.totals[seat] -= 1
        self._pick_up_if_empty()
        aimed, matched = height == 7 and self.pile >= LIVE_PILE, height == self.top
        self.top, self.pile = height or _LOWEST, self.pile + 1
        if aimed:
            rivals = [(seat + step) % state.players for step in range(1, state.players)]
            self.aiming = len(rivals) > 1
            self._detonate(min(rivals, key=self.totals.__getitem__))
        elif matched:
            self._detonate((seat - 1) % state.players)

    def _draw(self) -> int:
        """The height that must then be laid."""
        if self.stock:
            self.stock -= 1
            self.backup[0] += 1
            self.totals[self.seat] += 1
        else:
            highest = max([height for height in range(_END) if self.held[height]])
            self.held[highest] -= 1
            self.backup[highest] += 1
            self._pick_up_if_empty()
        for height in range(_LOWEST, _END):
            if self.held[height]:
                return height
        return 0

    def _pick_up_if_empty(self) -> None:
        if not sum(self.held):
            self.held, self.backup = self.backup, self.held

    def _detonate(self, victim: int) -> None:
        if self.fuse > 0:
            self.victim = victim
            self.totals[victim] += self.pile - 1
        self.pile = 1
        self.fuse -= 1


class DetonatorReading(Reading):
    def __init__(self, state: Detonator, count: Count) -> None:
        super().__init__()
        seat, players = count.seat, state.players
        self._state, self._count = state, count
        self._next, self._last = (seat + 1) % players, (seat - 1) % players
        self._held = [0] * _END
        for card in state.hands[seat]:
            self._held[HEIGHT[card]] += 1
        self._backup = _heights(count.holding(BACKUP[seat]))
        self._ahead = ahead = count.hand(self._next)
        behind = count.hand(self._last)
        self._odds = [ahead.chance(cards) for cards in _OF_HEIGHT]
        self._copies = [ahead.expected(cards) for cards in _OF_HEIGHT]
        self._behind = [behind.chance(cards) for cards in _OF_HEIGHT] if players > 2 else self._odds
        self._their_backup = _heights(count.holding(BACKUP[self._next]))
        self._pile_sevens = sum([1 for card in state.pile if HEIGHT[card] == 7])
        own_slots = count.inference.slots.get(HAND[seat], [ANY])
        self.shared = [
            players - 2,
            min(ahead.size, 7),
            min(ahead.size, 40),
            min(ahead.size - len(ahead.known), 10),
            min(behind.size, 40) if players > 2 else 0,
            min(sum([1 for slot in own_slots if slot not in CARD_OF]), 10),
            odds(self._odds[7]),
            odds(self._behind[7]),
            min(count.number(_OF_HEIGHT[7]), 4),
            sum([1 for copies in self._their_backup[_LOWEST:] if copies]),
        ]
        self.shared += [min(int(copies * 2 + 0.5), 6) for copies in self._copies[_LOWEST:]]

    def after(self, move: Move) -> list[int]:
        turn = _Turn(self._state, self._held, self._backup, move)
        row = [min(copies, 3) for copies in turn.held]
        del row[1]
        return row + self._race(turn) + self._reply(turn) + self._ranks(turn.held)

    def _race(self, turn: _Turn) -> list[int]:
        totals, seat = turn.totals, turn.seat
        mine, size, fuse = totals[seat], sum(turn.held), max(turn.fuse, 0)
        best = min([total for other, total in enumerate(totals) if other != seat])
        sevens = self._pile_sevens if turn.pile > 1 else 0
        blasted = self._pile_sevens if turn.victim == self._next else 0
        return [
            min(fuse, 7),
            fuse,
            fuse % 2 if fuse < _LONG_FUSE else 0,
            min(turn.stock, 32),
            min(turn.pile, 7),
            min(turn.pile, 20),
            min(size, 7),
            min(size, 40),
            min(mine, 7),
            min(mine, 54),
            min(best, 7),
            min(best, 54),
            signed(best - mine, 3),
            signed(best - mine, 40),
            signed(best - mine, 12) if fuse < 4 else 12,
            signed(totals[self._next] - mine, 40),
            signed(totals[self._last] - mine, 40),
            min(totals[self._next] - self._ahead.size, 40),
            min(mine - size, 40),
            min(turn.backup[7], 3),
            sum([1 for copies in turn.backup[_LOWEST:] if copies]),
            min(self._their_backup[7] + blasted, 3),
            min(sevens, 3),
            *flags(turn.aiming, fuse == 0 and turn.stock == 0, fuse == 0 and mine < best),
        ]

    def _reply(self, turn: _Turn) -> list[int]:
        """What the next seat can do to the top card, and whether this seat can then match it."""
        top, held, chances = turn.top, turn.held, self._odds
        live = turn.pile >= LIVE_PILE
        cornered, escapes, traps, beyond = 1.0, 0.0, 0.0, 1.0
        for height in range(_END - 1, top, -1):
            if held[height]:
                beyond *= chances[height]
            else:
                # `beyond` is the chance that every higher card of ours can be matched in turn.
                cornered *= 1 - chances[height]
                escapes += chances[height]
                traps += chances[height] * beyond
        lowest_matched, none_lower = 0.0, 1.0
        for height in range(_LOWEST, _END):
            if held[height] > 0:
                lowest_matched += none_lower * chances[height]
            none_lower *= 1 - chances[height]
        stuck = 1 - self._ahead.chance(_ABOVE[top])
        threat = max(chances[top], chances[7] if live else 0.0)
        return [
            top,
            odds(chances[top]),
            amount(self._copies[top]),
            odds(self._behind[top]),
            min(held[top], 3),
            odds(chances[7]) if live else 0,
            amount(threat * turn.pile / 2),
            odds(stuck),
            odds(cornered),
            amount(escapes),
            odds(min(traps, 1.0)),
            odds(lowest_matched),
            odds(stuck * lowest_matched + max(0.0, cornered - stuck)),
            1 if held[7] and turn.pile + len(turn.totals) > LIVE_PILE else 0,
            1 if top == 7 else 0,
        ]

    def _ranks(self, held: list[int]) -> list[int]:
        """Which ranks only one side holds, since those cannot be matched."""
        chances = self._odds
        ours = theirs = outnumber = matches = 0.0
        kinds = lowest = highest = best_ours = best_theirs = 0
        for height in range(_LOWEST, _END):
            if held[height]:
                kinds += 1
                lowest, highest = lowest or height, height
                ours += 1 - chances[height]
                matches += self._behind[height]
                if held[height] > self._copies[height] + 0.5:
                    outnumber += chances[height]
                if chances[height] < 0.5:
                    best_ours = height
            else:
                theirs += chances[height]
                if chances[height] >= 0.5:
                    best_theirs = height
        return [
            kinds,
            lowest,
            highest,
            best_ours,
            best_theirs,
            1 if best_ours > best_theirs else 0,
            odds(chances[lowest]),
            amount(ours),
            amount(theirs),
            amount(outnumber),
            amount(matches),
        ]


def _heights(holding: Holding) -> list[int]:
    heights = [0] * _END
    for card in holding.known:
        heights[HEIGHT[CARD_OF[card]]] += 1
    heights[0] = holding.size - len(holding.known)
    return heights
