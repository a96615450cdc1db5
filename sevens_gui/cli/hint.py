"""`sevens hint`: the move that a computer would make for the seat on turn, why, and the rest."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from sevens_gui.bots.judge import Valued, unit
from sevens_gui.bots.seeds import decision_seed
from sevens_gui.coach.hints import hint, why_not
from sevens_gui.engine.errors import BadInput, IllegalMove, quoted
from sevens_gui.engine.moves import Move, parse_move
from sevens_gui.engine.state import State
from sevens_gui.store.files import read_record

from .arguments import add_file_argument, add_json_argument, add_level_argument
from .no_judge import warn_if_no_judge


def add_arguments(parser: ArgumentParser) -> None:
    add_file_argument(parser)
    add_level_argument(parser, default="expert")
    parser.add_argument(
        "--against", metavar="MOVE", help='compare the hint with this move, such as "0 play 9C"'
    )
    add_json_argument(parser)


def run(args: Namespace) -> int:
    record = read_record(args.file)
    referee = record.replay()
    state = referee.state
    seat, measure = state.turn, unit(state)
    view, seed = referee.view(seat), decision_seed(record.deal.seed, seat, len(record.moves))
    other = None if args.against is None or state.over else _read_move(args.against, state)
    advice = hint(view, args.level, seed, *filter(None, [other]))
    warn_if_no_judge(record.deal.game)
    why = why_not(view, advice, other) if other else advice.reason
    reason = f"{why.render(reader=seat)}."
    if not args.json:
        print("\n".join([str(advice.move), reason, *_as_table(advice.values, measure)]))
        return 0
    moves = [_as_json(valued) for valued in advice.values]
    answer: dict[str, object] = {
        "move": str(advice.move),
        "reason": reason,
        "unit": measure,
        "moves": moves,
    }
    if other:
        valued = [_as_json(valued) for valued in advice.every_value if valued.move == other]
        answer["against"] = valued[0] if valued else {"move": str(other), "value": None}
    print(json.dumps(answer))
    return 0


def _read_move(text: str, state: State) -> Move:
    """As a record spells it, though the seat may be left out."""
    spelt = f"{state.turn} {text}" if text.strip()[:1].isalpha() else text
    try:
        move = parse_move(spelt, state.VERBS)
    except BadInput as error:
        raise BadInput(
            "--against {text} is not a move. {why}", text=quoted(text), why=error.text
        ) from None
    if move.seat != state.turn:
        raise IllegalMove(
            'The hint is for seat {n}, which is on turn, and "{move}" is not its move.',
            n=state.turn,
            move=str(move),
        )
    if refusal := state.refusal(move):
        raise IllegalMove('"{move}" is not allowed. {why}.', move=str(move), why=refusal)
    return move


def _as_json(valued: Valued) -> dict[str, object]:
    return {"move": str(valued.move), "value": round(valued.value, 4)}


def _as_table(values: Sequence[Valued], measure: str) -> list[str]:
    if len(values) < 2:
        return []
    width = max(len(str(valued.move)) for valued in values)
    heading, form = ("Points", "6.1f") if measure == "points" else ("Chance", "6.1%")
    rows = [f"{valued.move!s:<{width}}  {valued.value:{form}}" for valued in values]
    return ["", f"{'Move':<{width}}  {heading}", *rows]
