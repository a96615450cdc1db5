"""A match in words, and what is offered after a game."""

from functools import partial
from typing import Final

from sevens_gui.engine.text import BLANK, Text, commas, dotted, sentences
from sevens_gui.match.record import Record
from sevens_gui.match.setup import Setup, as_match, fresh_seed, next_game
from sevens_gui.ui.app import App
from sevens_gui.ui.scene.scene import Scene
from sevens_gui.ui.widgets.buttons import Action

_MOST_NAMED: Final = 3


def play_again(app: App, record: Record) -> None:
    """A new deal at the same table, or a new match if it was playing one."""
    deal, usual = record.deal, app.store.setup(record.deal.game.id)
    options = {key: value for key, value in deal.options.items() if key != "first"}
    if usual.seats == record.seats and "first" in usual.options:
        options["first"] = usual.options["first"]
    fresh = Setup(deal.game.id, record.seats, options).record(fresh_seed())
    app.routes.play(as_match(fresh, record.match.best_of) if record.match else fresh)


def what_next(app: App, record: Record) -> Action:
    """The main button of a finished game."""
    if game := next_game(record):
        return Action("Next game", Text("Next game"), partial(app.routes.play, game), primary=True)
    label = Text("New match" if record.match else "Play again")
    return Action("Play again", label, partial(play_again, app, record), primary=True)


def match_score(record: Record, scene: Scene) -> Text:
    """Such as "You 2, Fox 1". With more seats, only the reader and the leaders."""
    if not (match := record.match_now):
        return BLANK
    seats = sorted(range(len(scene.seats)), key=lambda s: (s != scene.reader, -match.wins(s)))
    if len(seats) > 2:
        seats = [seat for seat in seats if seat == scene.reader or match.wins(seat)]
    scores = [Text("{who} {n}", who=scene.name(seat), n=match.wins(seat)) for seat in seats]
    return commas(*scores[:_MOST_NAMED])


def match_caption(record: Record, scene: Scene) -> Text:
    if not (match := record.match):
        return BLANK
    place = Text("Game {n} of {of}", n=match.number, of=match.best_of)
    return dotted(
        place if match.number <= match.best_of else Text("Tie-break"), match_score(record, scene)
    )


def match_verdict(record: Record, scene: Scene) -> Text:
    """Blank until the match is over."""
    winners = record.match_winners
    if len(winners) > 1:
        return Text("{n} players share the match", n=len(winners))
    if scene.reader in winners:
        return Text("You win the match!")
    return scene.words(Text("{who:seat} wins the match", who=winners[0])) if winners else BLANK


def match_news(record: Record, scene: Scene) -> Text:
    """Where a finished game leaves its match."""
    if not (match := record.match_now):
        return BLANK
    score = Text("Best of {n}: {score}", n=match.best_of, score=match_score(record, scene))
    level = not record.match_winners and match.number > match.best_of
    return sentences(score, Text("Level at the top, so a tie-break follows") if level else BLANK)
