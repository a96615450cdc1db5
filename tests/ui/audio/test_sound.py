import os
import random
import runpy
import struct
import wave
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from sevens_gui.resources import ASSETS
from sevens_gui.ui.audio.sound import NAMES, RELEASE_SECONDS, RETRY_SECONDS, Sounds

os.environ["SDL_VIDEODRIVER"] = "dummy"

MAKER = runpy.run_path(str(Path(__file__).parents[3] / "packaging" / "assets" / "make_sounds.py"))
RECIPES = {recipe.__name__: (recipe, level) for recipe, level in MAKER["SOUNDS"].items()}


def unpack(frames):
    return [sample / 32768 for (sample,) in struct.iter_unpack("<h", frames)]


def recording(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)
        return unpack(file.readframes(file.getnframes()))


@pytest.fixture
def rig(monkeypatch):
    """Sounds on SDL's silent device, with a clock to turn and a device to unplug."""
    rig = SimpleNamespace(now=0.0, opens=0, plugged=True, volumes=[])
    real_init = pygame.mixer.init

    def init(*arguments, **options):
        rig.opens += 1
        if not rig.plugged:
            os.write(2, b"ALSA lib: cannot find card '0'\n")
            raise pygame.error("No such device")
        real_init(*arguments, **options)

    class Heard(pygame.mixer.Sound):
        def play(self):
            rig.volumes.append(self.get_volume())
            return super().play()

    def after(seconds, action, *arguments):
        rig.now += seconds
        action(*arguments)
        if rig.sounds._worker:
            rig.sounds._worker.submit(int).result()

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(pygame.mixer, "init", init)
    monkeypatch.setattr(pygame.mixer, "Sound", Heard)
    pygame.mixer.quit()
    rig.after, rig.sounds = after, Sounds(clock=lambda: rig.now)
    yield rig
    rig.sounds.close()


def test_every_sound_has_a_recipe_and_a_file():
    assert set(RECIPES) == NAMES == {path.stem for path in (ASSETS / "sounds").iterdir()}


@pytest.mark.parametrize("name", sorted(NAMES))
def test_a_sound_is_short_level_and_free_of_clipping_and_clicks(name):
    samples = recording(name)
    assert len(samples) / 44_100 < RELEASE_SECONDS - 1
    assert max(map(abs, samples)) < 0.7
    assert max(map(abs, samples[:4] + samples[-4:])) < 0.002
    assert abs(sum(samples) / len(samples)) < 0.002
    assert MAKER["loudness"](samples) == pytest.approx(RECIPES[name][1], abs=1)


@pytest.mark.parametrize("name", ["deal", "lay", "refuse", "point"])
def test_the_script_makes_the_files(name):
    recipe, level = RECIPES[name]
    made = unpack(MAKER["finish"](recipe(random.Random(name)), level))
    assert made == pytest.approx(recording(name), abs=1e-4)


def test_a_sound_that_is_held_back_starts_once_let_go(rig):
    with rig.sounds.held():
        rig.after(0, rig.sounds.play, "lay")
        assert rig.volumes == []
    rig.after(0, int)
    assert len(rig.volumes) == 1


def test_the_device_opens_only_for_an_audible_sound(rig):
    rig.sounds.muted = True
    rig.after(1, rig.sounds.play, "lay")
    rig.sounds.muted, rig.sounds.volume = False, 0
    rig.after(1, rig.sounds.play, "lay")
    rig.after(60, rig.sounds.rest)
    assert rig.opens == 0
    rig.sounds.volume = 0.5
    for name in NAMES:
        rig.after(1, rig.sounds.play, name)
    assert rig.opens == 1
    assert rig.volumes == [0.5] * len(NAMES)


def test_one_sound_is_not_restarted_too_fast(rig):
    for _ in range(9):
        rig.after(0.02, rig.sounds.play, "deal")
    assert len(rig.volumes) == 3
    rig.after(0, rig.sounds.play, "flip")
    assert len(rig.volumes) == 4


def test_silence_releases_the_device_and_a_sound_takes_it_back(rig):
    rig.after(0, rig.sounds.play, "win")
    rig.after(RELEASE_SECONDS - 1, rig.sounds.rest)
    assert pygame.mixer.get_init()
    rig.after(1, rig.sounds.rest)
    assert not pygame.mixer.get_init()
    rig.after(1, rig.sounds.play, "win")
    assert len(rig.volumes) == 2
    rig.sounds.close()
    assert not pygame.mixer.get_init()


@pytest.mark.skipif("sys.platform != 'linux'", reason="Only ALSA prints.")
def test_no_device_prints_nothing_and_leaves_the_terminal_working(rig, capfd):
    rig.plugged = False
    rig.after(0, rig.sounds.play, "lay")
    os.write(2, b"later")
    assert capfd.readouterr() == ("", "later")


def test_a_machine_with_no_device_is_asked_once(rig):
    rig.plugged = False
    for _ in range(5):
        rig.after(60, rig.sounds.play, "lay")
        rig.after(60, rig.sounds.rest)
    assert (rig.opens, rig.volumes) == (1, [])


def test_sound_returns_with_an_unplugged_device(rig):
    rig.after(0, rig.sounds.play, "lay")
    rig.after(60, rig.sounds.rest)
    rig.plugged = False
    rig.after(1, rig.sounds.play, "lay")
    rig.plugged = True
    rig.after(1, rig.sounds.play, "lay")
    assert len(rig.volumes) == 1
    rig.after(RETRY_SECONDS, rig.sounds.play, "lay")
    assert len(rig.volumes) == 2


def test_an_unknown_sound_is_named(rig):
    with pytest.raises(ValueError, match="boing"):
        rig.sounds.play("boing")
