"""A match in words and faces, and what is offered after a game."""

from dataclasses import replace
from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.engine.text import BLANK, Text, commas, dotted, sentences, verbatim
from sevens_gui.match.record import Record
from sevens_gui.match.setup import Setup, as_match, fresh_seed, next_game
from sevens_gui.store.past.past_game import climbs
from sevens_gui.ui.app import App
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import NAME, TAG
from sevens_gui.ui.scene.scene import Scene
from sevens_gui.ui.widgets.avatar import draw_avatar
from sevens_gui.ui.widgets.buttons import Action
from sevens_gui.ui.widgets.rects import centred, columns, cut_right

_MOST_NAMED: Final = 3
_MOST_PIPS: Final = 11


def play_again(app: App, record: Record) -> None:
    """A new deal at the same table, or a new match if it was playing one."""
    deal, usual = record.deal, app.store.setup(record.deal.game.id)
    options = {key: value for key, value in deal.options.items() if key != "first"}
    if usual.seats == record.seats and "first" in usual.options:
        options["first"] = usual.options["first"]
    fresh = Setup(deal.game.id, record.seats, options).record(fresh_seed())
    fresh = fresh.with_coach() if record.coached else fresh
    fresh = replace(fresh, ladder=record.ladder and not record.imported)
    app.routes.play(as_match(fresh, record.match.best_of) if record.match else fresh)


def what_next(app: App, record: Record) -> Action:
    """The main button of a finished game."""
    if game := next_game(record):
        return Action("Next game", Text("Next game"), partial(app.routes.play, game), primary=True)
    if climbs(record):
        return Action("Next rival", Text("Ladder"), partial(_climb, app, record), primary=True)
    label = Text("New match" if record.match else "Play again")
    return Action("Play again", label, partial(play_again, app, record), primary=True)


def _climb(app: App, record: Record) -> None:
    app.go_home()
    app.routes.ladder(record.deal.game)


def match_score(record: Record, scene: Scene) -> Text:
    """Such as "You 2, Fox 1". With more seats, only the reader and the leaders."""
    if not (match := record.match_now):
        return BLANK
    seats = sorted(range(len(scene.seats)), key=lambda s: (s != scene.reader, -match.wins(s)))
    seats[2:] = [seat for seat in seats[2:] if match.wins(seat)]
    scores = [Text("{who} {n}", who=scene.name(seat), n=match.wins(seat)) for seat in seats]
    return commas(*scores[:_MOST_NAMED])


def games_won(record: Record) -> dict[int, Text]:
    """A note for the badge of each seat that has won a game of the match."""
    match = record.match_now
    wins = {seat: match.wins(seat) for seat in range(record.deal.players)} if match else {}
    return {seat: Text("{n:# game|# games} won", n=n) for seat, n in wins.items() if n}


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


def draw_match(canvas: Canvas, row: FRect, record: Record, scene: Scene) -> None:
    """The score, and a disc for each game: its winner's face, or its number if it is to come."""
    if not (match := record.match_now):
        return
    theme, inside = canvas.theme, row.inflate(-24, -12)
    canvas.plate(row, theme.well, 12)
    count = len(match.games) if record.match_winners else max(match.best_of, match.number)
    games = range(max(0, match.number - _MOST_PIPS), count)[:_MOST_PIPS]
    room = cut_right(inside, min(len(games) * (inside.h + 4), inside.w * 0.5), 12)
    for game, cell in zip(games, columns(room, len(games), 4), strict=True):
        size = min(cell.size)
        disc = centred(cell.center, size, size)
        winners = match.games[game] if game < len(match.games) else ()
        if len(winners) == 1:
            draw_avatar(canvas, winners[0], scene.seats[winners[0]], disc)
        else:
            canvas.panel(
                disc, theme.control if winners else theme.line, size / 2, line=0 if winners else 1.5
            )
            canvas.text(verbatim("=" if winners else game + 1), disc, TAG, theme.quiet, "centre")
    canvas.text(match_news(record, scene), inside, NAME, elide=True)
