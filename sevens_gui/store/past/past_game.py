"""What the list of past games knows of one game, and how that is stored."""

from collections.abc import Container
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Final, Literal, NamedTuple, get_args

from sevens_gui.bots.levels import LEVELS
from sevens_gui.engine.state import State
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.seats import humans_in

from ..ids import file_stem

Outcome = Literal["won", "lost", "solo", "watched", "unfinished"]

_FLAGS: Final = ("practice", "resigned", "imported")
_OMITTED_IF_EMPTY: Final = (*_FLAGS, "match", "match_game", "match_outcome", "person")
_ALLOWED: Final[dict[str, Container[object]]] = {
    "game_id": GAMES,
    "level": (None, *LEVELS),
    "outcome": get_args(Outcome),
}


@dataclass(frozen=True)
class PastGame:
    id: str
    game_id: str
    when: datetime
    """When it was last played, in local time."""
    players: int
    level: str | None
    """The strongest computer at the table, or None if there was none."""
    outcome: Outcome
    """For the human in the lowest seat. A shared win is a win."""
    score: int | None
    """That human's. None if the game has no score, or is unfinished, resigned or watched."""
    assisted: bool
    daily: str
    mistakes: int | None = None
    """None until the game has been reviewed."""
    practice: bool = False
    resigned: bool = False
    """By that human."""
    match: str = ""
    """The id of the match that it was part of, spelt as a file's name would be."""
    match_game: int = 0
    """Its number in that match, from 1."""
    match_outcome: Literal["", "won", "lost"] = ""
    """For that human, if this game ended the match."""
    person: str = ""
    imported: bool = False
    shared: bool | None = None
    """Whether the win was shared. The journal does not say, so None until the record is read."""

    @property
    def finished(self) -> bool:
        return self.outcome != "unfinished"

    @property
    def counts(self) -> bool:
        return self.outcome in ("won", "lost", "solo") and not self.practice


class Details(NamedTuple):
    """What the index knows of a game besides its line in the journal."""

    file: str
    outcome: Outcome
    shared: bool
    seed: str
    rateable: bool
    """It is rated, unless that person had met its deal before."""
    climbed: bool
    """It beat a rival on the ladder."""


def details_of(record: Record) -> Details:
    winners = record.result.winners if record.result else ()
    return Details(
        file_stem(record.id),
        _how_it_went(record)[0],
        len(winners) > 1,
        str(record.deal.seed),
        record.result is not None and not why_unrated(record),
        climbs(record),
    )


def climbs(record: Record) -> bool:
    """Whether this game ends a contest on the ladder, which the person won alone and unaided."""
    match = record.match_now
    if not (record.ladder and record.result) or why_unrated(record) or (match and match.assisted):
        return False
    return (record.match_winners if match else record.result.winners) == (owner_of(record),)


def owner_of(record: Record) -> int | None:
    """The seat whose result is kept: that of the lowest human at this screen."""
    return next(iter(_at_the_screen(record)), None)


def _at_the_screen(record: Record) -> list[int]:
    return [at for at in humans_in(record.seats) if not record.seats[at].guest]


def why_unrated(record: Record) -> Text:
    """Blank if the record itself gives no reason."""
    reasons = {
        Text("it is practice"): record.practice,
        Text("it was opened from a file"): record.imported or record.deal.position,
        Text("there was an undo, a hint or a second try"): record.assisted,
        Text("nobody played at this screen"): not _at_the_screen(record),
        Text("several people shared the screen"): len(_at_the_screen(record)) > 1,
    }
    return next((reason for reason, holds in reasons.items() if holds), BLANK)


def summarise(record: Record, when: datetime) -> PastGame:
    levels = [seat.level for seat in record.seats if seat.level]
    outcome, score = _how_it_went(record)
    human = owner_of(record)
    winners = record.match_winners if human is not None else ()
    return PastGame(
        record.id,
        record.deal.game.id,
        when,
        record.deal.players,
        max(levels, key=LEVELS.index, default=None),
        outcome,
        score,
        record.assisted,
        record.daily,
        practice=record.practice,
        resigned=human is not None and record.resigned == human,
        match=file_stem(record.match.id) if record.match else "",
        match_game=record.match.number if record.match else 0,
        match_outcome="" if not winners else "won" if human in winners else "lost",
        person=record.person,
        imported=record.imported,
    )


def _how_it_went(record: Record) -> tuple[Outcome, int | None]:
    human = owner_of(record)
    if record.result is None:
        return "unfinished", None
    if human is None:
        return "watched", None
    keeps_score = record.deal.game.rules.scores is not State.scores and record.resigned is None
    score = record.result.scores[human] if keeps_score else None
    if record.deal.players == 1:
        return "solo", score
    return "won" if human in record.result.winners else "lost", score


def spell_past_game(game: PastGame) -> dict[str, object]:
    """The time is in UTC and of fixed length, so that it sorts as text."""
    when = game.when.astimezone(UTC).isoformat(timespec="microseconds")
    fields = {"file": file_stem(game.id), "when": when} | vars(game) | {"when": when}
    del fields["shared"]
    return {name: value for name, value in fields.items() if value or name not in _OMITTED_IF_EMPTY}


def parse_past_game(fields: Any) -> PastGame:
    """Raises `ValueError` if the fields are not as `spell_past_game` leaves them."""
    try:
        numbers = (
            fields["players"],
            fields["score"] or 0,
            fields["mistakes"] or 0,
            fields.get("match_game", 0),
        )
        if (
            all(fields[name] in allowed for name, allowed in _ALLOWED.items())
            and all(type(number) is int and abs(number) < 2**63 for number in numbers)
            and fields["file"] == file_stem(fields["id"])
            and fields["daily"].isascii()
            and all(fields.get(name, "").isascii() for name in ("match", "person"))
            and fields.get("match_outcome", "") in ("", "won", "lost")
        ):
            known = {name: fields[name] for name in PastGame.__annotations__ if name in fields}
            known["when"] = datetime.fromisoformat(fields["when"]).astimezone()
            known |= {name: bool(fields.get(name)) for name in ("assisted", *_FLAGS)}
            return PastGame(**known)
    except (LookupError, TypeError, AttributeError, OverflowError, OSError) as error:
        raise ValueError(error) from error
    raise ValueError(fields)
