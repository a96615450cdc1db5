"""A game or a match being played: its seats, its records, undo and the timing of calls."""
