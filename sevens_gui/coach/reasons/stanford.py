"""What speaks for a move in Stanford Sevens."""

from collections.abc import Iterator, Sequence

from sevens_gui.engine.cards import Card
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import Sampler, View
from sevens_gui.games.stanford import Stanford
from sevens_gui.games.stanford.sets import VALUE, minimal_sets, values_for


def facts(view: View[Stanford], move: Move, rivals: Sequence[Move]) -> Iterator[Text]:
    state, (seat, verb, args) = view.state, move
    match verb:
        case "draw":
            yield Text(
                "Every turn starts with a draw, and the stock has {stock}", stock=len(state.stock)
            )
        case "flip":
            yield _flipping(view, args[0])
        case "stash":
            yield from _stashing(view, args[0])
        case "score":
            yield _scoring(view, args)
        case "steal":
            victim, scores = int(args[0]), state.scores()
            yield Text(
                "It puts you on {yours:points}, and {to:seat} on {theirs}",
                yours=scores[seat] + 1,
                to=victim,
                theirs=scores[victim] - 1,
            )
        case "invert":
            cells = [cell for cell in state.lines[args[0]] if state.cells[cell]]
            hidden = len(state.face_up.intersection(cells))
            line = (
                "It turns up {shown:cards}, and hides {hidden}"
                if hidden
                else "It turns up {shown:cards}, and hides none"
            )
            yield Text(line, shown=len(cells) - hidden, hidden=hidden)
        case "pass":
            yield Text(
                "It leaves the board as it is, with {up:cards} face up", up=len(state.face_up)
            )
        case "discard":
            value = VALUE[args[0]]
            if alike := sum(VALUE[card] == value for card in view.hand) - 1:
                yield Text("You keep {equal:cards} of the same value", equal=alike)
            yield Text("You may keep only seven cards, and this one counts {value}", value=value)
        case _:
            if found := _smallest_set(view):
                yield Text(
                    "The next point would take {needed:cards}, which you keep", needed=len(found)
                )
            else:
                yield Text("No set that you can reach makes a multiple of {base}", base=state.base)


def _smallest_set(view: View[Stanford], without: Sequence[Card] = ()) -> tuple[Card, ...]:
    state = view.state
    hand = [card for card in view.hand if card not in without]
    board = [card for card in state.showing() if card not in without]
    return min(minimal_sets(hand, board, state.base, state.singles), key=len, default=())


def _partner(view: View[Stanford], card: Card) -> tuple[Card, ...]:
    """A set that this card makes by itself or with one card of the hand."""
    state = view.state
    sets = [(card,)] * state.singles + [(card, held) for held in view.hand]
    return next((cards for cards in sets if _scores(state, cards)), ())


def _scores(state: Stanford, cards: Sequence[Card]) -> bool:
    return sum(values_for(cards, state.base)) % state.base == 0


def _known_card(view: View[Stanford], cell: str) -> Card:
    if cell in view.state.face_up:
        return view.state.cells[cell][0]
    return next(iter(view.memory.placed.get(cell, ())), "")


def _flipping(view: View[Stanford], cell: str) -> Text:
    card = _known_card(view, cell)
    if cell in view.state.face_up:
        return Text("A flip is compulsory, and this one hides {there:card}", there=card)
    if card and (found := _partner(view, card)):
        return Text("You saw {there:card} there, and {set:signs} scores", there=card, set=found)
    if card:
        return Text("You saw {there:card} there, and this brings it back into reach", there=card)
    unseen = Sampler(view).unseen
    if useful := sum(bool(_partner(view, other)) for other in unseen):
        return Text(
            "Of {unseen:cards} unseen, {useful} would score alone or with one card of yours",
            unseen=len(unseen),
            useful=useful,
        )
    return Text("It brings the board to {up:cards} face up", up=len(view.state.face_up) + 1)


def _stashing(view: View[Stanford], cell: str) -> Iterator[Text]:
    card = _known_card(view, cell)
    if found := _smallest_set(view):
        if card and (pair := _partner(view, card)):
            yield Text("It gains a card, and {set:signs} can still score later", set=pair)
        yield Text("Scoring now would spend {needed:cards}, and this gains one", needed=len(found))
    if card:
        state, unseen = view.state, Sampler(view).unseen
        if useful := sum(_scores(state, (card, other)) for other in unseen):
            yield Text(
                "Of {unseen:cards} unseen, {useful} would score with {there:card}",
                unseen=len(unseen),
                useful=useful,
                there=card,
            )
    if not found:
        yield Text(
            "Nothing scores now, and this takes your hand to {left:cards}", left=len(view.hand) + 1
        )


def _scoring(view: View[Stanford], cards: Sequence[Card]) -> Text:
    state = view.state
    total = sum(values_for(cards, state.base))
    if total == state.base:
        return Text("It makes exactly {total}, for a point and a bonus", total=total)
    if later := _smallest_set(view, without=cards):
        return Text(
            "It makes {total}, and leaves {set:signs} for another point", total=total, set=later
        )
    spent = sum(card in cards for card in view.hand)
    if spent == len(cards):
        return Text("It makes {total}: a point for {shed:cards}", total=total, shed=spent)
    return Text(
        "It makes {total} for a point, with {taken:cards} from the board and {shed} from your hand",
        total=total,
        taken=len(cards) - spent,
        shed=spent,
    )
