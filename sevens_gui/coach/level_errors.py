"""Written by `packaging/training/fit_accuracy.py`."""

from typing import Final

ERROR_RATES: Final = {
    "spike": (1.021, 0.544, 0.452, 0.386, 0.302, 0.19, 0.127, 0.05, 0.035),
    "detonator": (0.981, 0.818, 0.753, 0.683, 0.614, 0.527, 0.445, 0.401, 0.355),
    "stanford": (0.9, 0.409, 0.324, 0.272, 0.209, 0.15, 0.093, 0.044, 0.014),
    "russian": (1.037, 0.686, 0.599, 0.512, 0.431, 0.317, 0.239, 0.149, 0.091),
    "nccc": (0.921, 0.356, 0.315, 0.268, 0.217, 0.165, 0.11, 0.056, 0.026),
}
"""By game, the error rate of random play and then of levels 1 to 8."""

SMALL_TABLES: Final = {
    ("russian", 2): 1.13,
    ("spike", 2): 1.03,
    ("stanford", 1): 1.27,
    ("detonator", 2): 0.99,
}
"""By game and seats, how many times as much the levels err as at the default table."""
