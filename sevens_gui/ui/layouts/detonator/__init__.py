"""The layout of Sevens Detonator."""

from .layout import DetonatorLayout

__all__ = ["DetonatorLayout"]
