"""Written by `packaging/training/fit_accuracy.py`."""

from typing import Final

ERROR_RATES: Final = {
    "spike": (1.002, 0.442, 0.367, 0.348, 0.239, 0.158, 0.074, 0.024, 0.019),
    "detonator": (0.997, 0.569, 0.521, 0.516, 0.417, 0.235, 0.216, 0.136, 0.131),
    "stanford": (0.965, 0.373, 0.35, 0.345, 0.206, 0.124, 0.118, 0.025, 0.02),
    "russian": (0.993, 0.668, 0.631, 0.541, 0.478, 0.281, 0.216, 0.127, 0.019),
    "nccc": (0.992, 0.757, 0.709, 0.517, 0.397, 0.263, 0.109, 0.01, 0.005),
}
"""By game, the error rate of random play and then of levels 1 to 8."""

SMALL_TABLES: Final = {
    ("russian", 2): 1.17,
}
