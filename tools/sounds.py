"""Synthesises the game's sounds into resources/sounds: `python -m tools.sounds`."""

import random
import wave
from array import array
from math import exp, sin, tau
from pathlib import Path

from freecell_qt.table.sound import RATE, Sound

Wave = list[float]
FOLDER = Path(__file__).parent.parent / "resources" / "sounds"


def envelope(seconds: float, attack: float, decay: float) -> Wave:
    """A rise, an exponential fall, and a last fade to nothing, so that neither end clicks."""
    times = (index / RATE for index in range(int(seconds * RATE)))
    return [min(1, t / attack) * exp(-t / decay) * min(1, (seconds - t) / 0.01) for t in times]


def rustle(seconds: float, attack: float, decay: float, brightness: float, seed: int) -> Wave:
    """Paper on cloth: noise with its hiss and its rumble filtered out."""
    noise, smooth, rumble, samples = random.Random(seed), 0.0, 0.0, []
    for level in envelope(seconds, attack, decay):
        smooth += brightness * (2 * noise.random() - 1 - smooth)
        rumble += 0.08 * (smooth - rumble)
        samples.append(level * (smooth - rumble))
    return samples


def tone(hertz: float, seconds: float, decay: float, overtone: float = 0) -> Wave:
    """A struck bar: a pure note, and two octaves above it an overtone that dies sooner."""
    phases = (tau * hertz * index / RATE for index in range(int(seconds * RATE)))
    return [
        level * (sin(phase) + overtone * level * sin(4 * phase))
        for level, phase in zip(envelope(seconds, 0.004, decay), phases, strict=True)
    ]


def mix(peak: float, *parts: tuple[float, float, Wave]) -> Wave:
    """Add up parts, each with its start in seconds and its gain, and scale the sum to *peak*."""
    samples = [0.0] * max(int(start * RATE) + len(part) for start, _, part in parts)
    for start, gain, part in parts:
        for index, sample in enumerate(part, int(start * RATE)):
            samples[index] += gain * sample
    loudest = max(map(abs, samples))
    return [sample * peak / loudest for sample in samples]


def compose() -> dict[Sound, Wave]:
    flicks = [(n * 0.042, 1 - n / 26, rustle(0.05, 0.002, 0.011, 0.45, n)) for n in range(16)]
    notes = (523.25, 659.26, 783.99, 1046.5, 1318.51)  # C major, rising.
    chime = [(n * 0.11, 1 - n / 9, tone(note, 1.3, 0.3, 0.12)) for n, note in enumerate(notes)]
    return {
        Sound.PICK: mix(0.35, (0, 1, rustle(0.07, 0.015, 0.018, 0.5, 1))),
        Sound.DROP: mix(
            0.6, (0, 1, rustle(0.07, 0.001, 0.012, 0.3, 2)), (0, 0.3, tone(190, 0.09, 0.018))
        ),
        Sound.DEAL: mix(0.45, *flicks),
        Sound.REFUSAL: mix(
            0.45, (0, 1, tone(262, 0.14, 0.035, 0.1)), (0.09, 0.9, tone(220, 0.2, 0.05, 0.1))
        ),
        Sound.WIN: mix(0.6, *chime),
    }


def main() -> None:
    for sound, samples in compose().items():
        with wave.open(str(FOLDER / f"{sound}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(array("h", [round(32767 * sample) for sample in samples]).tobytes())


if __name__ == "__main__":
    main()
