import wave
from array import array

import miniaudio
import pytest

from freecell_qt.table import sound
from freecell_qt.table.sound import RATE, Sound, Speaker
from tests.support.boards import C1, C2, C3, endgame
from tests.support.player import wait_until
from tools import sounds


def shipped(name):
    with wave.open(str(sounds.FOLDER / f"{name}.wav")) as file:
        return array("h", file.readframes(file.getnframes()))


def test_the_shipped_sounds_are_up_to_date_soft_and_do_not_click():
    composed = sounds.compose()
    assert composed.keys() == set(Sound)
    for name, samples in composed.items():
        assert list(shipped(name)) == pytest.approx([32767 * sample for sample in samples], abs=1)
        assert max(map(abs, samples)) < 0.61
        assert max(abs(samples[0]), abs(samples[-1])) < 0.01


def test_each_event_has_its_sound_until_muted(launch, monkeypatch):
    heard = []
    monkeypatch.setattr(Speaker, "play", lambda _, sound, volume: heard.append((sound, volume)))
    player = launch(endgame("KS", "KH"), volume=30)
    player.drag(C1, C2)
    player.drag(C1, C3)
    player.keys("Ctrl+R")
    order = (Sound.PICK, Sound.REFUSAL, Sound.PICK, Sound.DROP, Sound.WIN, Sound.DEAL)
    assert heard == [(sound, 30) for sound in order]
    player.prefer(sound=False)
    player.drag(C1, C3)
    assert len(heard) == len(order)


def test_the_device_gets_the_sound_at_its_volume_and_then_rests(dressed_application, monkeypatch):
    device = miniaudio.PlaybackDevice(
        nchannels=1, sample_rate=RATE, backends=[miniaudio.Backend.NULL]
    )
    played, mix = array("h"), Speaker.mix

    def listening(speaker):
        mixer = mix(speaker)
        wanted = yield next(mixer)
        while True:
            played.extend(chunk := mixer.send(wanted))
            wanted = yield chunk

    monkeypatch.setattr(sound, "open_device", lambda: device)
    monkeypatch.setattr(sound, "_IDLE_SECONDS", 0.5)
    monkeypatch.setattr(Speaker, "mix", listening)
    speaker = Speaker()
    speaker.play(Sound.DROP, 50)
    wait_until(lambda: played and not device.running)
    speaker.close()
    quarter = [int(sample / 4) for sample in shipped(Sound.DROP)]
    assert list(played[: len(quarter)]) == quarter


def test_looking_for_a_device_prints_nothing(capfd):
    if device := sound.open_device():
        device.close()
    assert capfd.readouterr() == ("", "")
