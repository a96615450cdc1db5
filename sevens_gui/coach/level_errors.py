"""Written by `packaging/training/fit_accuracy.py`."""

from typing import Final

ERROR_RATES: Final = {
    "spike": (1.021, 0.52, 0.418, 0.357, 0.307, 0.19, 0.127, 0.051, 0.024),
    "detonator": (0.947, 0.925, 0.84, 0.789, 0.664, 0.557, 0.497, 0.373, 0.352),
    "stanford": (0.914, 0.41, 0.328, 0.293, 0.209, 0.171, 0.108, 0.049, 0.025),
    "russian": (0.95, 0.653, 0.559, 0.47, 0.383, 0.267, 0.183, 0.086, 0.061),
    "nccc": (0.984, 0.825, 0.748, 0.669, 0.597, 0.487, 0.414, 0.331, 0.299),
}
"""By game, the error rate of random play and then of levels 1 to 8."""

SMALL_TABLES: Final = {
    ("russian", 2): 1.2,
    ("spike", 2): 1.03,
    ("stanford", 1): 1.1,
    ("detonator", 2): 0.97,
}
"""By game and seats, how many times as much the levels err as at the default table."""
