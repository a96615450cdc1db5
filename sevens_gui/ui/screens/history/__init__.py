"""Past games, progress, statistics and the daily deal."""
