"""Games with a computer in the person's seat, on deals that nothing was fitted on."""

import json

from sevens_gui.bots.levels import LEVELS
from sevens_gui.bots.selfplay import play_game
from sevens_gui.coach.accuracy import Errors, accuracy_for
from sevens_gui.progress.judging import appraise
from sevens_gui.progress.ladder import RUNGS, challenge
from sevens_gui.store.past.ledger import Appraisal

FIRST_SEED = 7_000_000


def appraisal(game, level, number, ladder):
    """Against Clubs at the default table, or against each rival but the last on the ladder."""
    seed = FIRST_SEED + 10_000 * LEVELS.index(level) + number
    deal, others = game.deal(seed=seed), ["club"] * (game.default_seats - 1)
    if ladder:
        record = challenge(game, RUNGS[number % (len(RUNGS) - 1)], seed)
        deal, others = record.deal, [seat.level for seat in record.seats[1:]]
    return appraise(deal, play_game(deal, [level, *others], seed)[1], 0)


def appraisals(game, level, count, folder=None, ladder=False):
    """Those with a choice in them. Games that are kept in `folder` are not played again."""
    file = folder and folder / f"{game.id}-{level}{'-ladder' * ladder}.json"
    kept = json.loads(file.read_text()) if file and file.exists() else []
    kept += [appraisal(game, level, number, ladder)[:4] for number in range(len(kept), count)]
    if file:
        file.write_text(json.dumps(kept))
    return [
        Appraisal(accuracy_for(game.id, Errors(*errors).rate), decisions, *errors)
        for _, decisions, *errors in kept[:count]
        if decisions
    ]
