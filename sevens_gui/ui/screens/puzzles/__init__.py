"""The puzzles: the page to choose from, and the table to solve them at."""
