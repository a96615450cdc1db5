"""The words that the scene shows and reads aloud."""

from dataclasses import replace

from sevens_gui.engine.moves import Move
from sevens_gui.match.seats import Seat
from sevens_gui.match.updates import Update
from sevens_gui.ui.layouts.shedding import russian
from sevens_gui.ui.moments.effects import bubble
from sevens_gui.ui.scene import narration
from tests.ui.driver import set_position
from tests.ui.layouts.test_table_layout import LONG_NAME, with_long_names


def test_a_long_name_is_whole_in_speech_and_the_recent_log(window):
    record = set_position("russian", ["9H KH", "8S 2D 3D"], ["1 play 8S"], turn=1, pile="5S")
    scene = window.open(with_long_names(record)).scene
    window.settle()
    assert f"{LONG_NAME}, 2 cards" in str(narration.seats(scene))
    line = f"{LONG_NAME} played 8♠"
    assert [each.clipped for each in window.canvas.writings if each.text == line] == [False]


def test_a_long_name_is_cut_on_a_crowded_button_but_spoken_whole(open_window):
    window = open_window((960, 600))
    record = set_position("russian", ["9H KH", "7H 8H"], ["1 play 7H"], turn=1, pile="5S")
    name = "Wolfgang " * 20
    window.open(replace(record, seats=(record.seats[0], Seat(name, "random"))))
    scene = window.screen.scene
    scene.show(scene.update._replace(calls=scene.choices.state.calls(0)))
    catch = scene.calls()[0]
    assert str(catch.spoken) == f"Catch {name}!"
    assert str(catch.short) == "Catch Wolfgang Wolfgang W…!"


def test_a_catch_is_shouted_as_done(window, monkeypatch):
    shouts = []
    monkeypatch.setattr(russian, "bubble", lambda text: shouts.append(str(text)) or bubble(text))
    record = set_position("russian", ["5H KH", "8S 2D"], ["0 play 5H"], pile="5S", stock="2C 3C")
    scene, referee, catch = window.open(record).scene, record.replay(), Move(1, "catch", ("0",))
    referee.play(catch)
    scene.show(Update(2, "move", referee.view(0), catch, referee.last_events(0)))
    assert shouts == ["Caught you!"]
