"""The daily deal: its streak, and the line of text that shares a result."""

from collections.abc import Container
from datetime import date, timedelta
from itertools import count
from typing import Final

from sevens_gui.engine.game import Game
from sevens_gui.engine.text import BLANK, Text, commas, dotted
from sevens_gui.games import GAMES
from sevens_gui.store.past.ledger import Par
from sevens_gui.store.past.past_game import PastGame

_OUTCOMES: Final = {"won": Text("Won"), "lost": Text("Lost"), "solo": Text("Solo")}


def featured(day: date) -> Game:
    """Every game has a deal each day, and they take turns to be the one that is suggested."""
    games = list(GAMES.values())
    return games[day.toordinal() % len(games)]


def streak(finished: Container[str], today: date) -> int:
    """Days in a row with a daily deal finished. It is not broken until today is over."""
    last = today if str(today) in finished else today - timedelta(1)
    return next(back for back in count() if str(last - timedelta(back)) not in finished)


def running(days: int) -> Text:
    return Text("{n:# day|# days} running", n=days) if days else BLANK


def showing(result: PastGame | Par, accuracy: float | None) -> Text:
    """Such as "Won, 12 points, accuracy 84"."""
    played = result if isinstance(result, PastGame) else None
    shared = played and played.shared and played.outcome == "won"
    return commas(
        Text("Shared the win") if shared else _OUTCOMES[result.outcome],
        BLANK if result.score is None else Text("{n:points}", n=result.score),
        BLANK if accuracy is None else Text("accuracy {n:.0f}", n=accuracy),
        Text("assisted") if played and played.assisted else BLANK,
    )


def line_to_share(result: PastGame, accuracy: float | None, par: Par | None, days: int) -> Text:
    """It names no card and no deal number."""
    day, title = date.fromisoformat(result.daily), GAMES[result.game_id].title
    return dotted(
        Text("Sevens daily deal, {day:date}", day=day),
        Text("{game}: {result}", game=title, result=showing(result, accuracy)),
        Text("Expert: {result}", result=showing(par, par.accuracy)) if par else BLANK,
        running(days) if days > 1 else BLANK,
    )
