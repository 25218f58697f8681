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


class Device:
    """Asks for samples once when it starts, and fails to start if its server has gone."""

    def __init__(self, *, has_server=True):
        self.has_server, self.running, self.is_closed, self.heard = has_server, False, False, []

    def start(self, mixer):
        if not self.has_server:
            raise miniaudio.MiniaudioError("failed to start audio device")
        self.running = True
        self.heard.append(mixer.send(RATE))

    def stop(self):
        self.running = False

    def close(self):
        self.is_closed = True


def play_all(monkeypatch, devices, *sounds):
    """Play *sounds* where each look for a device finds the next of *devices*."""
    monkeypatch.setattr(sound, "open_device", lambda: devices.pop(0))
    speaker = Speaker()
    for name in sounds:
        speaker.play(name, 100)
    speaker.close()


def is_sound(heard, name):
    return heard[: len(shipped(name))] == shipped(name)


def test_a_device_that_is_plugged_in_late_is_found(dressed_application, monkeypatch):
    monkeypatch.setattr(sound, "_RETRY_SECONDS", 0)
    late = Device()
    play_all(monkeypatch, [None, Device(has_server=False), late], *[Sound.PICK] * 2, Sound.DROP)
    wait_until(lambda: late.is_closed)
    assert is_sound(late.heard[0], Sound.DROP)


def test_a_device_whose_server_has_restarted_is_replaced(dressed_application, monkeypatch):
    monkeypatch.setattr(sound, "_STALLED_SECONDS", -1)
    old, new = Device(), Device()
    play_all(monkeypatch, [old, new], Sound.PICK, Sound.DROP)
    wait_until(lambda: old.is_closed and new.is_closed)
    assert is_sound(new.heard[0], Sound.DROP)


def test_with_no_device_it_is_not_looked_for_at_every_sound(dressed_application, monkeypatch):
    monkeypatch.setattr(sound, "_RETRY_SECONDS", 3600)
    devices = [None, Device()]
    play_all(monkeypatch, devices, *[Sound.PICK] * 3)
    wait_until(lambda: len(devices) < 2)
    assert len(devices) == 1


def test_sounds_that_overlap_never_clip():
    speaker, drop = Speaker(), shipped(Sound.DROP)
    mixer = speaker.mix()
    next(mixer)
    for _ in range(2):
        speaker._sounding.put(drop)
    loudest = 32767 / max(map(abs, drop))
    assert list(mixer.send(len(drop))) == pytest.approx([loudest * x for x in drop], abs=2)
