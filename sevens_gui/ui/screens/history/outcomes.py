"""How a past game went, in words."""

from typing import Final

from sevens_gui.bots.levels import LEVEL_NAMES
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.store.past.past_game import Outcome, PastGame

_OUTCOMES: Final[dict[Outcome, Text]] = {
    "won": Text("Won"),
    "lost": Text("Lost"),
    "solo": Text("Solo"),
    "watched": Text("Watched"),
    "unfinished": Text("Unfinished"),
}


def outcome(game: PastGame) -> Text:
    if game.resigned:
        return Text("Resigned")
    return Text("Shared") if game.outcome == "won" and game.shared else _OUTCOMES[game.outcome]


def details(game: PastGame) -> list[Text]:
    """What there is to say besides the outcome. Some may be blank."""
    mistakes = Text("{n:# mistake|# mistakes}", n=game.mistakes) if game.mistakes else BLANK
    return [
        _place_in_match(game),
        BLANK if game.score is None else Text("{n:points}", n=game.score),
        Text("Practice") if game.practice else Text("Assisted") if game.assisted else BLANK,
        Text("No mistakes") if game.mistakes == 0 else mistakes,
    ]


def _place_in_match(game: PastGame) -> Text:
    if game.match_outcome:
        return Text("Won the match" if game.match_outcome == "won" else "Lost the match")
    return Text("Match, game {n}", n=game.match_game) if game.match else BLANK


def company(game: PastGame) -> Text:
    if game.level is None:
        return Text("{n:# player|# people}", n=game.players)
    return Text("{n:# player|# players}, {level}", n=game.players, level=LEVEL_NAMES[game.level])
