"""Written by `packaging/training/fit_accuracy.py`."""

from typing import Final

ERROR_RATES: Final = {
    "spike": (1.002, 0.442, 0.367, 0.348, 0.239, 0.158, 0.074, 0.024, 0.019),
    "detonator": (0.997, 0.569, 0.521, 0.516, 0.417, 0.235, 0.216, 0.136, 0.131),
    "stanford": (0.965, 0.373, 0.35, 0.345, 0.206, 0.124, 0.118, 0.025, 0.02),
    "russian": (0.95, 0.65, 0.557, 0.474, 0.395, 0.258, 0.185, 0.084, 0.061),
    "nccc": (0.984, 0.818, 0.748, 0.674, 0.612, 0.476, 0.413, 0.33, 0.299),
}
"""By game, the error rate of random play and then of levels 1 to 8."""

SMALL_TABLES: Final = {
    ("russian", 2): 1.2,
}
"""By game and seats, how many times as much the levels err as at the default table."""
