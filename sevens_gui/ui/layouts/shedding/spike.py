"""The layout of Spike. Its big moments are the winning six, a six slipped in and a reversal."""

from sevens_gui.engine.events import Told
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.games.spike import Spike
from sevens_gui.ui import timing
from sevens_gui.ui.moments.effects import banner, bubble, burst, flash, spikes, toll
from sevens_gui.ui.moments.moment import Moment
from sevens_gui.ui.theme import PARTY

from .signs import Sign
from .table import SheddingLayout


class SpikeLayout(SheddingLayout[Spike]):
    def headline(self) -> Text:
        return Text("Name the suit") if self.shows_suits() else BLANK

    def sign(self) -> Sign | None:
        state = self.state
        if state.debt:
            return Sign(self.words(self.choices.summary.debt), debt=state.debt)
        if suit := state.called_suit or state.barred_suit:
            return Sign(self.choices.summary.conditions[0], suit, barred=not state.called_suit)
        return None

    def notes(self) -> list[Text]:
        on_sign = bool(self.state.called_suit or self.state.barred_suit)
        return [self.words(note.with_signs()) for note in self.choices.summary.conditions[on_sign:]]

    def moments(self, told: Told) -> list[Moment] | None:
        state, landing = self.state, timing.FLIGHT
        match told.cue:
            case "spike":
                return [
                    Moment(flash(PARTY[1], 320), "pile", "spike", landing),
                    Moment(spikes(), "pile", delay=landing),
                    Moment(banner(Text("Spike!")), "headline", delay=landing),
                ]
            case "six":
                shout = Moment(bubble(Text("Six!")), f"seat:{told.text.slots['who']}", "slip")
                return [shout, Moment(burst(PARTY[1::2], 170), "pile", delay=landing)]
            case "reverse":
                return [*self.reversal(), Moment(banner(Text("Reverse")), "headline")]
            case "" if state.debt and told is self.update.events[-1]:
                return [Moment(toll(Text("+{n}", n=state.debt)), f"seat:{state.turn}", "debt")]
            case "debt":  # It was marked when it fell due.
                return []
        return None
