"""The layout of Stanford Sevens."""

from .layout import StanfordLayout

__all__ = ["StanfordLayout"]
