"""What a finished game has done for the person's rating, ladder and streak."""

from sevens_gui.bots.levels import LEVELS, RIVALS
from sevens_gui.engine.text import BLANK, Text, dotted, sentences
from sevens_gui.match.record import Record
from sevens_gui.match.setup import next_game
from sevens_gui.progress import daily
from sevens_gui.progress.ladder import RUNGS
from sevens_gui.progress.standings import Standing
from sevens_gui.store.past.past_game import climbs, owner_of, why_unrated
from sevens_gui.ui.app import App


def standing_news(app: App, record: Record) -> Text:
    """It fills in a moment after the game, once the judge has been through it."""
    standings = app.tracker.standings
    if owner_of(record) is None:
        return BLANK
    standing = standings.games[record.deal.game.id] if standings else Standing(record.deal.game.id)
    streak = daily.running(standings.streak) if standings and record.daily else BLANK
    return sentences(_ladder_news(record), dotted(_rating_news(standing, record), streak))


def _rating_news(standing: Standing, record: Record) -> Text:
    game = standing.find(record.id)
    appraisal = game and game.appraisal
    accuracy = BLANK
    if appraisal and appraisal.accuracy is not None:
        accuracy = Text("Accuracy {n:.0f}", n=appraisal.accuracy)
    why = why_unrated(record)
    if game and not (why or game.rated):
        why = Text("you have met this deal before")
    elif appraisal and not (why or appraisal.decisions):
        why = Text("you had no choice to make")
    if why:
        return dotted(accuracy, Text("Not rated: {why}", why=why))
    count = next((n for n, (each, _) in enumerate(standing.rated, start=1) if each is game), 0)
    if not (after := standing.rating_after(count)):
        return BLANK
    rating = Text("Provisional rating {n}" if after.provisional else "Rating {n}", n=after.value)
    if before := standing.rating_after(count - 1):
        rating = Text("{rating} ({change:+})", rating=rating, change=after.value - before.value)
    return dotted(accuracy, rating)


def _ladder_news(record: Record) -> Text:
    if not record.ladder or next_game(record):
        return BLANK
    level = max((seat.level or LEVELS[0] for seat in record.seats), key=LEVELS.index)
    if level not in RIVALS:
        return BLANK
    if not climbs(record):
        return Text("{name} is still to be beaten, with no hint or undo", name=RIVALS[level].name)
    if level == RUNGS[-1]:
        return Text("You are at the top of the ladder")
    following = RIVALS[RUNGS[RUNGS.index(level) + 1]]
    return Text("You climb the ladder, and meet {name} next", name=following.name)
