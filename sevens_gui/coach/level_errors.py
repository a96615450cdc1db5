"""Written by `packaging/training/fit_accuracy.py`."""

from typing import Final

ERROR_RATES: Final = {
    "spike": (1.933, 1.132, 0.963, 0.799, 0.62, 0.443, 0.27, 0.14, 0.104),
    "detonator": (1.362, 1.129, 1.049, 0.96, 0.857, 0.751, 0.656, 0.56, 0.443),
    "stanford": (0.879, 0.409, 0.335, 0.268, 0.211, 0.151, 0.096, 0.044, 0.013),
    "russian": (1.793, 1.269, 1.106, 0.946, 0.769, 0.594, 0.408, 0.255, 0.158),
    "nccc": (2.575, 1.041, 0.915, 0.78, 0.64, 0.492, 0.345, 0.215, 0.134),
}
"""By game, the error rate of random play and then of levels 1 to 8."""

SMALL_TABLES: Final = {
    ("russian", 2): 1.04,
    ("spike", 2): 0.93,
    ("stanford", 1): 1.27,
    ("detonator", 2): 0.96,
}
"""By game and seats, how many times as much the levels err as at the default table."""
