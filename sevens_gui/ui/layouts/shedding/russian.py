"""The layout of Russian Crazy Sevens. Its big moments are the race, a heavy debt and a catch."""

from typing import Final

from sevens_gui.engine.events import Told
from sevens_gui.engine.state import NOBODY
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.games.russian import PENALTY, Russian
from sevens_gui.ui import timing
from sevens_gui.ui.moments.effects import banner, bubble, burst, toll
from sevens_gui.ui.moments.moment import Moment
from sevens_gui.ui.theme import FIRE, PARTY

from .signs import Sign
from .table import SheddingLayout

_HEAVY_DEBT: Final = 4


class RussianLayout(SheddingLayout[Russian]):
    @property
    def _racing(self) -> bool:
        return self.state.phase == "suit" and self.state.suit_race and not self.state.over

    def headline(self) -> Text:
        return Text("Race for the suit!") if self._racing else BLANK

    def shows_suits(self) -> bool:
        in_race = self._racing and self.playing and self.choices.seat != NOBODY
        return in_race or super().shows_suits()

    def sign(self) -> Sign | None:
        state = self.state
        if state.debt:
            return Sign(self.words(self.choices.summary.debt), debt=state.debt)
        if state.called_suit:
            return Sign(Text("{suit:suit} called", suit=state.called_suit), state.called_suit)
        if state.phase == "skip":
            return Sign(self.words(self.choices.summary.conditions[0]), barred=True)
        return None

    def moments(self, told: Told) -> list[Moment] | None:
        slots = told.text.slots
        match told.cue:
            case "" if self._racing and slots.get("card", "").startswith("7"):
                return [Moment(burst(PARTY[:2], 150), "pile", "race", timing.FLIGHT)]
            case "call" if "suit" in slots and self.state.suit_race:
                won = Text("{who:seat} got in first: {suit:suit}", **slots).with_signs()
                return [Moment(banner(self.words(won)), "headline", "call")]
            case "catch":
                words = self.words(Text("{n:cards} for {to:seat}", n=PENALTY, to=slots["to"]))
                caught = Moment(
                    bubble(self.words(Text("Caught {to:seat}!", **slots))), f"seat:{slots['who']}"
                )
                return [caught, *self._penalty(words, slots["to"])]
            case "debt" if "who" in slots:
                words = Text("The last card! {n} more for {who:seat}", **slots)
                return self._penalty(self.words(words), slots["who"])
            case "debt":
                sparks = burst(FIRE, 30 * min(slots["n"], 7)) if slots["n"] >= _HEAVY_DEBT else None
                owed = Moment(toll(Text("+{n}", n=slots["n"])), f"seat:{slots['to']}")
                return [Moment(sparks, "sign", "debt"), owed]
            case "reverse":
                return self.reversal()
        return None

    def _penalty(self, words: Text, seat: int) -> list[Moment]:
        sparks = Moment(burst(FIRE, 150), f"badge:{seat}")
        return [sparks, Moment(banner(words), "headline", "penalty")]
