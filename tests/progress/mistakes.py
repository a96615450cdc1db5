"""A finished game whose owner went wrong at a shipped puzzle, and a check that finds just that."""

from dataclasses import replace

from sevens_gui.coach.puzzles.shipped import shipped
from sevens_gui.engine.moves import parse_move
from sevens_gui.match.record_format import checked
from sevens_gui.progress import judging
from sevens_gui.progress.positions import position_of
from sevens_gui.store.past.ledger import Appraisal, Lapse


def mistaken_game(monkeypatch, game="russian"):
    source, finding = max(shipped(game), key=lambda found: found[1].lead)
    position = position_of(source, finding)
    foil = parse_move(finding.foil, source.deal.game.rules.VERBS)
    appraisal = Appraisal(50.0, 1, 1.0, 2.0, (Lapse(finding.number, finding.theme, finding.lead),))
    monkeypatch.setattr(judging, "appraise", lambda *_: appraisal)
    monkeypatch.setattr(
        judging, "among_mistakes", lambda _, __, numbers: [finding] * (finding.number in numbers)
    )
    moves = (*position.moves, foil)
    record = replace(position, moves=moves, id="slip", practice=False, resigned=foil.seat)
    return checked(record), finding
