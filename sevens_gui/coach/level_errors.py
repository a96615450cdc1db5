"""Written by `packaging/training/fit_accuracy.py`."""

from typing import Final

ERROR_RATES: Final = {
    "spike": (1.0, 0.4, 0.35, 0.3, 0.25, 0.2, 0.15, 0.1, 0.05),
    "detonator": (1.0, 0.4, 0.35, 0.3, 0.25, 0.2, 0.15, 0.1, 0.05),
    "stanford": (1.0, 0.4, 0.35, 0.3, 0.25, 0.2, 0.15, 0.1, 0.05),
    "russian": (1.0, 0.4, 0.35, 0.3, 0.25, 0.2, 0.15, 0.1, 0.05),
    "nccc": (1.0, 0.4, 0.35, 0.3, 0.25, 0.2, 0.15, 0.1, 0.05),
}
"""By game, the error rate of random play and then of levels 1 to 8."""
