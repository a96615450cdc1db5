"""What a seat missed while it looked away. It is told afresh from the moves made."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice
from typing import Final, NamedTuple

from sevens_gui.engine.cards import HIDDEN, JOKER, Card
from sevens_gui.engine.events import Event, Moved, Told
from sevens_gui.engine.state import HAND, NOBODY
from sevens_gui.engine.text import Text

from .playthrough import MadeMove, Playthrough, is_reflex

_PLAIN_DRAW: Final = ("", "shown")
"""The cues of a draw that says no more than that a card was drawn."""
_MOVES_ON_SHOW: Final = 60


class Line(NamedTuple):
    text: Text
    personal: bool = False
    """Another seat did it to the reader."""
    notable: bool = False


class LastPlay(NamedTuple):
    """What everyone saw of a seat's latest turn, or of a card or suit that it got in since."""

    verb: str
    """Of its last move."""
    cards: Sequence[Card] = ()
    """Those that it scored, or else laid face up."""
    drawn: int = 0
    suit: str = ""
    """The one that it called."""
    blown: int = 0
    """How many cards it detonated."""
    sets: int = 0
    """How many it scored."""


class Story(NamedTuple):
    lines: Sequence[Line] = ()
    """Since the seat last chose a move in an earlier turn, oldest first. Draw them `with_signs`."""
    plays: Mapping[int, LastPlay] = {}
    """By seat, with the most recent last."""
    new_cards: Sequence[Card] = ()
    """Those that have come to the seat's hand in that time, and are still there."""
    heading: Text = Text("So far")
    events: Sequence[Event] = ()
    """Of the latest moves of this round, oldest first, for a layout that keeps some on show."""

    def brief(self, most: int = 3) -> list[Line]:
        """The latest line and those that matter most, in order."""
        last = len(self.lines) - 1

        def weight(at: int) -> tuple[bool, bool, bool, int]:
            return self.lines[at].personal, at == last, self.lines[at].notable, at

        kept = sorted(range(last + 1), key=weight, reverse=True)[:most]
        return [self.lines[at] for at in sorted(kept)]


def story_for(played: Playthrough, seat: int) -> Story:
    since = _last_circuit(played) if seat == NOBODY else _since_turn(played, seat)
    lines = [line for _, run in groupby(since, _mover) for line in _lines(list(run), seat)]
    heading = Text("Lately") if seat == NOBODY else Text("So far")
    if since and _is_own_choice(since[0], seat):
        heading = Text("Since your turn")
    latest = list(islice(played.steps_back(seat), _MOVES_ON_SHOW))
    events = [event for step in reversed(latest) for event in step.events]
    return Story(lines, _last_plays(played), _new_cards(played, since, seat), heading, events)


def _mover(step: MadeMove) -> int:
    return step.move.seat


def _is_own_choice(step: MadeMove, seat: int) -> bool:
    return step.chosen and step.turn == step.move.seat == seat


def _since_turn(played: Playthrough, seat: int) -> list[MadeMove]:
    """From the last choice of the seat's last turn, with any draws that led straight to it, if it
    drew too. What it missed still matters in the later steps of a turn."""
    steps: list[MadeMove] = []
    found, this_turn = False, played.state.turn == seat and not played.state.over
    for step in played.steps_back(seat):
        this_turn &= step.turn == seat
        if found and not (_is_own_choice(step, seat) and _drawn(step) and _drawn(steps[-1])):
            break
        steps.append(step)
        found = _is_own_choice(step, seat) and not this_turn
    return steps[::-1]


def _last_circuit(played: Playthrough) -> list[MadeMove]:
    """An onlooker has no turn, and is told what the seat on turn has missed."""
    steps: list[MadeMove] = []
    for step in played.steps_back(NOBODY):
        if steps and step.turn == played.state.turn != steps[-1].turn:
            break
        steps.append(step)
    return steps[::-1]


def _cards(events: Sequence[Event], source: str = "", target: str = "") -> list[Card]:
    return [
        card
        for event in events
        if isinstance(event, Moved)
        and source in ("", event.source)
        and target in ("", event.target)
        for card in event.cards
    ]


def _drawn(step: MadeMove) -> list[Card]:
    return _cards(step.events, "stock", HAND[step.move.seat]) if step.move.verb == "draw" else []


def _detonated(step: MadeMove) -> bool:
    return any(isinstance(event, Told) and event.cue == "detonation" for event in step.events)


def _laid(step: MadeMove) -> list[Card]:
    if step.move.verb == "score":  # A set may also take cards from the board.
        return list(step.move.args)
    return [card for card in _cards(step.events, HAND[step.move.seat]) if card != HIDDEN]


def _new_cards(played: Playthrough, since: Sequence[MadeMove], seat: int) -> list[Card]:
    if seat == NOBODY:
        return []
    arrived = Counter(card for step in since for card in _cards(step.events, target=HAND[seat]))
    return list((arrived & Counter(played.state.hands[seat])).elements())


def _lines(run: Sequence[MadeMove], reader: int) -> Iterator[Line]:
    """Of one seat's moves in a row. Its draws are added up, and joined to the play that follows."""
    who = run[0].move.seat
    drawn: list[Card] = []
    for step in run:
        told = [event for event in step.events if isinstance(event, Told)]
        # A line about nobody's deed, such as the size of a debt, is on the table already.
        told = [each for each in told if "who" in each.text.slots or each.cue != "debt"]
        own = [each for each in told if each.text.slots.get("who") == who]
        if _drawn(step) and any(each.cue in _PLAIN_DRAW for each in own):
            drawn += _drawn(step)
            told = [each for each in told if each not in own or each.cue not in _PLAIN_DRAW]
        elif drawn:
            laid = _laid(step) if step.move.verb == "play" and who != reader else []
            yield Line(_draw_line(who, drawn, laid))
            told, drawn = told[1:] if laid else told, []
        if _is_own_choice(step, reader) and not _drawn(step):
            told = [each for each in told if each not in own or "to" in each.text.slots]
        for each in told:
            personal = each.text.slots.get("to") == reader != who
            yield Line(each.text, personal, each.cue not in ("", "shuffle"))
    if drawn:
        yield Line(_draw_line(who, drawn, []), notable=who == reader)


def _draw_line(who: int, drawn: Sequence[Card], laid: Sequence[Card]) -> Text:
    if laid:
        return Text(
            "{who:seat} drew {n}, then played {laid:signs}", who=who, n=len(drawn), laid=laid
        )
    if HIDDEN in drawn or JOKER in drawn or len(drawn) > 3:
        return Text("{who:seat} drew {n:a card|# cards}", who=who, n=len(drawn))
    return Text("{who:seat} drew {drawn:signs}", who=who, drawn=drawn)


def _last_plays(played: Playthrough) -> dict[int, LastPlay]:
    state = played.state
    plays: dict[int, LastPlay] = {}
    steps = (step for step in played.steps_back(NOBODY) if not is_reflex(step.move, state))
    for seat, backwards in groupby(steps, _mover):
        if seat not in plays:
            run = list(backwards)[::-1]
            last = run[-1].move
            sets = [step for step in run if step.move.verb == "score"]
            plays[seat] = LastPlay(
                last.verb,
                [card for step in sets or run for card in _laid(step)],
                sum(len(_drawn(step)) for step in run),
                last.args[0] if last.verb == "suit" else "",
                sum(len(_cards(step.events, "pile")) for step in run if _detonated(step)),
                len(sets),
            )
        if len(plays) == state.players:
            break
    return dict(reversed(plays.items()))
