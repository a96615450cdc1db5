"""What each move of Spike does."""

from sevens_gui.engine.cards import AS_JOKER, FACE, JOKER, SUIT, Card, pack
from sevens_gui.engine.moves import Move
from sevens_gui.engine.options import number
from sevens_gui.engine.state import HAND

from .stacks import OF_RANK, Stack
from .state import SpikeState


class Spike(SpikeState):
    def apply(self, move: Move) -> None:
        seat, verb, args = move
        match verb:
            case "play":
                self._play(seat, args)
            case "draw" if self.phase == "play":
                self._draw_by_choice(seat)
            case "draw" if self.phase == "owe":
                self._pay_debt(seat)
            case "draw" | "discard":
                self._discard(seat, args)
            case "add" | "pass":
                self._finish_jack(seat, args)
            case "declare":
                self._declare(seat, args[0])
            case "suit":
                self.called_suit = args[0]
                self._named_suit(seat, args[0])
                self._tell("{who:seat} named {suit:suit}", "call", who=seat, suit=args[0])
                self._start_turn(self.after(seat))
            case "give":
                self._give_for_king(seat, args[0], int(args[1]))
            case "show":
                self.shown = True
                self._tell("{who:seat} called “Show!” on {to:seat}", "call", who=seat, to=self.turn)
            case "spike":
                for card in self.hands[seat].copy():
                    self._lay(seat, card, "pile")
                self._tell("{who:seat} called “Spike!”", "spike", who=seat)
                self._win(seat)

    def wins_as_last_card(self, rank: str, count: int) -> bool:
        return rank not in "35J" and not (rank == "A" and count >= self.players)

    def _start_turn(self, seat: int) -> None:
        self.turn = seat
        self.phase = "play"
        self.draws = 0
        self.shown = False

    def _set_top(self, card: Card) -> None:
        if card != JOKER:
            self.top = FACE[card]
            self.called_suit = self.barred_suit = ""

    def _lay_stack(self, seat: int, stack: Stack) -> None:
        for card in stack:
            self._lay(seat, card, "pile")
        self._set_top(stack[-1])

    def _play(self, seat: int, stack: Stack) -> None:
        self._lay_stack(seat, stack)
        if seat != self.turn:
            self._tell(
                "{who:seat} slipped in {stack:signs} out of turn", "six", who=seat, stack=stack
            )
            return
        if len(stack) == 1:
            self._tell("{who:seat} played {card:card}", who=seat, card=stack[0])
        else:
            self._tell("{who:seat} played {stack:signs}", who=seat, stack=stack)
        self.forced = ""
        self.draws = 0
        self.shown = False
        self._take_effect(seat, len(stack))

    def _take_effect(self, seat: int, count: int) -> None:
        rank, hand = self.top[0], self.hands[seat]
        if not hand and self.wins_as_last_card(rank, count):
            self._win(seat)
            return
        match rank:
            case "2":
                self._charge(self.after(seat), 2, loses_turn=self.players > 2)
            case "3":
                self._charge(seat, 3, loses_turn=True)
            case "4":
                self._charge(self.after(seat), 4, loses_turn=False)
            case "5":
                self._tell("The five gave {who:seat} another turn", who=seat)
                self._start_turn(seat)
            case "T":
                self.ten_player = seat
                self.turn = self.after(seat)
                self.phase = "discard"
            case "J":
                self._cover_jack()
            case "Q":
                self.phase = "suit"
            case "K":
                self.gifts_left = min(count, self.players - 1, len(hand))
                self.phase = "give"
            case "A":
                self.aces_left = count - 1
                self._charge(self.after(seat), 1, loses_turn=True)
            case _:
                if rank == "8":
                    self.barred_suit = SUIT[self.top]
                elif rank == "9":
                    self._reverse()
                self._start_turn(self.after(seat))

    def _charge(self, seat: int, debt: int, loses_turn: bool) -> None:
        self.turn = seat
        self.phase = "owe"
        self.debt = debt
        self.loses_turn = loses_turn

    def _pay_debt(self, seat: int) -> None:
        for _ in range(self.debt):
            if not self._draw_one(seat):
                return
        if self.loses_turn and self.top[0] != "3":
            self._tell("{who:seat} drew {n:cards} and lost a turn", "debt", who=seat, n=self.debt)
        else:
            self._tell("{who:seat} drew the {n:cards} owed", "debt", who=seat, n=self.debt)
        if self.aces_left:
            self.aces_left -= 1
            self.turn = self.after(seat)
        else:
            self.debt = 0
            self._start_turn(self.after(seat) if self.loses_turn else seat)

    def _draw_by_choice(self, seat: int) -> None:
        if not (self.stock or self._renew_stock()):
            return
        if self.log is not None:  # Drawing suggests that nothing fits, except perhaps a three.
            self._lacked(seat, (self.playable() | {JOKER}) - OF_RANK["3"], sure=False)
        self._draw_one(seat)
        self.draws += 1
        if not self.shown:
            self._tell_draw(seat, 1)
            return
        card = self.hands[seat][-1]
        self._tell("{who:seat} drew {card:card} face up", "shown", who=seat, card=card)
        if card == JOKER or card in self.playable():
            self.forced = card
            self.phase = "forced"

    def _discard(self, seat: int, named: Stack) -> None:
        if named:
            self._lay_stack(seat, named)
            self._tell("{who:seat} discarded {card:card}", who=seat, card=named[0])
        elif self._turn_up():
            self._tell(
                "With no cards, {who:seat} turned up {card:card}", who=seat, card=self.pile[-1]
            )
        else:
            return
        self.turn = self.after(seat)
        if self.turn == self.ten_player:
            self._start_turn(self.turn)

    def _cover_jack(self) -> None:
        if self._turn_up():
            self._tell("{card:card} covered the jack", card=self.pile[-1])
            self.phase = "declare" if self.pile[-1] == JOKER else "add"

    def _declare(self, seat: int, card: Card) -> None:
        self.pile[-1] = AS_JOKER[card]
        self._set_top(card)
        self._tell("{who:seat} named the joker as {card:card}", who=seat, card=card)
        self.phase = "add"

    def _finish_jack(self, seat: int, added: Stack) -> None:
        if added:
            self._lay_stack(seat, added)
            self._tell("{who:seat} added {stack:signs}", who=seat, stack=added)
        self._take_effect(seat, 1 + len(added))

    def _give_for_king(self, seat: int, card: Card, receiver: int) -> None:
        self._give(seat, card, receiver)
        self.gifted += (receiver,)
        self.gifts_left -= 1
        if not self.hands[seat]:
            self._win(seat)
        elif not self.gifts_left:
            self.gifted = ()
            self._start_turn(self.after(seat))

    # Each of these returns False if the stock limit ended the game instead.

    def _draw_one(self, seat: int) -> bool:
        if not (self.stock or self._renew_stock()):
            return False
        card = self.stock.pop()
        self.hands[seat].append(card)
        if self.log is not None:
            self._moved((card,), "stock", HAND[seat], None if self.shown else (seat,))
        return True

    def _turn_up(self) -> bool:
        if not (self.stock or self._renew_stock()):
            return False
        self.pile.append(self.stock.pop())
        self._moved(self.pile[-1:], "stock", "pile")
        self._set_top(self.pile[-1])
        return True

    def _renew_stock(self) -> bool:
        self.renewals += 1
        if self.renewals == self.stock_limit:
            self._end_at_stock_limit()
            return False
        self._shuffle_pile_into_stock()
        if not self.stock:
            self.decks += 1
            self.stock += pack(jokers=number(self.options, "jokers"))
            self._moved(self.stock, "box", "stock")
            self._tell("A fresh deck was added to the game", "shuffle")
            self.shuffler.shuffle(self.stock)
        return True
