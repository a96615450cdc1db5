"""What each move is worth to the coach: the judge's values, checked and filled in."""
