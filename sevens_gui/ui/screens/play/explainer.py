"""Explains each special card in one line, the first time that it comes up. Play never waits."""

from collections.abc import Iterable

from sevens_gui.coach.lessons import SpecialCard, special_cards
from sevens_gui.engine.cards import Card
from sevens_gui.engine.events import Moved
from sevens_gui.engine.game import Deal
from sevens_gui.engine.text import BLANK
from sevens_gui.match.updates import Update
from sevens_gui.ui import timing
from sevens_gui.ui.app import App


class Explainer:
    def __init__(self, app: App, deal: Deal, alone: bool) -> None:
        """Unless the player is `alone` at the screen, a line on a held card would give it away."""
        self._app = app
        self._alone = alone
        special, known = special_cards(deal.game.id, deal.players, deal.options), app.settings
        self._unexplained = [card for card in special if card.id not in known.cards_explained]
        self._laid: list[SpecialCard] = []
        """Waiting for their line, in the order in which they were laid."""
        self._held: list[SpecialCard] = []
        """At most one a turn, so that a first hand is not a lecture."""
        self._on_turn = False
        self._in_play = False
        self._left = 0.0
        self.line = BLANK

    def notice(self, update: Update) -> None:
        self._in_play = update.in_play
        if not self._unexplained:
            return
        if update.move and update.move.verb not in ("discard", "give", "stash"):
            moved = (event for event in update.events if isinstance(event, Moved))
            played = (event for event in moved if event.target in ("pile", "layout", "out"))
            laid = self._among(card for event in played for card in event.cards)
            self._laid += [card for card in laid if card not in self._laid]
        if not update.on_turn:
            self._held = []
        elif self._alone and not self._on_turn:
            hand = update.view.hand
            usable = {card for move in update.view.state.moves() for card in move.args}
            self._held = (self._among(usable & set(hand)) or self._among(hand))[:1]
        self._on_turn = update.on_turn

    def advance(self, seconds: float) -> None:
        self._left -= seconds
        if self._left > 0:
            return
        waiting = (card for card in (*self._laid, *self._held) if card in self._unexplained)
        card = next(waiting, None) if self._in_play else None
        if card or self.line:
            self.line = card.line if card else BLANK
            self._app.stale = True
        if card:
            self._unexplained.remove(card)
            self._left = timing.EXPLANATION
            self._app.say(card.line)
            explained = (*self._app.settings.cards_explained, card.id)
            self._app.change_settings(cards_explained=explained)

    def _among(self, cards: Iterable[Card]) -> list[SpecialCard]:
        seen = set(cards)
        return [special for special in self._unexplained if any(map(special.covers, seen))]
