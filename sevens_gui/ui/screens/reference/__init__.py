"""What a player looks up: the rules, the keys and the licences."""
