"""Turns a seat's choices into the plain data that its page shows. No game is named here."""

from collections.abc import Mapping, Sequence
from typing import Final

from sevens_gui.choices.base import name_of
from sevens_gui.choices.endings import ranking, verdict
from sevens_gui.choices.picks import Pick
from sevens_gui.engine.cards import Card
from sevens_gui.engine.game import Game
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import BLANK, Text, commas, dotted, sentences
from sevens_gui.games.rulebook import crib
from sevens_gui.match.seats import Seat

from .game import BREAK_SECONDS, HostedGame
from .server import Parts

_STORY_LINES: Final = 3
_BUTTONS: Final = ("call", "do")


def game_part(game: Game) -> Parts:
    notes = [[str(label), str(effect)] for label, effect in crib(game)]
    return {"id": game.id, "title": str(game.title), "crib": notes}


def face_part(index: int, seat: Seat) -> Parts:
    return {"name": seat.name, "index": index, "computer": not seat.human}


class SeatPage:
    """Made from the seat's own update and from what is public, and from nothing else."""

    def __init__(self, game: HostedGame, seat: int) -> None:
        self._game = game
        self._seat = seat
        self._update, self._choices = game.seen_by(seat)
        self._summary = self._choices.summary
        self._names = [each.name for each in game.host.seats]

    def parts(self) -> Parts:
        seat, update, count = self._seat, self._update, len(self._names)
        picks = dict(self._choices.picks) if update.in_play else {}
        middle = [self._row(row, picks) for row in self._summary.middle if row]
        common = {
            "stage": "table",
            "revision": update.revision,
            "me": self._player(seat),
            "notice": self._say(self._game.notices.pop(seat, BLANK)),
        }
        if seat in self._game.stood_in:
            back = Text("A computer is playing for you"), Text("Take my seat back")
            common["banner"] = {"text": str(back[0]), "button": str(back[1]), "say": "resume"}
        if not update.in_play:
            return {**common, **self._result()}
        summary, story = self._summary, update.story
        stock = summary.stock if summary.stock_is_low else BLANK
        facts = (summary.debt, *summary.conditions, stock, summary.countdown, summary.caption)
        lines = [
            {"text": self._say(line.text.with_signs()), "personal": line.personal}
            for line in story.brief(_STORY_LINES)
        ]
        return common | {
            "seats": [self._player((seat + step) % count) for step in range(1, count)],
            "middle": middle,
            "middle_name": str(summary.middle_name),
            "facts": [self._say(fact) for fact in facts if fact],
            "story": {"heading": str(story.heading), "lines": lines},
            "prompt": self._prompt(),
            **self._groups(list(picks.values())),
        }

    def _say(self, text: Text) -> str:
        return text.render(self._names, self._seat)

    def _player(self, seat: int) -> Parts:
        summary, tally = self._summary, self._choices.tally(seat)
        held = Text("{n:cards}", n=len(self._choices.state.hands[seat]))
        alert = self._game.mark(seat) or summary.alerts.get(seat, BLANK)
        figure = Text("{n} {unit}", n=tally.amount, unit=tally.unit)
        other = summary.notes.get(seat, BLANK) if str(figure) == str(held) else held
        return {
            **face_part(seat, self._game.host.seats[seat]),
            "figure": self._say(commas(figure, other)),
            "alert": self._say(alert),
            "turn": self._update.in_play and self._choices.state.turn == seat,
        }

    def _prompt(self) -> Parts:
        choices, update = self._choices, self._update
        text = self._game.hold_up() or choices.prompt
        detail = self._summary.detail if choices.on_turn else BLANK
        if choices.chosen and (total := choices.running_sum()).headline:
            detail = dotted(total.headline, total.verdict)
        elif choices.calls and not choices.on_turn and not choices.chosen:
            text, detail = choices.words_for(choices.calls[0]).prompt, text
        yours = choices.on_turn and update.chooser == self._seat
        return {
            "text": self._say(text),
            "detail": self._say(detail),
            "yours": yours or bool(choices.calls),
        }

    def _row(self, row: Mapping[str, Card], picks: dict[str, Pick]) -> list[Parts]:
        """Takes the picks that it shows out of `picks`."""
        items: list[Parts] = []
        for pick_id, card in row.items():
            kind, _, place = pick_id.partition(":")
            name = name_of(card) if card else Text("Empty")
            item = self._pick(picks.pop(pick_id)) if pick_id in picks else None
            shown = {"id": pick_id, "face": card, "name": str(name), "still": True}
            items.append({**(item or shown), "label": place if kind == "cell" else ""})
        return items

    def _groups(self, picks: Sequence[Pick]) -> Parts:
        cards = [pick for pick in picks if pick.kind == "card"]
        buttons = [pick for kind in _BUTTONS for pick in picks if pick.kind == kind]
        made = [pick.result for pick in buttons]
        rest = [
            pick
            for pick in picks
            if pick.kind not in ("card", *_BUTTONS) and not pick.refusal and pick.result not in made
        ]
        hand = (cards[index] for index in self._choices.order([pick.face for pick in cards]))
        return {
            "hand": list(map(self._pick, hand)),
            "options": list(map(self._pick, rest)),
            "buttons": list(map(self._pick, buttons)),
        }

    def _pick(self, pick: Pick) -> Parts:
        fields = {
            "id": pick.id,
            "name": pick.name.render(self._names, self._seat, opening=pick.kind != "card"),
            "face": pick.face,
            "why": self._say(pick.refusal or BLANK),
            "tag": self._say(pick.tag),
            "moves": isinstance(pick.result, Move),
            "wanted": pick.wanted,
            "dimmed": pick.dimmed,
            "chosen": pick.chosen,
            "fresh": pick.kind == "card" and pick.face in self._update.story.new_cards,
        }
        return {name: value for name, value in fields.items() if value}

    def _result(self) -> Parts:
        game, summary, state = self._game, self._summary, self._choices.state
        rows = [
            {
                **face_part(seat, game.host.seats[seat]),
                "figure": str(summary.figures[seat]),
                "won": seat in state.winners,
            }
            for seat in ranking(self._choices)
        ]
        if not self._update.between_rounds:
            title, detail = verdict(self._choices, self._seat), summary.why_won
            waiting, buttons = Text("The game is over. The host chooses what to play next"), []
        else:
            title, detail = summary.round_over, BLANK
            soon = Text("The next deal comes within {n} seconds", n=BREAK_SECONDS)
            waiting = sentences(game.hold_up(), soon)
            ready = {"id": "ready", "say": "ready", "name": str(Text("Ready")), "wanted": True}
            buttons = [ready | {"moves": True}] if self._seat not in game.ready else []
        return {
            "result": {
                "title": self._say(title),
                "detail": self._say(sentences(detail, summary.footnote)),
                "heading": str(summary.figure_name),
                "rows": rows,
            },
            "prompt": {"text": self._say(waiting), "detail": "", "yours": bool(buttons)},
            "buttons": buttons,
        }
