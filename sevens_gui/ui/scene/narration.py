"""The table in words, for the keys that read it aloud."""

from typing import Final

from sevens_gui.engine.text import BLANK, Text, commas, sentences

from .scene import Scene


def hand(scene: Scene) -> Text:
    if not scene.choices.hand:
        return Text("No cards are showing")
    new, names = scene.hand.new_ids(), []
    for pick in (scene.choices.picks[card_id] for card_id in scene.hand.ids()):
        playable = Text("playable") if pick.wanted else BLANK
        names.append(commas(pick.name, Text("new") if pick.id in new else BLANK, playable))
    return scene.words(sentences(Text("You hold {n:cards}", n=len(names)), *names))


def table(scene: Scene) -> Text:
    return scene.words(sentences(*scene.choices.summary.lines))


def seats(scene: Scene) -> Text:
    choices, summary, lines = scene.choices, scene.choices.summary, []
    for seat in range(choices.state.players):
        amount, unit = choices.tally(seat)
        figure = Text("{amount} {unit}", amount=amount, unit=unit)
        notes = (summary.notes, summary.alerts, summary.tags, summary.asides)
        lines.append(commas(scene.name(seat), figure, *(each.get(seat, BLANK) for each in notes)))
    return scene.words(sentences(*lines))


def since_turn(scene: Scene) -> Text:
    story = scene.update.story
    if not story.lines:
        return Text("Nothing has happened since your turn")
    return scene.words(sentences(story.heading, *(line.text for line in story.lines)))


READINGS: Final = {"F2": hand, "F3": table, "F4": seats, "F6": since_turn}
