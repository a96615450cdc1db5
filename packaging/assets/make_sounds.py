"""Synthesises every sound in assets/sounds: `python packaging/assets/make_sounds.py`.

Cards are filtered noise, and everything with a pitch is a struck wooden bar or a small bell.
The noise is seeded, so a run makes the same files as the last one.
"""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
RATE = 44_100
CEILING = 0.7  # leaves room for sounds that overlap
LOUDNESS_WINDOW = RATE // 10

Signal = list[float]

# The overtones of a struck thing: (ratio to the note, strength, share of the note's ring).
WOOD = ((1.0, 1.0, 1.0), (3.93, 0.2, 0.3), (9.2, 0.04, 0.1))
BELL = ((1.0, 1.0, 1.0), (1.004, 0.3, 0.9), (2.0, 0.25, 0.6), (3.01, 0.1, 0.35), (5.4, 0.04, 0.15))
KNOCK = ((1.0, 1.0, 1.0), (1.59, 0.7, 0.7), (2.71, 0.5, 0.45), (4.3, 0.25, 0.25))


def note(semitones_from_middle_c: int) -> float:
    return 261.63 * math.pow(2, semitones_from_middle_c / 12)


def times(seconds: float) -> list[float]:
    return [i / RATE for i in range(round(seconds * RATE))]


def envelope(t: float, attack: float, ring: float) -> float:
    """Rises smoothly over `attack` seconds, and has fallen by 60 dB `ring` seconds later."""
    if t < attack:
        return math.sin(t / attack * math.pi / 2) ** 2
    return math.exp(-6.9 * (t - attack) / ring)


def mix(*layers: tuple[float, float, Signal]) -> Signal:
    """Adds up layers of (start in seconds, gain, signal)."""
    total = [0.0] * max(round(start * RATE) + len(signal) for start, _, signal in layers)
    for start, gain, signal in layers:
        for i, sample in enumerate(signal, round(start * RATE)):
            total[i] += gain * sample
    return total


def rustle(rng: random.Random, start: float, end: float, attack: float, ring: float) -> Signal:
    """A band of noise whose pitch slides from `start` to `end` hertz."""
    low = band = smooth = 0.0
    signal = []
    for t in times(attack + ring):
        step = 2 * math.sin(math.pi * start * math.pow(end / start, t / (attack + ring)) / RATE)
        low += step * band
        band += step * (rng.uniform(-1, 1) - low - band)
        smooth += min(1.0, 1.5 * step) * (band - smooth)  # takes off the hiss
        signal.append(smooth * envelope(t, attack, ring))
    peak = max(map(abs, signal))
    return [sample / peak for sample in signal]


def strike(pitch: float, ring: float, body: tuple[tuple[float, float, float], ...]) -> Signal:
    return [
        sum(
            strength * math.sin(math.tau * pitch * ratio * t) * envelope(t, 0.003, ring * share)
            for ratio, strength, share in body
        )
        for t in times(ring)
    ]


def thump(start: float, end: float, ring: float) -> Signal:
    """A drum whose pitch drops from `start` to `end` hertz."""
    phase = 0.0
    signal = []
    for t in times(ring):
        phase += math.tau * (end + (start - end) * math.exp(-8 * t / ring)) / RATE
        signal.append(math.sin(phase) * envelope(t, 0.003, ring))
    return signal


def room(signal: Signal) -> Signal:
    """A few early echoes, so that a note does not sound as if it came from a chip."""
    echoes = ((0.0, 1.0), (0.023, 0.16), (0.041, -0.12), (0.067, 0.09), (0.109, -0.05))
    return mix(*((delay, gain, signal) for delay, gain in echoes))


def bars(notes: tuple[int, ...], gap: float, ring: float) -> Signal:
    return mix(*((i * gap, 1.0, strike(note(n), ring, WOOD)) for i, n in enumerate(notes)))


def deal(rng: random.Random) -> Signal:
    return mix((0, 1, rustle(rng, 3200, 1500, 0.025, 0.11)), (0.04, 0.2, thump(260, 170, 0.06)))


