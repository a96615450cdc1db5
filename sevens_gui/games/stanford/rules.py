"""What each move of Stanford Sevens does."""

from sevens_gui.engine.cards import HIDDEN, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.options import number
from sevens_gui.engine.state import HAND

from .sets import values_for
from .state import HAND_LIMIT, StanfordState


class Stanford(StanfordState):
    def apply(self, move: Move) -> None:
        seat, verb, args = move
        match verb:
            case "draw":
                self.hands[seat].append(self.stock.pop())
                self._moved(self.hands[seat][-1:], "stock", HAND[seat], (seat,))
                self._tell_draw(seat, 1)
                self._offer_flip()
            case "flip":
                self._flip(seat, args[0])
            case "stash":
                self._stash(seat, args[0])
            case "score":
                self._score(seat, args)
            case "discard":
                self._lay(seat, args[0], "out")
                self.unscored += 1
                self._tell("{who:seat} discarded {card:card}", who=seat, card=args[0])
                self._end_turn()
            case "end":
                if self.phase == "choose":
                    self._tell("{who:seat} neither stashed nor scored", who=seat)
                self._end_turn()
            case _:
                self._take_bonus(move)

    def _offer_flip(self) -> None:
        self.phase = "flip" if any(self.cells.values()) else "choose"

    def _turn_over(self, cell: str) -> None:
        if self.cells[cell]:
            self.face_up ^= {cell}
            self._moved(self.cells[cell], cell, cell)

    def _flip(self, seat: int, cell: str) -> None:
        self._turn_over(cell)
        up = cell in self.face_up
        line = "{who:seat} flipped {card:card}" if up else "{who:seat} turned {card:card} face down"
        self._tell(line, who=seat, card=self.cells[cell][0])
        self.phase = "choose"

    def _stash(self, seat: int, cell: str) -> None:
        card, public = self.cells[cell].pop(), cell in self.face_up
        self.face_up.discard(cell)
        self.hands[seat].append(card)
        self._moved((card,), cell, HAND[seat], None if public else (seat,))
        self._tell("{who:seat} stashed {card:card}", who=seat, card=card if public else HIDDEN)
        self._end_turn()

    def _score(self, seat: int, cards: tuple[Card, ...]) -> None:
        showing = self.showing()
        for card in cards:
            if cell := showing.get(card):
                self.face_up.remove(cell)
                self.out.append(self.cells[cell].pop())
                self._moved((card,), cell, "out")
            else:
                self._lay(seat, card, "out")
        total = sum(values_for(cards, self.base))
        self.points[seat] += 1
        self._tell(
            "{who:seat} scored {set:signs}, making {n}", "point", who=seat, set=cards, n=total
        )
        self.phase = "bonus" if total == self.base else "score"

    def _take_bonus(self, move: Move) -> None:
        seat, verb, args = move
        if verb == "steal":
            victim = int(args[0])
            self.points[victim] -= 1
            self.points[seat] += 1
            self._tell("{who:seat} stole a point from {to:seat}", "steal", who=seat, to=victim)
        elif verb == "invert":
            for cell in self.lines[args[0]]:
                self._turn_over(cell)
            row = args[0].isdigit()
            line = "{who:seat} inverted row {line}" if row else "{who:seat} inverted column {line}"
            self._tell(line, "ripple", who=seat, line=args[0])
        else:
            self._tell("{who:seat} declined the bonus", who=seat)
        self.phase = "score"

    def _end_turn(self) -> None:
        if len(self.hands[self.turn]) > HAND_LIMIT:
            self.phase = "discard"
            return
        for cell, cards in self.cells.items():
            if self.stock and not cards:
                cards.append(self.stock.pop())
                self._moved(cards, "stock", cell, ())
        if not self.stock and self.last_turns is None:
            self.last_turns = self.players if self.options["last_turn"] else 0
        if self.last_turns == 0:
            self._end_round()
            return
        self.turn = (self.turn + 1) % self.players
        if self.last_turns is None:
            self.phase = "draw"
        else:
            self.last_turns -= 1
            self._offer_flip()

    def _end_round(self) -> None:
        self.unscored += sum(len(cards) for cards in (*self.hands, *self.cells.values()))
        self.sheet += (tuple(self.points),)
        self.points = [0] * self.players
        self._tell("The stock ran out, and the round ended")
        if self.in_last_round:
            self._end_with_least([-score for score in self.scores()])
            return
        self._redeal()
        self.round += 1
        self.turn = (number(self.options, "first") + self.round) % self.players
        self.phase = "draw"
        self.face_up.clear()
        self.last_turns = None
        self.deal()
