"""Sevens Detonator: beat the top card, and blow the pile into a rival's backup."""

from math import inf
from typing import Final, Literal, Self

from sevens_gui.engine.cards import DECK, HELD, JOKER, SUITS, Card, pack
from sevens_gui.engine.errors import Malformed
from sevens_gui.engine.game import Game
from sevens_gui.engine.moves import Move
from sevens_gui.engine.options import Number, Options, number
from sevens_gui.engine.state import HAND, NOBODY, State
from sevens_gui.engine.text import Text

Phase = Literal["play", "lowest", "target"]

SEATS: Final = range(2, 5)
HAND_SIZE: Final = 10
LIVE_PILE: Final = 5
"""The smallest pile on which a seven detonates."""
BACKUP: Final = tuple(f"backup{seat}" for seat in range(SEATS[-1]))
HEIGHT: Final = {card: "23456789TJQKAX".index(card[0]) + 2 for card in (*DECK, JOKER)}

_HIGHEST_FIRST: Final = tuple(
    sorted(HEIGHT, key=lambda card: (-HEIGHT[card], SUITS.find(card[-1])))
)
_NO_LOWER: Final = [
    frozenset(card for card in HEIGHT if HEIGHT[card] >= height)
    for height in range(HEIGHT[JOKER] + 2)
]
_NO_LOWER_OR_SEVEN: Final = [cards | _NO_LOWER[7] - _NO_LOWER[8] for cards in _NO_LOWER]
_DRAWS: Final = [Move(seat, "draw") for seat in range(SEATS[-1])]
_PLAYS: Final = [
    {card: Move(seat, "play", (card,)) for card in HEIGHT} for seat in range(SEATS[-1])
]


