"""Makes any move of any game as a player would: through the controls on the screen."""

from sevens_gui.bots.player import choose_move
from sevens_gui.engine.state import HAND
from tests.choices.picking import picks_for, same_move


class Hands:
    """`touch` is `Driver.click` for the mouse, or `Driver.activate` for the keyboard."""

    def __init__(self, window, touch):
        self.window = window
        self.touch = touch

    def make(self, move):
        screen = self.window.screen
        before = len(screen.record.moves)
        self.gesture(move)
        made = screen.record.moves[before:]
        assert made, f"{move} was not made: {self.window.texts}"
        beaten = made[-1].seat != move.seat and made[-1].verb in screen.scene.choices.state.CALLS
        assert beaten or same_move(made[-1], move), made

    def gesture(self, move):
        scene = self.window.screen.scene
        if scene.choices.chosen:  # A rival's call came before the last move, which is still picked.
            self.window.press("Esc")
        revision = scene.update.revision
        for pick_id in picks_for(scene.choices, move):
            if scene.update.revision != revision:  # A rival's six got in between two picks.
                return
            for _ in range(20):
                if pick_id in self.window.ids or "›" not in self.window.ids:
                    break
                self.touch("›")
            self.touch(pick_id)


def play_to_the_end(window, touch, level="casual", watch=lambda: None):
    """Play the human's seat until the result is shown. Returns the verbs that were used."""
    screen, hands, verbs = window.screen, Hands(window, touch), set()
    for _ in range(20_000):
        if window.showing == "ResultSheet":
            return verbs
        watch()
        choices = screen.scene.choices
        if window.showing == "RoundSheet":
            touch("Deal again")
        elif screen.scene.update.awaited:
            call = screen.scene.update.awaited[0]
            hands.make(call)
            verbs.add(call.verb)
        elif choices.on_turn and choices.state.forced_step() is None:
            move = choose_move(choices.view, level, len(screen.record.moves))
            hands.make(move)
            verbs.add(move.verb)
        else:
            window.step(2.0)
        if window.screen is screen:
            assert_no_card_is_lost(screen)
    raise AssertionError("the game never ended")


def assert_no_card_is_lost(screen):
    scene = screen.scene
    shown = {zone: [sprite.card for sprite in row] for zone, row in scene.layer.zones.items()}
    assert shown == scene.choices.state.zones
    if screen.scene.update.in_play and screen.viewer >= 0:
        zone = HAND[screen.viewer]
        assert shown[zone] == screen.host.view_for(screen.viewer).hand
