"""How long everything on screen takes, in seconds. The computers' pace is in `match.pacing`."""

from typing import Final

FRAME: Final = 1 / 60
PAINTING: Final = 0.0015
"""A frame that has taken this long leaves new pictures of cards to the next."""
FILLING_IN: Final = 0.002
"""It goes on this much longer with what has no picture at all."""
FILLED_IN: Final = 0.3
"""A new table has all its pictures after so long, on any machine."""
IDLE_WORK: Final = 0.004
"""A pass with nothing to draw starts no more jobs once it has taken this long."""
BUSIEST_PASS: Final = 0.011
"""Work that follows a frame stops this long after the frame began."""
OVERDUE: Final = 0.04
BEFORE_DOZING: Final = 3.0
DOZE: Final = 0.2
"""Once nothing has moved for a while, only input gets a pass of the loop sooner than this."""
LONGEST_STEP: Final = 0.25
"""A longer gap between frames, such as a closed laptop, does not count as time passing."""

FLIGHT: Final = 0.3
SHIFT: Final = 0.13
FLIP: Final = 0.24
HURRIED: Final = 0.1
BETWEEN_CARDS: Final = 0.08
BETWEEN_STEPS: Final = 0.28
LONGEST_STREAM: Final = 0.6
DEAL: Final = 1.1
SWEEP: Final = 0.45

REPEATED_CLICK: Final = 0.5
"""The usual longest gap in a double click."""
RAPID_CLICK: Final = 0.25
WHEEL_GAP: Final = 0.12
TRACKPAD_GAP: Final = 0.4
"""After a gap this long, more scrolling is a new gesture."""
GLIDE_HALF_LIFE: Final = 0.03
RESIZING: Final = 0.5
"""A window's size is remembered once it has stood for this long."""

TIP: Final = 0.35
REMARK: Final = 5.0
EXPLANATION: Final = 6.0
CALM_STEP: Final = 0.25
"""With reduced motion, a timer moves in steps this long."""
HURRIED_MOMENT: Final = 0.2
BURNING: Final = 0.7
SCORING: Final = 0.7
STEALING: Final = 2.0
BUBBLE: Final = 1.5
FLASH: Final = 0.4
BURST: Final = 0.9
CONFETTI: Final = 2.2
BEFORE_SHEET: Final = 1.3
WATCHED_SHEET: Final = 5.0
BEFORE_CURTAIN: Final = 1.1
LESSON_BEAT: Final = 1.0
