"""The choices of Stanford Sevens. A set is picked from the hand and the board, in any order."""

from collections.abc import Iterator

from sevens_gui.engine.cards import HIDDEN, Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import BLANK, Text, verbatim
from sevens_gui.games.stanford import Stanford
from sevens_gui.games.stanford.sets import values_for
from sevens_gui.games.stanford.state import HAND_LIMIT
from sevens_gui.match.story import LastPlay

from .base import Choices, name_of
from .picks import Chosen, Pick, Result, RunningSum, SeatFigure, Summary


class StanfordChoices(Choices[Stanford]):
    def _list_picks(self) -> Iterator[Pick]:
        for card_id, card in self.hand.items():
            result = self._with(card_id, card) if self._choosing else self._check("discard", card)
            yield self._card(card_id, result, asked=False)
        for cell, cards in self.state.cells.items():
            yield from (self._cell(cell, card) for card in cards)
        for move in (move for move in self.moves if move.verb == "invert"):
            line = move.args[0]
            row, column = Text("Invert row {n}", n=line), Text("Invert column {n}", n=line)
            yield Pick(f"line:{line}", row if line.isdigit() else column, move, wanted=True)
        yield from self._stock()
        yield from self._seats("steal")
        if self.on_turn and self.state.phase == "bonus":
            yield self._button(Text("No bonus"), "pass", "P")
        elif self.on_turn and self.state.phase == "draw":
            yield self._button(Text("Draw"), "draw", "D")
        elif self.on_turn:
            yield from self._set_buttons()

    @property
    def _choosing(self) -> bool:
        return self.on_turn and self.state.phase in ("choose", "score")

    def _set(self) -> list[Card]:
        """Those from the hand, and then those from the board."""
        return [self.chosen[each] for each in sorted(self.chosen, key=lambda i: i not in self.hand)]

    def _with(self, pick_id: str, card: Card) -> Chosen:
        """A card joins the set or leaves it. One that is face down is only ever chosen alone."""
        rest = {other: its for other, its in self.chosen.items() if its not in (card, HIDDEN)}
        return rest if pick_id in self.chosen else rest | {pick_id: card}

    def _cell(self, cell: str, card: Card) -> Pick:
        cell_id = f"cell:{cell}"
        result: Result = self._check("stash" if self._choosing else "flip", cell)
        if self._choosing and card != HIDDEN:
            result = self._with(cell_id, card)
        elif self._choosing and isinstance(result, Move):
            result = self._toggled(cell_id, card)
        name = Text("{cell}, {card}", cell=cell, card=name_of(card))
        wanted = not isinstance(result, Text)
        return Pick(cell_id, name, result, card, wanted, chosen=cell_id in self.chosen)

    def _set_buttons(self) -> Iterator[Pick]:
        end = self._button(Text("End turn"), "end", "E")
        score: Result = end.refusal or Text("First pick the cards of a set")
        stash: Result = end.refusal or Text("First pick one card on the board")
        if self.chosen:
            score = self._check("score", *self._set())
        if len(self.chosen) == 1 and (only := next(iter(self.chosen))) not in self.hand:
            stash = self._check("stash", only.removeprefix("cell:"))
        scores = isinstance(score, Move)
        yield Pick("do:score", Text("Score"), score, wanted=scores, key="Enter")
        stashes = isinstance(stash, Move) and not scores
        yield Pick("do:stash", Text("Stash"), stash, wanted=stashes, key="S")
        yield end

    def running_sum(self) -> RunningSum:
        cards, base = self._set(), self.state.base
        if not cards or HIDDEN in cards:
            goals = Text("{a}, {b}, {c}…", a=base, b=2 * base, c=3 * base)
            return RunningSum(goals, Text("Cards that add up to one of these score a point"))
        values = values_for(cards, base)
        total, terms = sum(values), " + ".join(map(str, values))
        headline = verbatim(f"{terms} = {total}" if len(values) > 1 else total)
        if short := -total % base:
            return RunningSum(headline, Text("{n} more makes {goal}", n=short, goal=total + short))
        if isinstance(reason := self._check("score", *cards), Text):
            return RunningSum(headline, reason)
        if total == base:
            return RunningSum(headline, Text("Exactly the base: a point and a bonus"), True)
        return RunningSum(headline, Text("A multiple of {base}: a point", base=base), True)

    def words_for_play(self, play: LastPlay) -> Text:
        if play.sets:
            return Text("{n:scored|scored # sets}", n=play.sets)
        if play.verb == "discard":
            return Text("discarded")
        ended = {"stash": Text("stashed"), "end": Text("no set"), "flip": Text("flipped")}
        return ended.get(play.verb, Text("drew"))

    def instruction(self) -> Text:
        state = self.state
        match state.phase:
            case "draw":
                return Text("Your turn: you draw a card")
            case "flip":
                return Text("Flip one card on the board")
            case "choose":
                return Text("Score a multiple of {base}, or stash a board card", base=state.base)
            case "score" if len(self.moves) > 1:
                return Text("Score again, or end your turn")
            case "score":
                return Text("Nothing more to score")
            case "bonus" if any(move.verb == "steal" for move in self.moves):
                return Text("Bonus: steal a point from a rival, or invert a row or column")
            case "bonus":
                return Text("Bonus: choose a row or column to invert")
            case "discard":
                return Text("Discard down to {n} cards", n=HAND_LIMIT)

    def _summarise(self) -> Summary:
        state, scores = self.state, self.state.scores()
        board = {cell: cards[0] if cards else "" for cell, cards in state.cells.items()}
        rows = [cells for line, cells in state.lines.items() if line.isdigit()]
        cells = [
            Text("{cell} is {card:card}", cell=cell, card=card)
            if card
            else Text("{cell} is empty", cell=cell)
            for cell, card in board.items()
        ]
        stock, rounds, footnote = len(state.stock), len(state.bases), BLANK
        caption = Text("Base {n}, round {i} of {all}", n=state.base, i=state.round + 1, all=rounds)
        if state.players == 1 and state.over:
            footnote = Text(
                "{n:points}, less one each for {left:cards} not scored",
                n=scores[0] + state.unscored,
                left=state.unscored,
            )
        base = Text("The base is {n}", n=state.base)
        return Summary(
            scores,
            Text("You have {n:points}, with {left} to draw", n=scores[self.seat], left=stock),
            middle=[{f"cell:{cell}": board[cell] for cell in row} for row in rows],
            lines=[base, *cells, Text("The stock has {n:cards}", n=stock)],
            caption=caption if rounds > 1 else Text("Base {n}", n=state.base),
            notes={seat: Text("{n:cards}", n=len(hand)) for seat, hand in enumerate(state.hands)},
            tallies=[SeatFigure(score, Text("{n:point|points}", n=score)) for score in scores],
            figure_name=Text("Points"),
            highest_wins=True,
            rounds=state.sheet if rounds > 1 else (),
            round_over=Text("Round {n} is over", n=len(state.sheet)),
            footnote=footnote,
            why_won=self._why_won(scores),
        )

    def _why_won(self, scores: list[int]) -> Text:
        if not self.state.over or self.state.players == 1:
            return BLANK
        second, best = sorted(scores)[-2:]
        if best == second:
            return Text("The stock ran out with the lead shared, on {n:points}", n=best)
        return Text("The most points when the stock ran out: {n}, against {m}", n=best, m=second)
