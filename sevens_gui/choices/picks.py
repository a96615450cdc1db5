"""The plain data in which choices answer."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from sevens_gui.engine.cards import Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import BLANK, Text

Chosen = dict[str, Card]
"""A half-made move: the id of each pick so far, in order, and the card that it stands for."""
Result = Move | Chosen | Text
"""What a pick leads to: a finished move, a new half-made one, or the reason why not."""


class Pick(NamedTuple):
    """The kinds are `card` (in hand), `stock`, `cell` and `line` (of a board), `place`, `name`
    (for a joker), `seat`, `suit`, `do` (a button for the turn) and `call`."""

    id: str
    """Its kind, then what it is, as in "card:9S:1" or "seat:2". It lasts from view to view."""
    name: Text
    result: Result
    face: str = ""
    """The card or suit that pictures it."""
    wanted: bool = False
    """It is a natural next step."""
    dimmed: bool = False
    """A card is being asked for, and this one does not fit."""
    chosen: bool = False
    tag: Text = BLANK
    key: str = ""
    mark: Text = BLANK
    """A word or two for what a special card does. Unlike a tag, it can be turned off."""
    tone: Literal["warning", "fire"] = "warning"
    """Of its tag: bad for the holder, or bad for someone else."""

    @property
    def kind(self) -> str:
        return self.id.partition(":")[0]

    @property
    def refusal(self) -> Text | None:
        return self.result if isinstance(self.result, Text) else None


class CallWords(NamedTuple):
    button: Text
    key: str
    prompt: Text
    """Shown while play waits for this call."""
    shout: Text
    """What the others hear once it is made."""


class RunningSum(NamedTuple):
    """What the cards picked so far amount to, in a game that adds them up."""

    headline: Text = BLANK
    verdict: Text = BLANK
    scores: bool = False


class SeatFigure(NamedTuple):
    """The large figure on a seat."""

    amount: int
    unit: Text

    @classmethod
    def of_cards(cls, count: int) -> "SeatFigure":
        return cls(count, Text("{n:card|cards}", n=count))


class Summary(NamedTuple):
    """The table in words and figures: enough to decide without seeing it."""

    figures: Sequence[int]
    """What each seat is ranked by."""
    standing: Text
    """How the game stands for this seat, in one line."""
    middle: Sequence[Mapping[str, Card]] = ()
    """The cards in the middle, in rows, under the ids that pick them, if any do. A gap is ""."""
    middle_name: Text = BLANK
    """Needed if the middle is not plainly cards on the table."""
    lines: Sequence[Text] = ()
    """The whole middle, for reading aloud."""
    conditions: Sequence[Text] = ()
    """Whatever changes what may be played, other than a debt."""
    debt: Text = BLANK
    countdown: Text = BLANK
    """How near the game is to a limit, such as its last stock."""
    stock: Text = BLANK
    """How many cards it has left, if taking the last has a cost."""
    stock_is_low: bool = False
    caption: Text = BLANK
    notes: Mapping[int, Text] = {}
    alerts: Mapping[int, Text] = {}
    """By seat, like `notes`, but urgent."""
    tags: Mapping[int, Text] = {}
    """By seat, a part that it plays just now, such as the dealer's."""
    asides: Mapping[int, Text] = {}
    """By seat, what can be told about its hand."""
    tallies: Sequence[SeatFigure] = ()
    """By seat, the figure that decides the game, if that is not the cards in its hand."""
    detail: Text = BLANK
    """A second line for the prompt, in the seat's own turn."""
    figure_name: Text = Text("Cards left")
    highest_wins: bool = False
    rounds: Sequence[Sequence[int]] = ()
    """The scores of each finished round."""
    round_name: Text = Text("Round")
    round_over: Text = BLANK
    footnote: Text = BLANK
    """Explains a final figure that is not a plain total."""
    why_won: Text = BLANK
    """Once the game is over."""
    winning_card: Card = ""
    """The card that ended it, if one did."""
