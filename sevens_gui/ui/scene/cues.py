"""The sounds and effects that every game shares. Its own big moments are in its layout."""

from sevens_gui.engine.events import Moved, Told
from sevens_gui.engine.text import Text

from ..moments.effects import bubble
from ..moments.moment import Moment


def sound_for(moved: Moved) -> str:
    if moved.source == moved.target:
        return "flip"
    return "deal" if moved.source == "stock" else "lay"


def moments_for(told: Told, shout: Text) -> list[Moment]:
    """`shout` is the call that was just made, as the others hear it."""
    if told.cue in ("call", "catch"):
        return [Moment(bubble(shout) if shout else None, f"seat:{told.text.slots['who']}", "call")]
    return [Moment(sound="shuffle")] if told.cue == "shuffle" else []
