"""How a past game went, in words."""

from datetime import date

from sevens_gui.engine.text import Text
from sevens_gui.store.past_game import Outcome, PastGame

OUTCOMES: dict[Outcome, str] = {
    "won": "Won",
    "lost": "Lost",
    "solo": "Solo",
    "watched": "Watched",
    "unfinished": "Unfinished",
}


def day_in_words(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def details(game: PastGame) -> list[str]:
    """What there is to say besides the outcome."""
    found = []
    if game.score is not None:
        found.append(str(Text("{n:points}", n=game.score)))
    if game.assisted:
        found.append("Assisted")
    if game.mistakes is not None:
        few = {0: "No mistakes", 1: "1 mistake"}
        found.append(few.get(game.mistakes, f"{game.mistakes} mistakes"))
    return found


def company(game: PastGame) -> str:
    if game.players == 1:
        return "1 player"
    if game.level is None:
        return f"{game.players} people"
    return f"{game.players} players, {game.level.title()}"
