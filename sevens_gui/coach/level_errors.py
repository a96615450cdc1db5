"""Written by `packaging/training/fit_accuracy.py`."""

from typing import Final

ERROR_RATES: Final = {
    "spike": (1.02, 0.547, 0.455, 0.393, 0.305, 0.193, 0.133, 0.053, 0.041),
    "detonator": (0.978, 0.834, 0.777, 0.708, 0.632, 0.552, 0.478, 0.426, 0.357),
    "stanford": (0.916, 0.431, 0.348, 0.297, 0.222, 0.163, 0.104, 0.048, 0.018),
    "russian": (1.0, 0.643, 0.549, 0.471, 0.385, 0.27, 0.192, 0.099, 0.063),
    "nccc": (0.984, 0.825, 0.748, 0.669, 0.597, 0.487, 0.414, 0.331, 0.299),
}
"""By game, the error rate of random play and then of levels 1 to 8."""

SMALL_TABLES: Final = {
    ("russian", 2): 1.17,
    ("spike", 2): 1.05,
    ("stanford", 1): 1.22,
    ("detonator", 2): 1.0,
}
"""By game and seats, how many times as much the levels err as at the default table."""
