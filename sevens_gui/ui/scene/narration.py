"""The table in words, for the keys that read it aloud."""

from typing import Final

from sevens_gui.engine.text import BLANK, Text, commas, sentences

from .scene import Scene


def hand(scene: Scene) -> Text:
    picks = scene.choices.of_kind("card")
    if not picks:
        return Text("No cards are showing")
    cards = (picks[index] for index in scene.choices.order([pick.face for pick in picks]))
    names = (Text("{card}, playable", card=p.name) if p.wanted else p.name for p in cards)
    return sentences(Text("You hold {n:cards}", n=len(picks)), *names)


def table(scene: Scene) -> Text:
    return scene.words(sentences(*scene.choices.summary.lines))


def seats(scene: Scene) -> Text:
    summary, lines = scene.choices.summary, []
    for seat, cards in enumerate(scene.choices.state.hands):
        notes = summary.notes.get(seat, BLANK), summary.alerts.get(seat, BLANK)
        lines.append(commas(scene.name(seat), Text("{n:cards}", n=len(cards)), *notes))
    return sentences(*lines)


READINGS: Final = {"F2": hand, "F3": table, "F4": seats}
