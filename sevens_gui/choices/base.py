"""What every game's choices have in common. They ask the rules what is legal, and never decide."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from typing import ClassVar, Generic, TypeVar

from sevens_gui.engine.cards import HIDDEN, JOKER, RANKS, SUIT_SIGNS, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import NOBODY, State
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.engine.view import View
from sevens_gui.match.story import LastPlay

from .picks import CallWords, Chosen, Pick, Result, RunningSum, SeatFigure, Summary

S_co = TypeVar("S_co", bound=State, covariant=True)


class Choices(ABC, Generic[S_co]):
    """Each pick carries its own result, so what is listed and what happens cannot disagree."""

    SORT: ClassVar[str] = "rank"
    RANK_ORDER: ClassVar[str] = RANKS
    SECRET_CALLS: ClassVar[tuple[str, ...]] = ()
    """Calls that depend on a hand. At a shared screen they are offered whether legal or not."""

    def __init__(self, view: View[S_co], calls: Sequence[Move] = (), on_turn: bool = True) -> None:
        self.chosen: Chosen = {}
        self._picks: dict[str, Pick] | None = None
        self._kinds: dict[str, list[Pick]] | None = None
        self._decision: object = None
        self.show(view, calls, on_turn)

    def show(self, view: View[S_co], calls: Sequence[Move] = (), on_turn: bool = True) -> None:
        """`calls` are those on offer. Without `on_turn`, a seat must wait even in its own turn."""
        self.view, self.state, self.seat = view, view.state, view.seat
        self.on_turn = on_turn and view.state.turn == view.seat and not view.state.over
        self.moves = view.state.moves() if self.on_turn else []
        self.calls = [call for call in calls if call.seat == view.seat]
        self.hand = _by_id([] if view.seat == NOBODY else view.hand)
        """Each card under its id, in the order of the view."""
        self.summary = self._summarise()
        self._refusal = cache(view.state.refusal)
        # A half-made move outlasts another seat's call, but not a change in the seat's own moves.
        decision = (self.seat, self.hand, self.moves)
        self._choose(self.chosen if decision == self._decision else {})
        self._decision = decision

    @property
    def picks(self) -> dict[str, Pick]:
        """By id. Those with a `refusal` are listed to be shown, and cannot be picked."""
        if self._picks is None:
            self._picks = {pick.id: pick for pick in self._list_picks()}
        return self._picks

    def of_kind(self, *kinds: str) -> list[Pick]:
        if self._kinds is None:
            self._kinds = {}
            for pick in self.picks.values():
                self._kinds.setdefault(pick.kind, []).append(pick)
        return [pick for kind in kinds for pick in self._kinds.get(kind, ())]

    def pick(self, pick_id: str) -> Move | Text | None:
        """The finished move, or why not, or None if only the half-made move has changed."""
        if pick_id not in self.picks:
            return Text("That cannot be picked just now")
        result = self.picks[pick_id].result
        if isinstance(result, dict):
            self._choose(result)
            return None
        return result

    def clear(self) -> bool:
        """Returns whether anything had been chosen."""
        had = bool(self.chosen)
        self._choose({})
        return had

    @property
    def prompt(self) -> Text:
        return self.instruction() if self.on_turn else self._waiting()

    def order(self, cards: Sequence[Card], by: str = "auto") -> list[int]:
        return sorted_indices(cards, self.SORT if by == "auto" else by, self.RANK_ORDER)

    def tally(self, seat: int) -> SeatFigure:
        tallies = self.summary.tallies
        return tallies[seat] if tallies else SeatFigure.of_cards(len(self.state.hands[seat]))

    # What each game provides.

    @abstractmethod
    def _list_picks(self) -> Iterator[Pick]:
        """Every card in hand, and whatever else is part of a move just now."""

    @abstractmethod
    def instruction(self) -> Text:
        """What to do, for the seat on turn."""

    def _waiting(self) -> Text:
        return Text("Waiting for {who:seat}", who=self.state.turn)

    def _mark(self, card: Card) -> Text:
        return BLANK

    def _summarise(self) -> Summary:
        counts = [len(hand) for hand in self.state.hands]
        return Summary(counts, Text("You hold {n:cards}", n=len(self.hand)))

    def words_for(self, call: Move) -> CallWords:
        """For any seat's call, on offer or not."""
        raise NotImplementedError

    def words_for_play(self, play: LastPlay) -> Text:
        """A few words to go beside the cards of a seat's last play."""
        if play.suit:
            return Text("called {sign}", sign=SUIT_SIGNS[play.suit])
        if play.drawn and play.cards:
            return Text("after drawing {n}", n=play.drawn)
        if play.drawn:
            return Text("drew {n:a card|# cards}", n=play.drawn)
        return Text("played") if play.cards else Text("passed") if play.verb == "pass" else BLANK

    def running_sum(self) -> RunningSum:
        return RunningSum()

    # Tools for writing choices.

    def _choose(self, chosen: Chosen) -> None:
        self.chosen = chosen
        self._picks = self._kinds = None

    def _toggled(self, pick_id: str, card: Card) -> Chosen:
        """For a move that takes one card and then something else."""
        return {} if pick_id in self.chosen else {pick_id: card}

    def _check(self, verb: str, *args: str) -> Move | Text:
        move = Move(self.seat, verb, args)
        if self.seat != NOBODY and (reason := self._refusal(move)):
            return reason
        # The rules list only some of the stacks or sets in a hand, so any one stands for them all.
        several = "cards" in self.state.VERBS[verb]
        offered = (*self.moves, *self.calls)
        if move in offered or (several and any(other.verb == verb for other in offered)):
            return move
        return Text("That cannot be picked just now")

    def _card(self, card_id: str, result: Result, asked: bool = True, tag: Text = BLANK) -> Pick:
        """`asked` is false at a step of the turn that takes no card."""
        card, fits = self.hand[card_id], not isinstance(result, Text)
        dimmed = self.on_turn and asked and not fits
        chosen, mark = card_id in self.chosen, self._mark(card)
        return Pick(card_id, name_of(card), result, card, fits, dimmed, chosen, tag, mark=mark)

    def _button(self, name: Text, verb: str, key: str) -> Pick:
        result = self._check(verb)
        return Pick(f"do:{verb}", name, result, wanted=self.moves == [result], key=key)

    def _stock(self) -> Iterator[Pick]:
        if count := len(self.state.zones["stock"]):
            yield Pick("stock", Text("The stock, {n:cards}", n=count), self._check("draw"), HIDDEN)

    def _seat(self, seat: int, result: Result) -> Pick:
        name = Text("{who:seat}", who=seat)
        return Pick(f"seat:{seat}", name, result, wanted=isinstance(result, Move))

    def _seats(self, verb: str) -> Iterator[Pick]:
        return (self._seat(int(move.args[0]), move) for move in self.moves if move.verb == verb)

    def _calls(self, *verbs: str) -> Iterator[Pick]:
        for call in (call for verb in verbs for call in self.calls if call.verb == verb):
            words, result = self.words_for(call), self._check(call.verb, *call.args)
            pick_id = ":".join(("call", call.verb, *call.args))
            yield Pick(pick_id, words.button, result, wanted=True, key=words.key)


@cache
def name_of(card: Card) -> Text:
    if card in (JOKER, HIDDEN):
        return Text("Joker") if card == JOKER else Text("Face down")
    return Text("{rank:rank} of {suit:suit}", rank=card[0], suit=card[1])


def sorted_indices(cards: Sequence[Card], by: str, ranks: str) -> list[int]:
    def key(index: int) -> tuple[int, int]:
        card = cards[index]
        # The suits alternate in colour, so that neighbours stand apart.
        rank, suit = (ranks + JOKER).index(card[0]), "SHCDX".index(card[-1])
        return (suit, rank) if by == "suit" else (rank, suit)

    indices = list(range(len(cards)))
    return indices if by == "dealt" or HIDDEN in cards else sorted(indices, key=key)


def _by_id(cards: Sequence[Card]) -> dict[str, Card]:
    copies: Counter[Card] = Counter()
    found = {}
    for card in cards:
        copies[card] += 1
        found[f"card:{card}:{copies[card]}"] = card
    return found
