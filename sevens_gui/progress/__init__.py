"""How a person is getting on: ratings, the ladder, the daily streak, and judging past games."""