class Detonator(State):
    ID = "detonator"
    VERBS = {"play": ("card",), "draw": (), "target": ("seat",)}
    OPEN_ZONES = frozenset({"pile", "out"})

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.backups = [self._zone(BACKUP[seat]) for seat in range(players)]
        self.stock = self._zone("stock")
        self.pile = self._zone("pile")
        self.out = self._zone("out")
        self.fuse = number(options, "fuse")
        self.phase: Phase = "play"
        self.detonations = 0

    def _share_facts(self, twin: Self) -> None:
        twin.phase = self.phase
        twin.detonations = self.detonations

    def pack(self) -> list[Card]:
        return pack(jokers=number(self.options, "jokers"))

    def deal(self) -> None:
        self.stock += self._shuffled_pack()
        self._deal_hands(self.stock, HAND_SIZE)
        self.pile.append(self.stock.pop())

    def resume(self) -> None:
        if not self.pile:
            raise Malformed('The position needs a card in "pile".')
        if any(HELD[card] != card for card in self.pile):
            raise Malformed("A joker in Sevens Detonator is never named: write it as X.")
        for seat in range(self.players):
            self._pick_up_if_empty(seat)
        if not all(self.hands):
            raise Malformed("The position has a seat with no cards, so its game is already over.")

    # What may be done.

    @property
    def fuse_burnt(self) -> bool:
        return 0 < self.fuse <= self.detonations

    @property
    def settled(self) -> bool:
        """Whether every turn from now on sheds one card, whichever is laid."""
        return not self.stock and self.fuse_burnt

    def is_aimed(self, card: Card) -> bool:
        """Whether laying this now would be the seven that chooses its victim."""
        return HEIGHT[card] == 7 and len(self.pile) >= LIVE_PILE

    def detonates(self, card: Card) -> bool:
        return HEIGHT[card] == HEIGHT[self.pile[-1]] or self.is_aimed(card)

    def moves(self) -> list[Move]:
        if self.winners:
            return []
        seat = self.turn
        if self.phase == "target":
            others = (other for other in range(self.players) if other != seat)
            return [Move(seat, "target", (str(other),)) for other in others]
        hand, plays = dict.fromkeys(self.hands[seat]), _PLAYS[seat]
        if self.phase == "lowest":
            lowest = min([HEIGHT[card] for card in hand])
            return [plays[card] for card in hand if HEIGHT[card] == lowest]
        top = HEIGHT[self.pile[-1]]
        playable = (_NO_LOWER_OR_SEVEN if len(self.pile) >= LIVE_PILE else _NO_LOWER)[top]
        moves = [plays[card] for card in hand if card in playable]
        if _NO_LOWER[top + 1].isdisjoint(hand):
            moves.append(_DRAWS[seat])
        return moves

    def _refusal(self, move: Move) -> Text | None:
        if move in self.moves():
            return None
        match move.verb, self.phase:
            case "target", "target":
                return Text("The pile must go to an opponent")
            case "target", _:
                return Text("A target is named only after a seven on a pile of five or more")
            case _, "target":
                return Text("The seven has detonated: first name who gets the pile")
            case "draw", "lowest":
                return Text("After drawing, a card of the lowest rank in hand must be played")
            case "draw", _:
                return Text("A player who holds a higher card may not draw")
        return self._missing(move.seat, move.args) or self._refuse_card(move.args[0])

    def _refuse_card(self, card: Card) -> Text:
        if HELD[card] != card:
            return Text("A joker is played as itself here, and stands for no other card")
        if self.phase == "lowest":
            lowest = min(self.hands[self.turn], key=HEIGHT.__getitem__)
            return Text(
                "After drawing, the lowest rank goes first: here, the {rank:rank}", rank=lowest[0]
            )
        if HEIGHT[card] == 7:
            return Text(
                "A seven detonates a pile of five or more, and this one has {n:cards}",
                n=len(self.pile),
            )
        return Text("{card:card} is not higher than {top:card}", card=card, top=self.pile[-1])

    # Who must win.

    def cards_to_shed(self) -> list[int]:
        return [len(hand) + len(self.backups[seat]) for seat, hand in enumerate(self.hands)]

    def certain_winner(self) -> int:
        left = self.cards_to_shed()
        first = (self.turn + (self.phase == "target")) % self.players
        # A turn sheds one card at most, so nobody can be sure of finishing before this seat.
        leader = min(range(self.players), key=lambda s: (left[s], (s - first) % self.players))
        return leader if self._wins_at_worst(leader, left, first) else NOBODY

    def _wins_at_worst(self, leader: int, left: list[int], seat: int) -> bool:
        """Count out the turns from `seat`, with the leader alone taking on more cards.

        The leader draws the whole stock, and then gets every pile that the fuse allows, each as
        late as possible, when it is largest.
        """
        stock, pile = len(self.stock), len(self.pile)
        blasts = max(0, self.fuse - self.detonations) if self.fuse else inf
        if self.phase == "target":
            left[leader] += 0 if self.turn == leader else pile - 1
            pile, blasts = 1, blasts - 1
        may_draw, rival_played = self.phase != "lowest", False
        while True:
            if seat == leader and left[seat] == 1:
                if stock and may_draw:
                    left[seat] += stock
                    stock = 0
                elif blasts > 0 and rival_played:
                    left[seat] += pile - 1
                    pile, blasts = 1, blasts - 1
            left[seat] -= 1
            if not left[seat]:
                return seat == leader
            pile += 1
            may_draw, rival_played = True, seat != leader
            seat = (seat + 1) % self.players

    # What it does.

    def apply(self, move: Move) -> None:
        seat, verb, args = move
        if verb == "play":
            self._play(seat, args[0])
        elif verb == "draw":
            self._draw(seat)
        else:
            self._detonate(int(args[0]))
            self._next_turn()

    def _next_turn(self) -> None:
        self.turn = (self.turn + 1) % self.players
        self.phase = "play"

    def _play(self, seat: int, card: Card) -> None:
        aimed, detonates = self.is_aimed(card), self.detonates(card)
        if self.log is not None and self.phase == "lowest":
            self._lacked(seat, _NO_LOWER[0] - _NO_LOWER[HEIGHT[card]])
        self._lay(seat, card, "pile")
        if self.log is not None:
            self._tell("{who:seat} played {card:card}", who=seat, card=card)
        self._pick_up_if_empty(seat)
        if not self.hands[seat]:
            self._win(seat)
        elif aimed and not self.fuse_burnt:
            self.phase = "target"
        else:
            if detonates:
                self._detonate((seat - 1) % self.players)
            self._next_turn()

    def _draw(self, seat: int) -> None:
        hand = self.hands[seat]
        if self.log is not None:
            self._lacked(seat, _NO_LOWER[HEIGHT[self.pile[-1]] + 1])
        if self.stock:
            card = self.stock.pop()
            self._moved((card,), "stock", BACKUP[seat], ())
            self._tell("{who:seat} drew a card for the backup", who=seat)
        else:
            card = min(hand, key=_HIGHEST_FIRST.index)
            hand.remove(card)
            self._moved((card,), HAND[seat], BACKUP[seat], (seat,), _HIGHEST_FIRST)
            self._tell("With no stock, {who:seat} put the highest card on the backup", who=seat)
        self.backups[seat].append(card)
        self._pick_up_if_empty(seat)
        self.phase = "lowest"

    def _pick_up_if_empty(self, seat: int) -> None:
        hand, backup = self.hands[seat], self.backups[seat]
        if backup and not hand:
            hand += backup
            backup.clear()
            self._moved(hand, BACKUP[seat], HAND[seat], (seat,))
            self._tell("{who:seat} picked up a backup of {n:cards}", who=seat, n=len(hand))

    def _detonate(self, victim: int) -> None:
        cards = self.pile[:-1]
        del self.pile[:-1]
        slots = {"who": self.turn, "n": len(cards)}
        if self.fuse_burnt:
            target, line = "out", "{who:seat} blew {n:cards} out of the game"
        else:
            target, line = BACKUP[victim], "{who:seat} detonated {n:cards} onto {to:seat}"
            slots["to"] = victim
        self.zones[target] += cards
        self.detonations += 1
        self._moved(cards, "pile", target)
        self._tell(line, "detonation", **slots)


DETONATOR: Final = Game(
    Detonator,
    title=Text("Sevens Detonator"),
    blurb=Text("Beat the top card, then blow the pile into a rival's hands."),
    emblem=("3C", "AH", "7S"),
    seats=SEATS,
    default_seats=3,
    options=(
        Number("jokers", Text("Jokers"), Text("Jokers rank above aces."), lambda _: 0, range(3)),
        Number(
            "fuse",
            Text("Fuse"),
            Text("After this many detonations, detonated piles leave the game."),
            lambda _: 30,
            range(1000),
            zero_is_none=True,
        ),
    ),
)
