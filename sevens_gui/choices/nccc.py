"""The choices of NCCC Sevens. A card or its place may be picked, and a joker takes both."""

from collections.abc import Iterator

from sevens_gui.engine.cards import DECK, FACE, JOKER, RANKS
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import NOBODY
from sevens_gui.engine.text import BLANK, Text, dotted
from sevens_gui.games.nccc import Nccc
from sevens_gui.games.nccc.grid import PENALTY
from sevens_gui.match.story import LastPlay

from .base import Choices
from .picks import CallWords, Pick, Result, Summary


class NcccChoices(Choices[Nccc]):
    SORT = "suit"

    def _list_picks(self) -> Iterator[Pick]:
        plays = [move for move in self.moves if move.verb == "play"]
        jokers = [move for move in plays if move.args[0][0] == JOKER]
        for card_id, card in self.hand.items():
            result: Result = self._check("give" if self.state.phase == "give" else "play", card)
            if card == JOKER and jokers:
                result = self._toggled(card_id, card)
            pick = self._card(card_id, result)
            if card in self.state.filled:
                name = Text("{card}, dead", card=pick.name)
                pick = pick._replace(name=name, tag=Text("dead {n}", n=PENALTY))
            yield pick
        # Unless the joker has been picked, a place takes its own card if that is in hand.
        own = [] if self.chosen else [move for move in plays if move not in jokers]
        for place, move in {FACE[move.args[0]]: move for move in (*jokers, *own)}.items():
            name = Text("Lay {card:card}", card=move.args[0])
            yield Pick(f"place:{place}", name, move, place, wanted=bool(self.chosen))
        if not (ask := self._button(Text("Ask"), "ask", "A")).refusal:
            yield ask
        yield from self._calls("knock", "catch")

    def words_for(self, call: Move) -> CallWords:
        if call.verb == "knock":
            knock = Text("Knock!")
            return CallWords(knock, "K", Text("You are down to one card: knock"), knock)
        to = int(call.args[0])
        prompt = Text("{to:seat} did not knock in time", to=to)
        shout = Text("Caught {to:seat}!", to=to)
        return CallWords(Text("Catch {to:seat}!", to=to), "C", prompt, shout)

    def words_for_play(self, play: LastPlay) -> Text:
        if play.verb in ("ask", "give"):
            return Text("asked") if play.verb == "ask" else Text("gave a card")
        return Text("laid")

    def instruction(self) -> Text:
        state, moves = self.state, self.moves
        if state.phase == "give":
            return Text("Choose a card to give to {to:seat}", to=state.receiver)
        if self.chosen:
            return Text("Choose the joker's place. The card that belongs there will be dead")
        if moves == [Move(self.seat, "ask")]:
            giver = (self.seat - 1) % state.players
            return Text("Nothing to lay: you ask {to:seat} for a card", to=giver)
        if all(move.verb == "play" and move.args[0][0] == JOKER for move in moves):
            return Text("Your turn: only a joker can be laid")
        if len(moves) == 1:
            return Text("Your turn: play {card:card}", card=moves[0].args[0])
        return Text("Your turn: lay a card on the grid")

    def _waiting(self) -> Text:
        if self.state.phase == "give":
            who, to = self.state.turn, self.state.receiver
            return Text("{who:seat} is choosing a card for {to:seat}", who=who, to=to)
        return super()._waiting()

    def _summarise(self) -> Summary:
        state, scores = self.state, self.state.scores()
        standing = caption = Text("Hand {n} of {all}", n=state.round + 1, all=state.rounds)
        best_rival = min(score for seat, score in enumerate(scores) if seat != self.seat)
        if (lead := best_rival - scores[self.seat]) > 0:
            standing = Text("{hand}, you lead by {n}", hand=caption, n=lead)
        elif lead:
            standing = Text("{hand}, you trail by {n}", hand=caption, n=-lead)
        places = [card for card in DECK if card in state.open]
        runs = [self._run(card[1]) for card in state.layout if card[0] == "7"]
        on_one = [seat for seat, hand in enumerate(state.hands) if len(hand) == 1]
        knocked = [] if state.over else [seat for seat in on_one if seat not in state.duties]
        asking, cost = self._asking(), BLANK
        if self.hand:
            points = sum(map(state.cost, self.hand.values()))
            cost = Text("Your hand costs {n:points} now", n=points)
        openings = (Text("{card:card} may be laid", card=card) for card in places)
        return Summary(
            scores,
            standing,
            middle=[{f"place:{card}": card for card in places}],
            middle_name=Text("Open places"),
            lines=[*runs, *openings, asking, *[cost] * bool(cost)],
            conditions=[asking],
            caption=caption,
            notes={seat: Text("{n:points}", n=score) for seat, score in enumerate(scores)},
            alerts=dict.fromkeys(knocked, Text("Last card")),
            tags=self._tags(),
            detail=cost,
            why_won=self._why_won(scores),
            figure_name=Text("Total"),
            rounds=state.sheet,
            round_name=Text("Hand"),
            round_over=Text("Hand {n} is over", n=len(state.sheet)),
        )

    def _asking(self) -> Text:
        state, seat = self.state, self.seat
        if state.phase == "give":
            return Text(
                "A card passes from {who:seat} to {to:seat}", who=state.turn, to=state.receiver
            )
        if seat == NOBODY:
            return Text("A player with nothing to lay asks the one who plays before them")
        right, left = (seat - 1) % state.players, (seat + 1) % state.players
        return Text("You ask {right:seat}, and {left:seat} asks you", right=right, left=left)

    def _tags(self) -> dict[int, Text]:
        """Who asks whom: the pair who are at it, or else the seat's own neighbours."""
        state, tags = self.state, {}
        if state.phase == "give":
            tags[state.turn] = Text("giving")
            asked = state.receiver == (state.turn + 1) % state.players
            tags[state.receiver] = Text("asking") if asked else Text("caught")
            return tags
        if self.seat != NOBODY:
            tags[(self.seat - 1) % state.players] = Text("gives to you")
            tags[(self.seat + 1) % state.players] = Text("asks you")
        return tags | {state.dealer: dotted(Text("Dealer"), tags.get(state.dealer, BLANK))}

    def _why_won(self, scores: list[int]) -> Text:
        if not self.state.over:
            return BLANK
        best, second = sorted(scores)[:2]
        if best == second:
            return Text("The lowest total wins, and {n:points} was shared", n=best)
        return Text("The lowest total wins: {n:points}, against {second}", n=best, second=second)

    def _run(self, suit: str) -> Text:
        ranks = [rank for rank in RANKS if rank + suit in self.state.filled]
        return Text(
            "{suit:suit} run from the {low:rank} to the {high:rank}",
            suit=suit,
            low=ranks[0],
            high=ranks[-1],
        )
