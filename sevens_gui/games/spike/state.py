"""The state of a game of Spike, and what it allows."""

from typing import Final, Literal, Self

from sevens_gui.engine.cards import AS_JOKER, DECK, FACE, HELD, JOKER, RANK, SUITS, Card, pack
from sevens_gui.engine.errors import Malformed
from sevens_gui.engine.moves import Move
from sevens_gui.engine.options import Options, number
from sevens_gui.engine.text import Text

from ..shedding import HAND_SIZE, SheddingState
from .stacks import AFTER_EIGHT, AFTER_QUEEN, MATCHING, OF_RANK, Stack, stacks

Phase = Literal["play", "forced", "owe", "discard", "declare", "add", "suit", "give"]

DRAWS_BEFORE_SHOW: Final = 3
SEATS: Final = range(2, 11)

# Built once, because making a move object costs as much as making the move.
_DRAWS: Final = [Move(seat, "draw") for seat in range(SEATS[-1])]
_SINGLES: Final = [
    {card: Move(seat, "play", (card,)) for card in FACE} for seat in range(SEATS[-1])
]

_PHASE_VERBS: Final[dict[Phase, tuple[str, ...]]] = {
    "play": ("play", "draw"),
    "forced": ("play",),
    "owe": ("draw",),
    "discard": ("discard", "draw"),
    "declare": ("declare",),
    "add": ("add", "pass"),
    "suit": ("suit",),
    "give": ("give",),
}
_WAITING_FOR: Final[dict[Phase, str]] = {
    "play": "A turn is a stack or a draw, and there is no passing",
    "forced": "The playable card that was drawn face up must be played at once",
    "owe": "The cards owed must be drawn first, and a debt cannot be passed on",
    "discard": "After a ten, each opponent first lays one card on the pile",
    "declare": "The joker that covered the jack must be named first",
    "add": "The jack's player must first add to its cover, or pass",
    "suit": "The queen's suit must be named first",
    "give": "The king's gift must be given first",
}


