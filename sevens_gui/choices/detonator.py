"""The choices of Sevens Detonator."""

from collections.abc import Iterator

from sevens_gui.engine.cards import Card
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.games.detonator import LIVE_PILE, Detonator
from sevens_gui.match.story import LastPlay

from .base import Choices
from .picks import Pick, SeatFigure, Summary


class DetonatorChoices(Choices[Detonator]):
    RANK_ORDER = "23456789TJQKA"

    def _list_picks(self) -> Iterator[Pick]:
        for card_id, card in self.hand.items():
            pick = self._card(card_id, self._check("play", card), self.state.phase != "target")
            if pick.wanted and self._blows(card):
                tag, spoken = self._where_it_sends(card)
                name = Text("{card}, {effect}", card=pick.name, effect=spoken)
                pick = pick._replace(name=name, tag=tag, tone="fire")
            yield pick
        yield from self._stock()
        yield from self._seats("target")
        yield self._button(Text("Draw"), "draw", "D")

    def _blows(self, card: Card) -> bool:
        """A last card wins before the pile can go anywhere."""
        return self.state.detonates(card) and self.state.cards_to_shed()[self.seat] > 1

    def _where_it_sends(self, card: Card) -> tuple[Text, Text]:
        """As a tag, and in words."""
        state, n = self.state, len(self.state.pile)
        if state.fuse_burnt:
            return Text("{n} → out", n=n), Text("blows {n:cards} out of the game", n=n)
        if state.is_aimed(card) and state.players > 2:
            return Text("{n} → anyone", n=n), Text("sends {n:cards} to anyone", n=n)
        to = (self.seat - 1) % state.players
        tag = Text("{n} → {to:seat}", n=n, to=to)
        return tag, Text("sends {n:cards} to {to:seat}", n=n, to=to)

    def instruction(self) -> Text:
        state, top = self.state, self.state.pile[-1][0]
        if state.phase == "target":
            return Text("Choose who gets the {n:cards}", n=len(state.pile) - 1)
        if state.phase == "lowest":
            return Text("Now play your lowest card")
        if any(move.verb == "draw" for move in self.moves):
            if len(self.moves) == 1:
                return Text("Nothing higher: you draw")
            return Text("Nothing higher: detonate, or draw")
        if any(state.detonates(move.args[0]) for move in self.moves):
            return Text("Your turn: beat the {rank:rank}, or detonate", rank=top)
        return Text("Your turn: beat the {rank:rank}", rank=top)

    def _waiting(self) -> Text:
        if self.state.decided:
            return Text("The game is decided, and the table plays out the rest")
        if self.state.phase == "target":
            who, n = self.state.turn, len(self.state.pile) - 1
            return Text("{who:seat} is choosing who gets the {n:cards}", who=who, n=n)
        return super()._waiting()

    def words_for_play(self, play: LastPlay) -> Text:
        """What `drawn` counts is cards for the hand, and here a draw goes to the backup."""
        if play.blown:
            return Text("blew up {n:cards}", n=play.blown)
        return Text("drew") if play.verb == "draw" else super().words_for_play(play)

    def _summarise(self) -> Summary:
        state = self.state
        left, pile, countdown = state.cards_to_shed(), self._pile(), self._countdown()
        top = Text("The top of the pile is {card:card}", card=state.pile[-1])
        lines = [top, pile, Text("The stock has {n:cards}", n=len(state.stock))]
        return Summary(
            left,
            Text("You have {n:cards} to get rid of", n=left[self.seat]),
            middle=[{"pile": state.pile[-1]}],
            lines=[*lines, countdown] if countdown else lines,
            conditions=[pile],
            countdown=countdown,
            notes={
                seat: Text("{n} in backup", n=len(cards)) if cards else Text("No backup")
                for seat, cards in enumerate(state.backups)
            },
            tallies=[SeatFigure(count, Text("to shed")) for count in left],
            why_won=self._why_won(left),
        )

    def _pile(self) -> Text:
        n = len(self.state.pile)
        if n < LIVE_PILE:
            return Text("{n:cards}: {more} more, and the pile is live", n=n, more=LIVE_PILE - n)
        if self.state.fuse_burnt:
            return Text("{n:cards}: live. A seven blows them away", n=n)
        return Text("{n:cards}: live. A seven sends them anywhere", n=n)

    def _countdown(self) -> Text:
        state = self.state
        if state.decided:
            return Text("Nothing can stop {who:seat} now", who=state.certain_winner())
        if state.fuse_burnt:
            return Text("The fuse is out: detonated piles leave the game")
        left = state.fuse - state.detonations
        return Text("{n:# blast|# blasts} left on the fuse", n=left) if state.fuse else BLANK

    def _why_won(self, left: list[int]) -> Text:
        if 0 not in left:
            return BLANK
        n, rival = sorted((count, seat) for seat, count in enumerate(left))[1]
        return Text(
            "{who:seat} shed every card first, while {to:seat} still had {n}",
            who=left.index(0),
            to=rival,
            n=n,
        )
