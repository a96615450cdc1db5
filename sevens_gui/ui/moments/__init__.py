"""A game's big moments, in motion and sound."""
