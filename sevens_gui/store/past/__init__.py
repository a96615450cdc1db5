"""Past games: their records, the journal and the index, and what is counted from them."""
