"""Fonts, card faces and portraits, drawn from the assets at any size."""
