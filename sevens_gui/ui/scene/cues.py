"""Which sound and which effect mark each event."""

from typing import Final, NamedTuple

from sevens_gui.engine.events import Event, Moved, Told
from sevens_gui.engine.text import Text

from ..theme import FIRE, JOKER_MAGIC, PARTY
from .effects import Effect, banner, bubble, burst, flash, spikes, toll

_SOUNDS: Final = {
    "call": "call",
    "catch": "call",
    "six": "call",
    "steal": "debt",
    "debt": "debt",
    "reverse": "ripple",
    "ripple": "ripple",
    "shuffle": "shuffle",
    "detonation": "detonation",
    "spike": "spike",
    "kill": "kill",
    "point": "point",
}

ON_LANDING: Final = frozenset({"detonation", "spike", "kill"})
"""The cues whose effect waits for the card that caused it to arrive."""


class Mark(NamedTuple):
    effect: Effect
    place: str
    """"seat:2", or a place that the layout names, such as "pile"."""


def sound_for(event: Event) -> str:
    if isinstance(event, Moved):
        if event.source == event.target:
            return "flip"
        return "deal" if event.source == "stock" else "lay"
    return _SOUNDS.get(event.cue, "") if isinstance(event, Told) else ""


def marks_for(told: Told, shout: Text) -> list[Mark]:
    """`shout` is the call that was just made, as the others hear it."""
    slots = told.text.slots
    actor, victim = f"seat:{slots.get('who')}", f"seat:{slots.get('to', slots.get('who'))}"
    count = toll(Text("+{n}", n=slots.get("n")))
    match told.cue:
        case "call" | "catch" | "six" if shout:
            return [Mark(bubble(shout), actor)]
        case "debt":
            return [Mark(count, victim)]
        case "detonation":
            boom = banner(Text("Boom! {n:cards}", n=slots["n"]))
            blast = [Mark(flash(FIRE[1], 340), "pile"), Mark(burst(FIRE, 300), "pile")]
            return [*blast, Mark(boom, "pile")]
        case "spike":
            strike = [Mark(flash(PARTY[1], 320), "pile"), Mark(spikes(), "pile")]
            return [*strike, Mark(banner(Text("Spike!")), "pile")]
        case "reverse":
            return [Mark(bubble(Text("Reverse")), "middle")]
        case "kill":
            place = f"place:{str(slots['card'])[-2:]}"
            return [Mark(burst(JOKER_MAGIC, 110), place), Mark(toll(Text("Dead")), place)]
        case "ripple":
            return [Mark(burst(PARTY[:2], 130), f"line:{slots['line']}")]
        case "point":
            return [Mark(toll(Text("+1"), good=True), actor)]
        case "steal":
            return [Mark(toll(Text("+1"), good=True), actor), Mark(toll(Text("−1")), victim)]
    return []
