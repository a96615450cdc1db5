"""Learning a game: the offer of its first lesson, its chapters, and a lesson on the table."""
