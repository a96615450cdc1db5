"""The shape of the board, and its spelling in a record."""

from typing import Final

from sevens_gui.engine.cards import Card
from sevens_gui.engine.errors import Malformed
from sevens_gui.engine.moves import parse_card

GAP: Final = "--"
FACE_DOWN: Final = "~"

CELLS: Final = {
    side: tuple(column + row for row in "123"[:side] for column in "abc"[:side]) for side in (2, 3)
}
"""By the length of a side, the cells in reading order."""
LINES: Final = {
    side: {
        line: tuple(cell for cell in cells if line in cell) for line in "123"[:side] + "abc"[:side]
    }
    for side, cells in CELLS.items()
}


def read_board(text: str, side: int) -> dict[str, tuple[Card, bool]]:
    """For each cell that is not a gap, its card and whether it is face up."""
    words = text.split()
    if len(words) != side * side:
        raise Malformed(
            'The "board" for this many players has {count} cells, not {n}.',
            count=side * side,
            n=len(words),
        )
    return {
        cell: (parse_card(word.removeprefix(FACE_DOWN)), not word.startswith(FACE_DOWN))
        for cell, word in zip(CELLS[side], words, strict=True)
        if word != GAP
    }


def spell_cell(cards: list[Card], face_up: bool) -> str:
    if not cards:
        return GAP
    return cards[0] if face_up else FACE_DOWN + cards[0]
