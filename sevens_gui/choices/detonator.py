"""The choices of Sevens Detonator."""

from collections.abc import Iterator

from sevens_gui.engine.text import BLANK, Text
from sevens_gui.games.detonator import LIVE_PILE, Detonator

from .base import Choices
from .picks import Pick, Summary


class DetonatorChoices(Choices[Detonator]):
    RANK_ORDER = "23456789TJQKA"

    def _list_picks(self) -> Iterator[Pick]:
        for card_id, card in self.hand.items():
            yield self._card(card_id, self._check("play", card), self.state.phase != "target")
        yield from self._stock()
        yield from self._seats("target")
        yield self._button(Text("Draw"), "draw", "D")

    def instruction(self) -> Text:
        state = self.state
        if state.phase == "target":
            return Text("Choose who gets the {n:cards}", n=len(state.pile) - 1)
        if state.phase == "lowest":
            return Text("Now play your lowest card")
        if all(move.verb != "draw" for move in self.moves):
            return Text("Your turn: beat {card:card}", card=state.pile[-1])
        if len(self.moves) == 1:
            return Text("Nothing higher: you draw")
        return Text("Nothing higher: detonate, or draw")

    def _summarise(self) -> Summary:
        state = self.state
        backups = [len(backup) for backup in state.backups]
        left = [len(hand) + backup for hand, backup in zip(state.hands, backups, strict=True)]
        pile = Text("{n:cards}: a seven needs {live}", n=len(state.pile), live=LIVE_PILE)
        if len(state.pile) >= LIVE_PILE:
            pile = Text("{n:cards}: a seven detonates", n=len(state.pile))
        fuse = Text("Fuse: {n} of {all} detonations", n=state.detonations, all=state.fuse)
        if state.fuse_burnt:
            fuse = Text("The fuse has burnt out: detonated piles leave the game")
        top = Text("The top of the pile is {card:card}", card=state.pile[-1])
        lines = [top, pile, Text("The stock has {n:cards}", n=len(state.stock))]
        return Summary(
            left,
            Text("You have {n:cards} to get rid of", n=left[self.seat]),
            middle=[{"pile": state.pile[-1]}],
            lines=[*lines, fuse] if state.fuse else lines,
            conditions=[pile],
            countdown=fuse if state.fuse else BLANK,
            notes={seat: Text("Backup: {n}", n=count) for seat, count in enumerate(backups)},
        )
