"""The order in which a player keeps their hand."""

from collections.abc import Collection, Sequence
from typing import NamedTuple


class HandOrder(NamedTuple):
    """With no `by` and no `ids`, the hand is sorted as the settings say."""

    by: str = ""
    """"suit" or "rank", once the player has asked for one."""
    ids: tuple[str, ...] = ()
    """As arranged. Cards that have left stay listed, so that an undo puts them back in place."""
    round: int = 0
    """An arrangement lasts for one deal."""

    def in_round(self, number: int) -> "HandOrder":
        return self if number == self.round else HandOrder(self.by, (), number)

    def arrange(self, held: Sequence[str]) -> list[str]:
        """Cards that came after the arrangement go on the right, in the order given."""
        places = {card_id: place for place, card_id in enumerate(self.ids)}
        return sorted(held, key=lambda card_id: places.get(card_id, len(places)))

    def moved(self, showing: Sequence[str], card_id: str, place: int) -> "HandOrder":
        """With one of the cards that are showing, left to right, taken to another place."""
        ids = [each for each in dict.fromkeys([*self.ids, *showing]) if each != card_id]
        others = [each for each in showing if each != card_id]
        ids.insert(ids.index(others[place]) if place < len(others) else len(ids), card_id)
        return self._replace(ids=tuple(ids))

    def parting_with(self, leaving: Collection[str], held: Collection[str]) -> "HandOrder":
        """Copies of a card are numbered, and the last number goes whichever copy is played.

        So the copies that are leaving take the last numbers, and the others keep their places.
        """
        renamed: dict[str, str] = {}
        for card in {_card_of(card_id) for card_id in leaving}:
            copies = [card_id for card_id in held if _card_of(card_id) == card]
            renamed |= zip(sorted(copies, key=leaving.__contains__), copies, strict=True)
        ids = dict.fromkeys([*self.ids, *held]) if self.ids else ()
        return self._replace(ids=tuple(renamed.get(card_id, card_id) for card_id in ids))


def _card_of(card_id: str) -> str:
    return card_id.rpartition(":")[0]
