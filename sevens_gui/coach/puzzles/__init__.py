"""Positions from real play in which one move is clearly best."""
