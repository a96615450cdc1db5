"""What each move of NCCC Sevens does."""

from typing import Final

from sevens_gui.engine.cards import FACE, JOKER, Card
from sevens_gui.engine.moves import Move

from .grid import OPENER
from .state import NcccState

ASKS_EACH: Final = 3
"""How often everyone may ask, with no card laid, before the hand is called off."""


class Nccc(NcccState):
    def apply(self, move: Move) -> None:
        seat, verb, args = move
        if verb == "play":
            self._play(seat, args[0])
        elif verb == "ask":
            self._ask(seat)
        elif verb == "give":
            self._hand_over(seat, args[0])
        elif verb == "knock":
            del self.duties[seat]
            self._tell("{who:seat} knocked", "call", who=seat)
        else:
            offender = int(args[0])
            del self.duties[offender]
            self._tell("{who:seat} caught {to:seat} not knocking", "catch", who=seat, to=offender)
            self._demand_card((offender + 1) % self.players, offender, resumes=self.turn)

    def _play(self, seat: int, card: Card) -> None:
        place = FACE[card]
        self._lay(seat, card, "layout")
        self._fill(place)
        if self.log is not None:
            cue = "" if place == card else "kill"
            self._tell("{who:seat} played {card:card}", cue, who=seat, card=card)
        self.asks = 0
        for other in self.duties:
            self.duties[other] = "late"
        self.turn = (seat + 1) % self.players
        self._count_hand(seat)

    def _ask(self, seat: int) -> None:
        giver = (seat - 1) % self.players
        if self.log is not None:
            no_joker = bool(self.joker_places()) and not self.options["hold_jokers"]
            self._lacked(seat, self.open | {JOKER} if no_joker else self.open)
            self._tell("{who:seat} asked {to:seat} for a card", who=seat, to=giver)
        self.asks += 1
        self._demand_card(giver, seat, resumes=(seat + 1) % self.players)

    def _demand_card(self, giver: int, receiver: int, resumes: int) -> None:
        self.receiver, self.resumes = receiver, resumes
        if len(self.hands[giver]) == 1 and self.options["protect_last_card"]:
            self._tell("{who:seat} kept the last card, so no card was given", who=giver)
            self._play_on()
        else:
            self.turn = giver
            self.phase = "give"

    def _hand_over(self, seat: int, card: Card) -> None:
        self._give(seat, card, self.receiver)
        self.duties.pop(self.receiver, None)
        if self._count_hand(seat):
            self._play_on()

    def _play_on(self) -> None:
        self.turn = self.resumes
        self.phase = "play"
        if self.asks >= ASKS_EACH * self.players:
            self._tell("Everyone asked three times running, so the hand ended")
            self._end_hand()

    def _count_hand(self, seat: int) -> bool:
        """After a seat loses a card: it must knock on one, and goes out (False) on none."""
        left = len(self.hands[seat])
        if left == 1:
            self.duties[seat] = "due"
        elif left == 0:
            self._tell("{who:seat} went out, and the hand ended", "out", who=seat)
            self._end_hand()
        return left > 0

    def _end_hand(self) -> None:
        self.sheet += (tuple(sum(self.cost(card) for card in hand) for hand in self.hands),)
        self.phase = "play"
        self.asks = 0
        self.duties.clear()
        if self.in_last_hand:
            self._end_with_least(self.scores())
            return
        self._redeal()
        self.round += 1
        self.filled.clear()
        self.open = {OPENER}
        self.deal()
