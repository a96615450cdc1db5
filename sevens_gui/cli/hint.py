"""`sevens hint`: the move that a computer would make for the seat on turn, why, and the rest."""

import json
from argparse import ArgumentParser, Namespace

from sevens_gui.bots.judge import Valued, unit
from sevens_gui.bots.player import decision_seed
from sevens_gui.coach.hints import ranked_hint
from sevens_gui.store.files import read_record

from .arguments import add_file_argument, add_json_argument, add_level_argument
from .no_judge import warn_if_no_judge


def add_arguments(parser: ArgumentParser) -> None:
    add_file_argument(parser)
    add_level_argument(parser, default="expert")
    add_json_argument(parser)


def run(args: Namespace) -> int:
    record = read_record(args.file)
    referee = record.replay()
    seat = referee.state.turn
    seed = decision_seed(record.deal.seed, seat, len(record.moves))
    (move, why), values = ranked_hint(referee.view(seat), args.level, seed)
    warn_if_no_judge(record.deal.game)
    reason, measure = f"{why.render(reader=seat)}.", unit(referee.state)
    if args.json:
        moves = [{"move": str(one.move), "value": round(one.value, 4)} for one in values]
        print(json.dumps({"move": str(move), "reason": reason, "unit": measure, "moves": moves}))
    else:
        print("\n".join([str(move), reason, *_as_table(values, measure)]))
    return 0


def _as_table(values: list[Valued], measure: str) -> list[str]:
    if len(values) < 2:
        return []
    width = max(len(str(valued.move)) for valued in values)
    heading, form = ("Points", "6.1f") if measure == "points" else ("Chance", "6.1%")
    rows = [f"{valued.move!s:<{width}}  {valued.value:{form}}" for valued in values]
    return ["", f"{'Move':<{width}}  {heading}", *rows]
