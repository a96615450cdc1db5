"""One seat's view of a game, drawn and kept in motion. It is never shown more than that view."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.bots.levels import LEVEL_NAMES
from sevens_gui.choices import choices_for
from sevens_gui.choices.picks import Pick
from sevens_gui.engine.cards import HIDDEN, Card
from sevens_gui.engine.events import Moved, Told
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import HAND, NOBODY, State
from sevens_gui.engine.text import BLANK, Text, verbatim
from sevens_gui.engine.view import View
from sevens_gui.match.seats import Seat, default_seat, humans_in
from sevens_gui.match.updates import Update

from ..app import App
from ..cards.layer import CardLayer, Spots
from ..cards.motion import Spot
from ..cards.pictures import Finish
from ..layouts import LAYOUTS
from ..layouts.seating import Chair, Needs
from ..layouts.stage import Stage
from ..moments.moment import Moment, Moments
from ..paint.canvas import Canvas, Point
from ..widgets.buttons import Action
from . import cues
from .badges import Badge, draw_badge, held_cards
from .hand import Hand
from .recap import draw_last_play, draw_story

_BRIEF_NAME: Final = 20
_OUTLINED_RISE: Final = 5
"""So that the next card in the hand leaves the top of an outline in sight."""


class Scene:
    def __init__(
        self,
        app: App,
        seats: Sequence[Seat],
        view: View[State],
        respond: Callable[[Move | Text], object] | None = None,
    ) -> None:
        """`respond` is given each finished move or refusal. Without it, nothing can be picked."""
        self._app = app
        self._respond = respond
        self.seat(seats)
        humans = humans_in(seats)
        self.reader = humans[0] if len(humans) == 1 else None
        """The seat that is called "you"."""
        self.anchor = next(iter(humans), 0)
        """The seat at the bottom of the screen."""
        self.choices = choices_for(view, on_turn=False)
        self.layout = LAYOUTS[view.state.ID](
            self.choices, seats, self._brief, self.pick, respond is not None
        )
        self.layer = CardLayer()
        self.moments = Moments(lambda sound: app.sounds.play(sound))
        self.hand = Hand(app, self.layout)
        self.seat_press: Callable[[int], Callable[[], object] | None] = lambda _: None
        """What a badge does when the game has no use for it."""
        self.alerts: dict[int, Text] = {}
        """By seat, what the screen has to say on its badge, over anything that the game says."""
        self.notes: dict[int, Text] = {}
        """By seat, the line under its name, unless the game has one."""
        self.finishes: dict[tuple[str, int], Finish] = {}
        """By zone and place in it, how the screen wants a card to look."""
        self.across_room = False
        """No seat is the viewer's, so the room for a hand is left empty for the screen's use."""
        self.update = Update(0, "jump", view)
        """The latest."""
        self.spots: Spots = {}
        """Where the cards were last laid out."""
        self._unmatched = True
        self._to_deal = False
        self._stage: Stage | None = None

    def seat(self, seats: Sequence[Seat]) -> None:
        self.seats = seats
        self._unnamed = [seat == default_seat(index, None) for index, seat in enumerate(seats)]
        self._shown = [verbatim(seat.name) for seat in seats]
        self._names = names = [seat.name for seat in seats]
        self._brief_names = [n[: _BRIEF_NAME - 1] + "…" if n[_BRIEF_NAME:] else n for n in names]

    def words(self, text: Text) -> Text:
        return text.among(self._names, self.reader) if text.slots else text

    def name(self, seat: int) -> Text:
        return Text("You") if seat == self.reader and self._unnamed[seat] else self._shown[seat]

    def pick(self, pick_id: str) -> None:
        picked = {*self.choices.chosen, pick_id}
        if self._respond and self.update.in_play and (outcome := self.choices.pick(pick_id)):
            if isinstance(outcome, Move):
                self.hand.part_with(picked & self.choices.hand.keys())
            self._respond(outcome)

    def buttons(self) -> list[Action]:
        """Those that go beside the hand."""
        return [self._action(pick) for pick in self.choices.of_kind("do")]

    def calls(self) -> list[Action]:
        """Those that go beside the prompt. Calls that share a key are shown one at a time."""
        first: dict[str, Pick] = {}
        for pick in self.choices.of_kind("call"):
            first.setdefault(pick.key, pick)
        return [self._action(pick) for pick in first.values()]

    def show(self, update: Update) -> None:
        """Move the cards to where an update has them. Its events say how they got there."""
        self.update, now = update, self._app.now
        view, move, events = update.view, update.move, update.events
        self._match_sprites()
        if update.change == "jump":
            self.moments.clear()
        elif update.change == "deal":
            self.deal()
        if view.seat != NOBODY:
            self.anchor = view.seat
        self.layer.follow([event for event in events if isinstance(event, Moved)], now)
        self.choices.show(view, update.calls, update.on_turn)
        self.layout.hinted = None
        self.layout.show(update, now)
        self._unmatched = True
        if any(isinstance(event, Moved) for event in events):
            self.moments.hurry(now, only_covering=True)
        sounds = [cues.sound_for(event) for event in events if isinstance(event, Moved)]
        for told in (event for event in events if isinstance(event, Told)):
            own = self.layout.moments(told)
            for moment in self._usual_moments(told, move) if own is None else own:
                self.moments.start(moment, now)
        for sound in dict.fromkeys(sounds):
            self._app.sounds.play(sound)

    def _usual_moments(self, told: Told, move: Move | None) -> list[Moment]:
        shout = BLANK
        if move and move.verb in self.choices.state.CALLS:
            shout = self._brief(self.choices.words_for(move).shout)
        return cues.moments_for(told, shout)

    def hurry(self, cards: bool = True) -> bool:
        """Cut short every big moment and card's flight. Returns whether a moment is showing."""
        now = self._app.now
        self.moments.hurry(now)
        self.layout.hurry(now)
        if cards:
            self.layer.hurry(now)
        return self.moments.showing

    def deal(self) -> None:
        self._to_deal = True
        self._app.sounds.play("shuffle")

    def draw(
        self,
        canvas: Canvas,
        area: FRect,
        prompt_lines: int,
        adjust: Callable[[Stage], None] | None = None,
    ) -> Stage:
        """Everything but the effects, which go over whatever the screen adds. `adjust` may change
        the stage before anything is put on it."""
        layout, state = self.layout, self.choices.state
        held = 0 if self.across_room else len(state.hands[self.anchor])
        needs = Needs(
            state.players,
            self.anchor,
            held,
            canvas.em,
            prompt_lines,
            not layout.playing,
        )
        stage = self._stage = layout.set_stage(area, needs)
        if adjust:
            adjust(stage)
        for seat, chair in stage.chairs.items():
            layout.places |= {f"seat:{seat}": chair.voice, f"badge:{seat}": chair.badge.center}
        if not self._app.pointer.dragging:
            layout.dragged = None
        spots = self.spots = layout.lay_out(canvas, stage)
        for seat, chair in stage.chairs.items():
            zone, cards = HAND[seat], state.hands[seat]
            if seat == self.anchor and not self.across_room:
                spots[zone] = self.hand.lay_out(canvas, stage.hand, len(cards))
            else:
                spots[zone] = self._lay_rival(chair, cards)
        for (zone, at), finish in self.finishes.items():
            spot = spots[zone][at]
            rise = _OUTLINED_RISE if zone in HAND and finish != "dimmed" else 0
            spots[zone][at] = spot._replace(pose=spot.pose.moved(0, -rise), finish=finish)
        self._match_sprites()
        self.layer.aim(spots)
        canvas.live(partial(self.layer.move, canvas))
        canvas.live(partial(self.layer.draw, canvas, flying=False))
        crowded = any(chair.compact for chair in stage.chairs.values())
        for seat, chair in stage.chairs.items():
            badge = self._badge(seat)
            if crowded:  # A label above a badge would cover the next seat.
                badge = badge._replace(note=badge.alert or badge.tag or badge.note, labelled=False)
            draw_badge(canvas, seat, self.seats[seat], chair, badge)
        if layout.playing:
            self._draw_recap(canvas, stage)
        layout.draw_over(canvas, stage)
        arriving = self.layer.arriving(HAND[self.anchor], canvas.now)
        if arriving and not canvas.look.reduced_motion:
            canvas.animate(self.layer.all_landed_at(HAND[self.anchor]) - canvas.now)
        self.hand.draw_labels(canvas, () if canvas.look.reduced_motion else arriving)
        return stage

    def draw_motion(self, canvas: Canvas) -> None:
        """The cards in the air, and the effects."""
        canvas.live(partial(self.layer.draw, canvas, flying=True))
        canvas.live(partial(self.moments.draw, canvas, self._locate))

    def _lay_rival(self, chair: Chair, cards: Sequence[Card]) -> list[Spot]:
        if HIDDEN in cards:
            return held_cards(chair, len(cards), face_up=False)
        spots = held_cards(chair, len(cards), face_up=True)
        places = dict(zip(self.choices.order(cards), spots, strict=True))
        return [places[index] for index in range(len(cards))]

    def _draw_recap(self, canvas: Canvas, stage: Stage) -> None:
        story, choices = self.update.story, self.choices
        if stage.story:
            draw_story(canvas, stage.story, story, self.words)
        for seat, play in (
            story.plays.items() if self.update.in_play and self.layout.LAST_PLAYS else ()
        ):
            words, aside = choices.words_for_play(play), choices.summary.asides.get(seat, BLANK)
            draw_last_play(canvas, stage.chairs[seat], play, self._brief(words), aside)

    def _match_sprites(self) -> None:
        if not (self._unmatched and self._stage):
            return
        self._unmatched = False
        origin = self.layout.deck_pose(self._stage)
        if self._to_deal:
            self._to_deal = False
            self.layer.deal(origin, self._app.now)
        self.layer.match(self.choices.state.zones, origin)

    def _brief(self, text: Text) -> Text:
        """With long names cut, for a bubble or a crowded button, which cannot wrap."""
        return text.among(self._brief_names, self.reader) if text.slots else text

    def _action(self, pick: Pick) -> Action:
        press = None if pick.refusal else partial(self.pick, pick.id)
        name, short = self.words(pick.name), self._brief(pick.name)
        return Action(pick.id, name, press, pick.key, pick.wanted, name, short=short)

    def _badge(self, seat: int) -> Badge:
        state, summary, level = self.choices.state, self.choices.summary, self.seats[seat].level
        pick = self.choices.picks.get(f"seat:{seat}")
        return Badge(
            self.name(seat),
            summary.notes.get(seat) or self.notes.get(seat, LEVEL_NAMES[level] if level else BLANK),
            self.choices.tally(seat),
            on_turn=state.turn == seat and self.update.in_play,
            alert=self.alerts.get(seat) or self._brief(summary.alerts.get(seat, BLANK)),
            tag=self._brief(summary.tags.get(seat, BLANK)),
            press=partial(self.pick, pick.id) if pick else self.seat_press(seat),
            wanted=bool(pick and pick.wanted),
            hinted=self.layout.hints_at(str(seat), "seat"),
        )

    def _locate(self, place: str) -> Point:
        assert self._stage is not None
        return self.layout.places.get(place, self._stage.middle.center)
