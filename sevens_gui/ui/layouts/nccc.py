"""The table for NCCC Sevens: a grid, with its row of spades and its column of sevens."""

from functools import partial
from typing import Final

import pygame
from pygame import FRect

from sevens_gui.engine.cards import AS_JOKER, FACE, JOKER, RANKS, Card, card_name, rank_sign
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import HAND
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View
from sevens_gui.games.nccc import Nccc
from sevens_gui.games.nccc.grid import OPENER, PENALTY

from ..art.faces import ASPECT, CORNER, suit_shape
from ..art.fonts import Face, font
from ..cards.layer import Spots
from ..cards.motion import Pose, Spot
from ..input.controls import Control
from ..paint.canvas import Canvas
from ..paint.shapes import rounded
from ..theme import Theme
from ..widgets.buttons import Action
from .layout import CallButton, Table, Whereabouts
from .stage import Stage

_ROW_OF_SEVEN: Final = (1, 0, 2, 3)
"""The row that each seven starts, in the order in which they are laid."""
_PITCH: Final = 1.11


class NcccTable(Table[Nccc]):
    SORT = "suit"
    FIGURE = "Total"
    ROUND = "Hand"
    CALL_BUTTONS = {
        "knock": CallButton("Knock!", "K", "You are down to one card: knock"),
        "catch": CallButton("Catch {to:seat}!", "C", "{to:seat} did not knock in time"),
    }

    def show(self, view: View[Nccc]) -> None:
        super().show(view)
        self._scores = view.state.scores()

    def step(self) -> object:
        return self.state.phase

    def move_for(self, card: Card) -> Move:
        return self.move("give" if self.state.phase == "give" else "play", card)

    def _placing_joker(self, index: int) -> bool:
        laying = self.on_turn and self.state.phase == "play"
        return laying and self.hand[index] == JOKER and bool(self.state.joker_places())

    def playable(self, index: int) -> bool | None:
        return self._placing_joker(index) or super().playable(index)

    def pick(self, index: int) -> None:
        if self._placing_joker(index):
            self.chosen = [] if index in self.chosen else [index]
        else:
            super().pick(index)

    def drop(self, card: Whereabouts, target: str) -> None:
        if (
            card[0] == HAND[self.seat]
            and self._placing_joker(card[1])
            and target.startswith("place:")
        ):
            self.attempt(self.move("play", AS_JOKER[target.removeprefix("place:")]))
        else:
            super().drop(card, target)

    def lay_out(self, canvas: Canvas, stage: Stage) -> Spots:
        middle = stage.middle
        width = min(middle.w / (13 * _PITCH), (middle.h - 4) / (4 * (ASPECT + _PITCH - 1)), 76)
        sevens = [card[1] for card in self.state.layout if card[0] == "7"] or [OPENER[1]]
        suits = dict(zip(_ROW_OF_SEVEN, sevens, strict=False))
        offers = self._places_on_offer()
        poses: dict[Card, Pose] = {}
        for row in range(4):
            y = middle.centery + (row - 1.5) * width * (ASPECT + _PITCH - 1)
            for column, rank in enumerate(RANKS):
                pose = Pose(middle.centerx + (column - 6) * width * _PITCH, y, width)
                place = rank + suits[row] if row in suits else ""
                poses[place] = pose
                self.places[f"place:{place}"] = (pose.x, pose.y)
                inviting = place in offers or (
                    rank == "7"
                    and row == _ROW_OF_SEVEN[len(suits) % 4]
                    and not place
                    and self._holds_new_seven(offers)
                )
                self._draw_place(canvas, pose, place, rank == "7" or row == 1, inviting)
                if place in offers:
                    self._offer_place(canvas, pose.rect, place, offers[place])
        return {"layout": [Spot(poses[FACE[card]], 1, simple=True) for card in self.state.layout]}

    @staticmethod
    def _holds_new_seven(offers: dict[Card, Move]) -> bool:
        return any(place[0] == "7" and place != OPENER for place in offers)

    def _places_on_offer(self) -> dict[Card, Move]:
        """With a joker picked up, its places; otherwise those of the cards in hand."""
        if not self.on_turn:
            return {}
        held = self.dragged[0][1] if self.dragged else next(iter(self.chosen), None)
        joker = held is not None and self.hand[held] == JOKER
        plays = (move for move in self.moves() if move.verb == "play")
        return {FACE[move.args[0]]: move for move in plays if (move.args[0][0] == JOKER) == joker}

    def _offer_place(self, canvas: Canvas, rect: FRect, place: Card, move: Move) -> None:
        label = f"The place of {card_name(place)}"
        press = partial(self.attempt, move)
        feel = canvas.control(
            Control(f"place:{place}", rect, label, press, preferred=bool(self.chosen))
        )
        if feel.focused or feel.hovered:
            canvas.focus_ring(rect.inflate(-4, -4), rect.w * CORNER)

    def _draw_place(
        self, canvas: Canvas, pose: Pose, place: Card, control: bool, inviting: bool
    ) -> None:
        hinted = bool(
            self.hinted and self.hinted.verb == "play" and FACE[self.hinted.args[0]] == place
        )
        recipe = (canvas.px(pose.width), place, control, place in self.state.open, inviting)
        canvas.cached(
            ("place", *recipe), partial(_paint_place, canvas.theme, *recipe), (pose.x, pose.y)
        )
        if hinted:
            canvas.panel(pose.rect, canvas.theme.hint, pose.width * CORNER, line=3)

    def tag(self, index: int) -> str:
        return f"Dead: {PENALTY}" if self.hand[index] in self.state.filled else ""

    def instruction(self) -> Text:
        if self.state.phase == "give":
            return Text("Choose a card to give to {to:seat}", to=self.state.receiver)
        if self.chosen:
            return Text("Choose the joker's place. The card that belongs there will be dead")
        moves = self.moves()
        if moves == [self.move("ask")]:
            giver = (self.seat - 1) % self.state.players
            return Text("Nothing to lay: you ask {to:seat} for a card", to=giver)
        if all(move.verb == "play" and move.args[0][0] == JOKER for move in moves):
            return Text("Your turn: only a joker can be laid")
        if len(moves) == 1:
            return Text("Your turn: play {card:card}", card=moves[0].args[0])
        return Text("Your turn: lay a card on the grid")

    def waiting(self) -> Text:
        if self.state.phase == "give":
            return Text(
                "{who:seat} is choosing a card for {to:seat}",
                who=self.state.turn,
                to=self.state.receiver,
            )
        return super().waiting()

    def actions(self) -> list[Action]:
        ask = self.action("Ask", self.move("ask"), "A")
        return [ask, self.scores_action()] if ask.press else [self.scores_action()]

    def seat_note(self, seat: int) -> str:
        return str(Text("{n:points}", n=self.figure(seat)))

    def seat_alert(self, seat: int) -> str:
        safe = len(self.state.hands[seat]) == 1 and seat not in self.state.duties
        return "Last card" if safe and not self.state.over else ""

    def caption(self) -> str:
        return f"Hand {self.state.round + 1} of {self.state.rounds}"

    def figure(self, seat: int) -> int:
        return self._scores[seat]

    def rounds(self) -> tuple[tuple[int, ...], ...]:
        return self.state.sheet

    def standing(self) -> Text:
        scores = self._scores
        lead = min(scores[: self.seat] + scores[self.seat + 1 :]) - scores[self.seat]
        template = (
            "{hand}, you lead by {n}"
            if lead > 0
            else "{hand}, you trail by {n}"
            if lead
            else "{hand}"
        )
        return Text(template, hand=self.caption(), n=abs(lead))

    def describe(self) -> list[Text]:
        lines = []
        for seven in (card for card in self.state.layout if card[0] == "7"):
            ranks = [rank for rank in RANKS if rank + seven[1] in self.state.filled]
            lines.append(
                Text(
                    "{suit:suit} run from the {low:rank} to the {high:rank}",
                    suit=seven[1],
                    low=ranks[0],
                    high=ranks[-1],
                )
            )
        lines += [Text("{card:card} may be laid", card=card) for card in sorted(self.state.open)]
        return lines


def _paint_place(
    theme: Theme, width: int, place: Card, control: bool, is_open: bool, inviting: bool
) -> pygame.Surface:
    size, radius = (width, round(width * ASPECT)), round(width * CORNER) + 1
    picture = rounded(size, radius, theme.control_place if control else theme.well)
    ink = theme.gold if inviting else theme.text if control else theme.quiet
    if inviting or is_open:
        line = max(1, round(width * (0.055 if inviting else 0.02)))
        picture.blit(rounded(size, radius, theme.gold if inviting else theme.quiet, line))
    if place:
        rank = font(Face.SEMIBOLD, round(width * 0.3)).render(rank_sign(place[0]), True, ink)
        picture.blit(rank, rank.get_rect(center=(width / 2, size[1] * 0.37)))
        suit = suit_shape(place[1], round(width * 0.24), ink)
        picture.blit(suit, suit.get_rect(center=(width / 2, size[1] * 0.66)))
    return picture
