"""The layout of NCCC Sevens."""

from .layout import NcccLayout

__all__ = ["NcccLayout"]
