"""Playing with friends: the window is the shared table, and their hands are on their phones."""