class SpikeState(SheddingState):
    ID = "spike"
    VERBS = {
        "play": ("cards",),
        "draw": (),
        "discard": ("card",),
        "declare": ("card",),
        "add": ("cards",),
        "pass": (),
        "suit": ("suit",),
        "give": ("card", "seat"),
        "show": (),
        "spike": (),
    }
    CALLS = frozenset({"play", "show", "spike"})

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.direction = 1 if options["clockwise"] else -1
        self.phase: Phase = "play"
        self.top: Card = DECK[0]
        """The card to match, which a discarded joker does not change."""
        self.called_suit = ""
        self.barred_suit = ""
        self.draws = 0
        self.shown = False
        self.forced: Card = ""
        self.loses_turn = False
        """Whether the seat that owes cards also loses its turn."""
        self.aces_left = 0
        self.ten_player = 0
        self.gifts_left = 0
        self.gifted: tuple[int, ...] = ()

    def _share_facts(self, twin: Self) -> None:
        super()._share_facts(twin)
        twin.phase = self.phase
        twin.top = self.top
        twin.called_suit = self.called_suit
        twin.barred_suit = self.barred_suit
        twin.draws = self.draws
        twin.shown = self.shown
        twin.forced = self.forced
        twin.loses_turn = self.loses_turn
        twin.aces_left = self.aces_left
        twin.ten_player = self.ten_player
        twin.gifts_left = self.gifts_left
        twin.gifted = self.gifted

    def pack(self) -> list[Card]:
        return pack(self.decks, number(self.options, "jokers"))

    def deal(self) -> None:
        self.stock += self._shuffled_pack()
        self._deal_hands(self.stock, HAND_SIZE)
        while self.stock[-1] == JOKER:
            self.stock.insert(0, self.stock.pop())
        self.pile.append(self.stock.pop())
        self.top = self.pile[-1]

    def resume(self) -> None:
        faces = [FACE[card] for card in self.pile if card != JOKER]
        if not faces:
            raise Malformed('The position needs a card to match in "pile".')
        self.top = faces[-1]

    def playable(self) -> frozenset[Card]:
        """The cards that may start a stack on the pile as it lies."""
        if self.called_suit:
            return AFTER_QUEEN[self.called_suit]
        return AFTER_EIGHT[self.barred_suit] if self.barred_suit else MATCHING[self.top]

    def recipients(self) -> list[int]:
        """Who may still be given a card for the kings just laid."""
        return [
            seat for seat in range(self.players) if seat != self.turn and seat not in self.gifted
        ]

    def can_spike(self, seat: int) -> bool:
        hand = self.hands[seat]
        for card in hand:
            if card[0] not in "6X":
                return False
        if self.options["spike_must_match"]:
            return JOKER in hand or not self.playable().isdisjoint(hand)
        return bool(hand)

    def can_call_show(self) -> bool:
        return self.phase == "play" and self.draws >= DRAWS_BEFORE_SHOW and not self.shown

    def moves(self) -> list[Move]:
        if self.winners:
            return []
        seat = self.turn
        hand = self.hands[seat]
        match self.phase:
            case "play":
                singles = _SINGLES[seat]
                plays = [
                    singles[stack[0]] if len(stack) == 1 else Move(seat, "play", stack)
                    for stack in stacks(hand, self.playable())
                ]
                plays.append(_DRAWS[seat])
                return plays
            case "forced":
                return [Move(seat, "play", stack) for stack in self._forced_stacks()]
            case "discard" if hand:
                return [Move(seat, "discard", (card,)) for card in dict.fromkeys(hand)]
            case "owe" | "discard":
                return [_DRAWS[seat]]
            case "declare":
                return [Move(seat, "declare", (card,)) for card in DECK]
            case "add":
                adds = [Move(seat, "add", stack) for stack in stacks(hand, OF_RANK[self.top[0]])]
                return [*adds, Move(seat, "pass")]
            case "suit":
                return [Move(seat, "suit", (suit,)) for suit in SUITS]
            case "give":
                others = [str(other) for other in self.recipients()]
                return [
                    Move(seat, "give", (card, to)) for card in dict.fromkeys(hand) for to in others
                ]

    def _forced_stacks(self) -> list[Stack]:
        hand = self.hands[self.turn]
        if self.forced == JOKER:
            return [stack for stack in stacks(hand, self.playable()) if HELD[stack[0]] == JOKER]
        found = stacks([card for card in hand if card != JOKER], frozenset({self.forced}))
        if JOKER in hand:
            found.append((self.forced, AS_JOKER[self.forced]))
        return found

    def forced_step(self) -> Move | None:
        if self.phase == "play" and not self.playable().isdisjoint(self.hands[self.turn]):
            return None  # The seat may play or draw, and a large hand's stacks are slow to list.
        moves = self.moves()
        return moves[0] if len(moves) == 1 else None

    def calls(self, seat: int) -> list[Move]:
        if self.winners:
            return []
        calls = [Move(seat, "spike")] if self.can_spike(seat) else []
        if seat != self.turn and self.phase == "play":
            if self.can_call_show():
                calls.append(Move(seat, "show"))
            if sixes := [card for card in self.hands[seat] if card[0] in "6X"]:
                heads = self.playable() & OF_RANK["6"]
                calls += [Move(seat, "play", stack) for stack in stacks(sixes, heads)]
        return calls

    def may_call(self) -> bool:
        return not self.over  # Any hand might be all sixes.

    def _refusal(self, move: Move) -> Text | None:
        seat, verb, args = move
        if verb == "spike":
            return self._refuse_spike(seat)
        if verb == "show":
            return self._refuse_show(seat)
        if seat != self.turn:
            if any(RANK[card] != "6" for card in args):
                return Text("Only a six may be played out of turn")
            if self.phase != "play":
                return Text("A six must wait until the player on turn is free to lay a stack")
        if verb not in _PHASE_VERBS[self.phase]:
            return Text(_WAITING_FOR[self.phase])
        match verb:
            case "play" | "add":
                return self._missing(seat, args) or self._refuse_stack(args)
            case "draw" if self.phase == "discard" and self.hands[seat]:
                return Text("After a ten, a player who holds cards must discard one")
            case "declare" if args[0] not in DECK:
                return Text("The joker must be named as an ordinary card")
            case "discard" | "give" if HELD[args[0]] != args[0]:
                return Text("A joker is discarded or given as itself, with no name")
            case "give" if int(args[1]) not in self.recipients():
                return Text("Each king's gift goes to a different opponent")
            case "discard" | "give":
                return self._missing(seat, args[:1])
        return None

    def _refuse_stack(self, stack: Stack) -> Text | None:
        head = stack[0]
        if JOKER in stack:
            return Text("A joker must be named as the card it stands for")
        if any(RANK[card] != RANK[head] for card in stack):
            return Text("The cards of a stack must all be of one rank")
        if self.phase == "add":
            if RANK[head] != self.top[0]:
                return Text("Only {rank:ranks} may be added to this cover", rank=self.top[0])
            return None
        if self.phase == "forced" and HELD[head] != self.forced:
            return Text("{card:card} was drawn face up, and must be played first", card=self.forced)
        if FACE[head] in self.playable():
            return None
        if self.called_suit:
            return Text(
                "The queen named {suit:suit}: follow it, or lay a jack or queen",
                suit=self.called_suit,
            )
        if self.barred_suit:
            return Text(
                "After that 8, {suit:suit} are barred, except an 8, jack or queen",
                suit=self.barred_suit,
            )
        return Text(
            "{card:card} matches neither the suit nor the rank of {top:card}",
            card=head,
            top=self.top,
        )

    def _refuse_spike(self, seat: int) -> Text | None:
        hand = self.hands[seat]
        if self.can_spike(seat):
            return None
        if hand and all(card[0] == "6" for card in hand):
            return Text("At this table the winning six must be legal on the pile")
        return Text("“Spike!” needs a hand of nothing but sixes")

    def _refuse_show(self, seat: int) -> Text | None:
        if seat == self.turn:
            return Text("Only an opponent may call “Show!”")
        if self.can_call_show():
            return None
        if self.shown:
            return Text("“Show!” is called only once a turn")
        return Text("“Show!” is for a player who has drawn three times and not yet played")
