"""Written by `packaging/training/fit_accuracy.py`."""

from typing import Final

ERROR_RATES: Final = {
    "spike": (1.021, 0.528, 0.4, 0.356, 0.333, 0.175, 0.127, 0.051, 0.024),
    "detonator": (0.947, 0.911, 0.833, 0.823, 0.664, 0.543, 0.514, 0.358, 0.352),
    "stanford": (0.914, 0.42, 0.315, 0.304, 0.193, 0.177, 0.11, 0.05, 0.025),
    "russian": (0.95, 0.65, 0.557, 0.474, 0.395, 0.258, 0.185, 0.084, 0.061),
    "nccc": (0.984, 0.818, 0.748, 0.674, 0.612, 0.476, 0.413, 0.33, 0.299),
}
"""By game, the error rate of random play and then of levels 1 to 8."""

SMALL_TABLES: Final = {
    ("russian", 2): 1.2,
    ("spike", 2): 1.03,
    ("stanford", 1): 1.1,
    ("detonator", 2): 0.97,
}
"""By game and seats, how many times as much the levels err as at the default table."""
