"""`sevens review`: a verdict on each of one seat's decisions."""

import json
from argparse import ArgumentParser, Namespace

from sevens_gui.coach.review import Decision, Review, review_seat
from sevens_gui.coach.summary import moves_and_cards, played_like
from sevens_gui.coach.wording import amount
from sevens_gui.engine.errors import BadInput
from sevens_gui.match.seats import humans_in
from sevens_gui.store.files import read_record

from .arguments import add_file_argument, add_json_argument


def add_arguments(parser: ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument(
        "--seat", metavar="N", type=int, help="whose moves (default: the first person's, or 0)"
    )
    add_json_argument(parser)


def run(args: Namespace) -> int:
    record = read_record(args.file)
    record.replay()
    seat = next(iter(humans_in(record.seats)), 0) if args.seat is None else args.seat
    if not 0 <= seat < record.deal.players:
        raise BadInput(
            "There is no seat {n} in this game. Its seats run from 0 to {last}.",
            n=seat,
            last=record.deal.players - 1,
        )
    review = review_seat(record.deal, record.moves, seat)
    print(json.dumps(_as_json(review)) if args.json else "\n".join(_as_lines(review)))
    return 0


def _as_json(review: Review) -> dict[str, object]:
    return {
        "seat": review.seat,
        "unit": review.unit,
        "accuracy": _rounded(review.accuracy, 1),
        "level": _rounded(review.level, 1),
        "cost": _rounded(review.cost, 4),
        "luck": _rounded(review.luck, 4),
        "decisions": [_decision(review, one) for one in review.decisions if not one.out_of_turn],
        "out_of_turn": [_decision(review, one) for one in review.decisions if one.out_of_turn],
    }


def _decision(review: Review, decision: Decision) -> dict[str, object]:
    return {
        "number": decision.number,
        "move": str(decision.move),
        "best": _best(decision),
        "loss": round(decision.loss, 4),
        "verdict": decision.verdict,
        "reason": _reason(review, decision),
        "kind": decision.reason.kind,
        "missed_call": decision.missed,
    }


def _best(decision: Decision) -> str | None:
    """None if it was better to wait."""
    return None if decision.out_of_turn and decision.loss else str(decision.best)


def _as_lines(review: Review) -> list[str]:
    if review.accuracy is None:
        return [f"Seat {review.seat} had no choice to make."]
    lines = [f"Seat {review.seat}: accuracy {review.accuracy:.0f}. {played_like(review)}."]
    lines += [f"{moves_and_cards(review)}.", ""]
    digits = len(str(review.decisions[-1].number))
    moves = ["(no call)" if one.missed else str(one.move) for one in review.decisions]
    width = max(map(len, moves))
    for decision, move in zip(review.decisions, moves, strict=True):
        line = f"{decision.number:>{digits}}  {move:<{width}}  {decision.verdict}"
        if decision.faulty or decision.missed:
            better = _best(decision) or "(wait)"
            lines.append(f"{line}, {amount(decision.loss, review.unit)}. Better: {better}")
            lines.append(f"{'':{digits}}  {_reason(review, decision)}")
        else:
            lines.append(line)
    return lines


def _reason(review: Review, decision: Decision) -> str:
    return f"{decision.reason.text.render(reader=review.seat)}."


def _rounded(number: float | None, places: int) -> float | None:
    return None if number is None else round(float(number), places)
