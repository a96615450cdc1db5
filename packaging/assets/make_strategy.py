"""Choose a position for each maxim, and write `docs/strategy/` from `assets/strategy/`.

    python packaging/assets/make_strategy.py [--positions] [GAME ...]

With `--positions`, each is chosen afresh: a small one, in which the judge agrees with the maxim.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Final

from maxims import MAXIMS, Sides
from measure_maxims import FOLDER, decisions, sides_in

from sevens_gui.bots.judge import judge_for, win_in_units
from sevens_gui.bots.tactics.base import pick
from sevens_gui.choices import choices_for
from sevens_gui.coach.puzzles.finding import Finding
from sevens_gui.coach.puzzles.shipped import Found, Source, dump
from sevens_gui.coach.strategy import Maxim, advice, maxims
from sevens_gui.engine.game import Game
from sevens_gui.engine.referee import Referee
from sevens_gui.engine.state import State
from sevens_gui.engine.text import Text, sentences
from sevens_gui.engine.view import View
from sevens_gui.games import GAMES
from sevens_gui.match.host import Host
from sevens_gui.progress.positions import position_of

PAGES: Final = Path(__file__).parents[2] / "docs" / "strategy"
_DEALS: Final = 40
_HAND: Final = range(3, 8)
_LATEST_MOVE: Final = 70


def choose_positions(game_id: str) -> list[Found]:
    """Also prints what the judge makes of each maxim, as a second opinion."""
    judge, rng, names = judge_for(game_id), Random(game_id), list(MAXIMS[game_id])
    examples: dict[str, list[tuple[float, Found]]] = defaultdict(list)
    opinions: dict[str, list[float]] = defaultdict(list)
    for seed in range(10 * _DEALS):
        if seed >= _DEALS and all(examples[name] for name in names):
            break
        for referee in decisions(game_id, seed):
            view = referee.view(referee.state.turn)
            for name, sides in sides_in(view):
                kept, broken = (judge.value_of(view, pick(moves, rng)).value for moves in sides)
                opinions[name].append(kept - broken)
                examples[name] += _example(referee, view, name, sides)
    for name in names:
        print(game_id, name, f"{fmean(opinions[name]):.3f} by the judge, in {len(opinions[name])}")
    # The one a quarter of the way down is clear, and yet no freak.
    return [sorted(examples[name])[len(examples[name]) * 3 // 4][1] for name in names]


def _example(
    referee: Referee, view: View[State], name: str, sides: Sides
) -> Iterator[tuple[float, Found]]:
    (keeping, breaking), number, deal = sides, len(referee.moves) + 1, referee.deal
    if len(view.hand) not in _HAND or number > _LATEST_MOVE:
        return
    best, *others = judge_for(deal.game.id).values(view)
    foil = next((valued for valued in others if valued.move in breaking), None)
    if best.move in keeping and foil:
        lead = round((best.value - foil.value) / win_in_units(view.state), 3)
        source = Source(deal.game.id, deal.players, deal.seed, ",".join(map(str, referee.moves)))
        yield lead, (source, Finding(number, str(best.move), str(foil.move), lead, name, 1))


def page(game: Game) -> str:
    blocks = [
        f"<!-- Made by make_strategy.py from assets/strategy/{game.id}.*. -->",
        f"# Strategy for {game.title}",
        f"These are for the default table of {game.default_seats}, under [the rules]"
        f"(../rules/{game.id}.md). [Learning](../learning.md#strategy) gives the method.",
    ]
    for maxim in maxims(game.id):
        blocks += [f"## {maxim.title}", f"{sentences(maxim.why, maxim.measured)}."]
        blocks.append("\n".join(f"> - {line}" for line in _position(maxim)))
    return "\n\n".join(blocks) + "\n"


def _position(maxim: Maxim) -> list[str]:
    record = position_of(maxim.source, maxim.example)
    seat = next(at for at, each in enumerate(record.seats) if each.human)
    update = Host(record).update_for(seat)
    view = update.view
    choices, players = choices_for(view), view.state.players
    rivals = [
        Text("{who:seat} has {n} {unit}", who=other, n=figure.amount, unit=figure.unit)
        for other in ((seat + step) % players for step in range(1, players))
        for figure in [choices.tally(other)]
    ]
    hand = [view.hand[at] for at in choices.order(view.hand)]
    words, count = advice(view, maxim)
    lines = [
        sentences(*(line.text for line in update.story.brief())).with_signs(),
        sentences(*choices.summary.lines),
        sentences(*rivals),
        Text("You hold {hand:signs}", hand=hand),
        sentences(Text("**{advice}**", advice=words), count),
    ]
    names = [each.name for each in record.seats]
    return [f"{line.render(names, seat).rstrip('.')}." for line in lines if line]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--positions", action="store_true")
    asked = parser.parse_args()
    PAGES.mkdir(exist_ok=True)
    for game_id in asked.games:
        if asked.positions:
            text = dump(choose_positions(game_id))
            (FOLDER / f"{game_id}.positions.txt").write_text(text, "utf-8", newline="\n")
        (PAGES / f"{game_id}.md").write_text(page(GAMES[game_id]), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
