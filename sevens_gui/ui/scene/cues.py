"""Which sound and which effect mark each event."""

from typing import Final

from sevens_gui.engine.events import Event, Moved, Told
from sevens_gui.engine.text import Text

from ..moments.effects import banner, bubble, flash, spikes, toll
from ..moments.moment import Moment
from ..theme import PARTY

_SOUNDS: Final = {
    "call": "call",
    "catch": "call",
    "six": "call",
    "debt": "debt",
    "reverse": "ripple",
    "shuffle": "shuffle",
    "spike": "spike",
}

ON_LANDING: Final = frozenset({"spike"})
"""The cues whose effect waits for the card that caused it to arrive."""


def sound_for(event: Event) -> str:
    if isinstance(event, Moved):
        if event.source == event.target:
            return "flip"
        return "deal" if event.source == "stock" else "lay"
    return _SOUNDS.get(event.cue, "") if isinstance(event, Told) else ""


def moments_for(told: Told, shout: Text) -> list[Moment]:
    """`shout` is the call that was just made, as the others hear it."""
    slots = told.text.slots
    actor, victim = f"seat:{slots.get('who')}", f"seat:{slots.get('to', slots.get('who'))}"
    count = toll(Text("+{n}", n=slots.get("n")))
    match told.cue:
        case "call" | "catch" | "six" if shout:
            return [Moment(bubble(shout), actor)]
        case "debt":
            return [Moment(count, victim)]
        case "spike":
            strike = [Moment(flash(PARTY[1], 320), "pile"), Moment(spikes(), "pile")]
            return [*strike, Moment(banner(Text("Spike!")), "pile")]
        case "reverse":
            return [Moment(bubble(Text("Reverse")), "middle")]
    return []
