"""The computers' seeds. They are apart from the computers, which the start does not load."""

from sevens_gui.engine.shuffle import substream


def decision_seed(game_seed: int, seat: int, moves_so_far: int) -> int:
    """A seed for one decision, from which the deal cannot be worked out."""
    return substream(game_seed, "bot", seat, moves_so_far)