def lay(rng: random.Random) -> Signal:
    return mix(
        (0, 0.25, rustle(rng, 1400, 2200, 0.02, 0.04)),
        (0.02, 0.9, rustle(rng, 1700, 700, 0.003, 0.1)),
        (0.02, 0.55, thump(230, 130, 0.11)),
    )


def flip(rng: random.Random) -> Signal:
    return mix(
        (0, 0.5, rustle(rng, 1000, 3600, 0.045, 0.06)),
        (0.065, 1, rustle(rng, 2600, 1300, 0.003, 0.07)),
        (0.065, 0.3, thump(300, 190, 0.06)),
    )


def shuffle(rng: random.Random) -> Signal:
    """A riffle that gathers speed, then the pack squared up with two taps."""
    count = 34
    riffle = [
        (
            0.5 * math.pow(i / count, 0.8) + rng.uniform(0, 0.005),
            rng.uniform(0.6, 1) * math.sin(math.pi * (i + 3) / (count + 5)),
            rustle(rng, rng.uniform(1800, 3200), 1400, 0.002, 0.035),
        )
        for i in range(count)
    ]
    slide = (0.5, 0.4, rustle(rng, 2200, 900, 0.07, 0.18))
    return mix(*riffle, slide, (0.68, 0.6, lay(rng)), (0.8, 0.45, lay(rng)))


def call(rng: random.Random) -> Signal:
    return room(mix((0, 0.4, lay(rng)), (0.02, 1, bars((7, 14), 0.085, 0.45))))


def refuse(rng: random.Random) -> Signal:
    return mix(
        (0, 1, strike(215, 0.13, KNOCK)),
        (0, 0.4, rustle(rng, 700, 400, 0.003, 0.05)),
        (0.105, 0.8, strike(180, 0.16, KNOCK)),
    )


def turn(_: random.Random) -> Signal:
    return room(mix((0, 0.7, bars((7,), 0, 0.45)), (0.11, 1, bars((12,), 0, 0.65))))


def debt(rng: random.Random) -> Signal:
    return room(mix((0, 0.8, lay(rng)), (0.02, 1, bars((-3, -2, 1), 0.075, 0.3))))


def detonation(rng: random.Random) -> Signal:
    """A deep boom, and the cards fluttering down after it."""
    flutter = [
        (0.18 + i * 0.05 + rng.uniform(0, 0.04), 0.2 * 0.85**i, deal(rng)) for i in range(12)
    ]
    return mix(
        (0, 0.7, thump(150, 48, 1.0)),
        (0, 1, rustle(rng, 520, 70, 0.008, 1.3)),
        (0, 0.6, rustle(rng, 1900, 300, 0.004, 0.35)),
        *flutter,
    )


def spike(rng: random.Random) -> Signal:
    """Something thrown, which sticks in the table and rings."""
    return room(
        mix(
            (0, 0.6, rustle(rng, 700, 4200, 0.09, 0.05)),
            (0.1, 0.7, strike(290, 0.14, KNOCK)),
            (0.1, 0.5, strike(note(19), 0.6, BELL)),
            (0.1, 0.3, strike(note(26), 0.5, BELL)),
        )
    )


def ripple(rng: random.Random) -> Signal:
    scale, gap = (0, 2, 4, 7, 9, 12, 14, 16, 19), 0.055
    cards = [(i * gap, 1.0, rustle(rng, 2600, 1400, 0.004, 0.06)) for i in range(len(scale))]
    return room(mix(*cards, (0, 0.45, bars(scale, gap, 0.3))))


def kill(rng: random.Random) -> Signal:
    """A slash, and a sour pair of notes under it."""
    return room(
        mix(
            (0, 1, rustle(rng, 4200, 700, 0.04, 0.2)),
            (0.08, 0.6, thump(220, 80, 0.3)),
            (0.08, 0.4, bars((1, -5), 0.12, 0.55)),
        )
    )


