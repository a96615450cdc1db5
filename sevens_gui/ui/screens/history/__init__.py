"""Past games, statistics and the daily deal."""
