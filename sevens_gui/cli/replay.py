"""`sevens replay`: check a record, and say where it stands."""

import json
from argparse import ArgumentParser, Namespace

from sevens_gui.engine.errors import Malformed
from sevens_gui.engine.state import State
from sevens_gui.match.record import Record
from sevens_gui.store.files import read_record

from .arguments import add_file_argument, add_json_argument


def add_arguments(parser: ArgumentParser) -> None:
    add_file_argument(parser)
    add_json_argument(parser)
    parser.add_argument("--seat", metavar="N", type=int, help="show only what this seat can see")


def run(args: Namespace) -> int:
    record = read_record(args.file)
    state = record.replay().state
    if args.seat is not None:
        if not 0 <= args.seat < state.players:
            raise Malformed(f"--seat must be from 0 to {state.players - 1}, not {args.seat}.")
        state = state.seen_by(args.seat)
    print(_as_json(record, state) if args.json else _as_text(record, state))
    return 0


def _as_json(record: Record, state: State) -> str:
    extras: dict[str, object] = {} if record.resigned is None else {"resigned": record.resigned}
    if record.match and (match := record.match_now):
        extras["match"] = {
            "best_of": match.best_of,
            "game": record.match.number,
            "wins": [match.wins(seat) for seat in range(state.players)],
            "winners": record.match_winners,
        }
    return json.dumps(
        {
            "over": state.over,
            "turn": None if state.over else state.turn,
            "winners": state.winners,
            "scores": state.scores(),
            "zones": state.spell_zones(),
        }
        | extras
    )


def _as_text(record: Record, state: State) -> str:
    def seat(index: int) -> str:
        return f"seat {index} ({record.seats[index].name})"

    rows = {
        "game": str(record.deal.game.title),
        "deal": str(record.deal.seed),
        "moves": f"{len(record.moves)}, all legal",
    }
    if record.resigned is not None:
        rows["resigned"] = seat(record.resigned)
    if state.over:
        rows["won by"] = ", ".join(seat(winner) for winner in state.winners)
    else:
        rows["turn"] = seat(state.turn)
    if any(state.scores()):
        rows["scores"] = " ".join(str(score) for score in state.scores())
    if record.match and (match := record.match_now):
        wins = " ".join(str(match.wins(index)) for index in range(state.players))
        rows["match"] = f"game {record.match.number}, best of {match.best_of}; games won {wins}"
        if record.match_winners:
            rows["match"] += f"; won by {', '.join(map(seat, record.match_winners))}"
    rows |= state.spell_zones()
    return "\n".join(f"{label:<9}{text or '(empty)'}" for label, text in rows.items())