def fuse(rng: random.Random) -> Signal:
    """A match catching: a hiss, with crackles in it."""
    crackles = [
        (rng.uniform(0.03, 0.5), rng.uniform(0.3, 0.8), rustle(rng, 3600, 1800, 0.001, 0.012))
        for _ in range(14)
    ]
    return mix((0, 1, rustle(rng, 5200, 1600, 0.05, 0.6)), *crackles)


def point(rng: random.Random) -> Signal:
    peg = rustle(rng, 2400, 1800, 0.002, 0.025)
    return room(mix((0, 0.7, peg), (0, 0.6, bars((16,), 0, 0.2)), (0.05, 1, bars((21,), 0, 0.35))))


def race(_: random.Random) -> Signal:
    """A starter's bell: three quick strokes."""
    strokes = [(i * 0.09, 0.7 + 0.15 * i, strike(note(21), 0.3 + 0.15 * i, BELL)) for i in range(3)]
    return room(mix(*strokes))


def penalty(rng: random.Random) -> Signal:
    """A slap on the table, and seven cards dealt down a falling scale."""
    cards = [(0.14 + i * 0.07, 0.35, deal(rng)) for i in range(7)]
    scale = (0.14, 0.4, bars((7, 5, 3, 2, 0, -2, -5), 0.07, 0.28))
    return room(mix((0, 1, thump(210, 70, 0.3)), (0, 0.8, lay(rng)), *cards, scale))


def slip(rng: random.Random) -> Signal:
    """A card skimmed across the cloth, with a cheeky rise."""
    skim = rustle(rng, 900, 3800, 0.12, 0.1)
    return room(mix((0, 0.8, skim), (0.16, 0.7, lay(rng)), (0.16, 0.8, bars((9, 16), 0.06, 0.3))))


def win(_: random.Random) -> Signal:
    chord = [
        (0.5 + i * 0.025, 0.45, strike(note(n), 1.5, BELL)) for i, n in enumerate((12, 16, 19, 24))
    ]
    return room(mix((0, 0.8, bars((0, 4, 7, 12, 14), 0.1, 0.5)), *chord))


def lose(_: random.Random) -> Signal:
    return room(mix((0, 1, bars((7, 3), 0.2, 0.6)), (0.42, 0.7, bars((0, -5), 0.02, 1.1))))


# Each sound, and its loudness in dB: the sounds of every turn are quiet, and the rare ones carry.
SOUNDS: dict[Callable[[random.Random], Signal], float] = {
    deal: -27, lay: -23, flip: -25, shuffle: -24, turn: -26, refuse: -23, point: -23,
    call: -20, debt: -20, ripple: -21, kill: -20, spike: -19, lose: -21, win: -19,
    fuse: -24, detonation: -16, race: -21, penalty: -19, slip: -21,
}  # fmt: skip


def loudness(signal: Signal) -> float:
    """The RMS level in dB of the loudest tenth of a second."""
    energy = max(
        sum(sample * sample for sample in signal[start : start + LOUDNESS_WINDOW])
        for start in range(0, len(signal), LOUDNESS_WINDOW // 10)
    )
    return 10 * math.log10(energy / LOUDNESS_WINDOW)


def finish(signal: Signal, level: float) -> bytes:
    """Sets the level, rounds off any peak, and fades out to true silence."""
    gain = math.pow(10, (level - loudness(signal)) / 20)
    fade = RATE // 100
    samples = [
        CEILING * math.tanh(sample * gain / CEILING) * min(1, (len(signal) - 1 - i) / fade)
        for i, sample in enumerate(signal)
    ]
    return struct.pack(f"<{len(samples)}h", *(round(sample * 32767) for sample in samples))


def main(folder: Path = FOLDER) -> None:
    for recipe, level in SOUNDS.items():
        name = recipe.__name__
        with (folder / f"{name}.wav").open("wb") as file, wave.open(file, "wb") as sound:
            sound.setnchannels(1)
            sound.setsampwidth(2)
            sound.setframerate(RATE)
            sound.writeframes(finish(recipe(random.Random(name)), level))


if __name__ == "__main__":
    main()
