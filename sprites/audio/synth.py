"""Makes the sound files. Run `python -m sprites.audio.synth` after changing a recipe."""

import math
import struct
import wave
from itertools import zip_longest

from game.rng import RNG
from sprites.audio.sound import MERGE_NOTES, SAMPLE_RATE, SOUNDS

Samples = list[float]

_PENTATONIC = (0, 2, 4, 7, 9)  # any run of merges then makes a tune


def _envelope(index: int, length: int) -> float:
    """A quick rise and a smooth fall to silence, so that nothing clicks."""
    return min(1.0, index / (0.006 * SAMPLE_RATE)) * (1 - index / length) ** 3


def _tone(hertz: float, seconds: float, level: float, glide: float = 1) -> Samples:
    length, phase, samples = int(seconds * SAMPLE_RATE), 0.0, []
    for index in range(length):
        phase += math.tau * hertz * (1 + (glide - 1) * index / length) / SAMPLE_RATE
        samples.append(
            level * _envelope(index, length) * (math.sin(phase) + math.sin(2 * phase) / 6)
        )
    return samples


def _noise(seconds: float, level: float, brightness: float) -> Samples:
    rng, length, smoothed, samples = RNG("noise"), int(seconds * SAMPLE_RATE), 0.0, []
    for index in range(length):
        smoothed += brightness * (rng.between(-1000, 1000) / 1000 - smoothed)
        samples.append(level * _envelope(index, length) * smoothed)
    return samples


def _after(seconds: float, samples: Samples) -> Samples:
    return [0.0] * int(seconds * SAMPLE_RATE) + samples


def _mixed(*parts: Samples) -> Samples:
    return [sum(moment) for moment in zip_longest(*parts, fillvalue=0.0)]


def _pitch(semitones: int) -> float:
    return 261.63 * math.pow(2, semitones / 12)


def _tune(semitones: tuple[int, ...], step: float) -> Samples:
    return _mixed(*(_after(i * step, _tone(_pitch(n), 0.4, 0.3)) for i, n in enumerate(semitones)))


def _chime(semitones: int) -> Samples:
    return _mixed(_tone(_pitch(semitones), 0.5, 0.3), _tone(_pitch(semitones + 19), 0.25, 0.08))


def _horn(semitones: tuple[int, ...], seconds: float) -> Samples:
    return _mixed(*(_tone(_pitch(n), seconds, 0.4 / len(semitones)) for n in semitones))


def recipes() -> dict[str, Samples]:
    notes = [12 * (n // 5) + _PENTATONIC[n % 5] + 2 for n in range(MERGE_NOTES)]
    return {
        "split": _mixed(_tone(240, 0.09, 0.4, glide=0.7), _noise(0.03, 0.2, 0.3)),
        **{f"merge-{n}": _tone(_pitch(note), 0.2, 0.4) for n, note in enumerate(notes)},
        "miss": _mixed(_noise(0.28, 0.6, 0.2), _tone(320, 0.1, 0.2, glide=2)),
        "ping": _mixed(_tone(1047, 0.4, 0.24), _after(0.16, _tone(1047, 0.3, 0.07))),
        "hit": _mixed(_tone(150, 0.2, 0.45, glide=0.5), _noise(0.16, 0.6, 0.12)),
        "sinking": _mixed(_tone(220, 0.48, 0.42, glide=0.3), _noise(0.45, 0.8, 0.06)),
        "win": _after(0.15, _tune((7, 12, 16, 19, 24), 0.085)),
        **{f"star-{n}": _chime(note) for n, note in enumerate((12, 16, 19))},
        "refusal": _mixed(_tone(140, 0.07, 0.3), _after(0.08, _tone(120, 0.09, 0.3))),
        "mark": _tone(520, 0.08, 0.25, glide=1.3),
        "note": _mixed(_noise(0.08, 0.45, 0.25), _tone(700, 0.04, 0.08)),
        "page": _noise(0.14, 0.7, 0.05),
        "solve": _mixed(_tone(_pitch(19), 0.1, 0.3), _after(0.06, _tone(_pitch(28), 0.2, 0.3))),
        "gust": _mixed(_noise(0.4, 0.9, 0.1), _tone(196, 0.3, 0.35, glide=0.5)),
        "tick": _mixed(_tone(1320, 0.04, 0.2), _tone(98, 0.14, 0.45)),
        "horn-0": _after(0.3, _horn((-5, -1, 7), 0.4)),
        "horn-1": _mixed(*(_after(wait, _horn((-8, -5, 4), 0.4)) for wait in (0.3, 0.55))),
        "horn-2": _mixed(
            *(_after(wait, _horn((-12, -5, 0, 4), 0.38)) for wait in (0.25, 0.42, 0.6)),
            _after(0.75, _noise(0.22, 0.4, 0.5)),
        ),
        "bell": _mixed(*(_after(wait, _chime(21)) for wait in (0.05, 0.3))),
        "loss": _after(0.15, _tune((3, 0, -5), 0.16)),
    }


def write_all() -> None:
    for name, samples in recipes().items():
        with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * 32767) for s in samples)))


if __name__ == "__main__":
    write_all()
