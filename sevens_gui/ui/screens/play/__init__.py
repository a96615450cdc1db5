"""Playing a game or a lesson."""
