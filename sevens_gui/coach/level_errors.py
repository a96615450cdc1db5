"""Written by `packaging/training/fit_accuracy.py`."""

from typing import Final

ERROR_RATES: Final = {
    "spike": (1.032, 0.592, 0.585, 0.58, 0.443, 0.249, 0.191, 0.102, 0.057),
    "detonator": (0.997, 0.569, 0.521, 0.516, 0.417, 0.235, 0.216, 0.136, 0.131),
    "stanford": (0.978, 0.383, 0.35, 0.345, 0.26, 0.129, 0.107, 0.049, 0.021),
    "russian": (0.997, 0.454, 0.362, 0.357, 0.278, 0.192, 0.173, 0.074, 0.022),
    "nccc": (0.974, 0.386, 0.311, 0.277, 0.206, 0.133, 0.128, 0.046, 0.016),
}
"""By game, the error rate of random play and then of levels 1 to 8."""
