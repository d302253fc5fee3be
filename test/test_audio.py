"""Audio files, live sound, echo and raw samples."""

from array import array
from contextlib import suppress
from itertools import islice

import numpy as np
import pytest
import soundfile
from fakes import SETTINGS
from hypothesis import given
from hypothesis import strategies as st

from robot_dialogue.audio.echo import Canceller, Played
from robot_dialogue.audio.files import FileSink, FileSource, Timeline, read_blocks
from robot_dialogue.audio.live import LiveSource
from robot_dialogue.audio.pcm import Pcm
from robot_dialogue.core.errors import UserError


@pytest.mark.parametrize("suffix", ["wav", "flac", "ogg"])
@pytest.mark.parametrize(("rate", "channels"), [(8000, 1), (44100, 2), (48000, 6)])
def test_any_usual_file_becomes_the_same_mono_tone(tmp_path, suffix, rate, channels):
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)
    soundfile.write(tmp_path / f"a.{suffix}", np.tile(tone[:, None], channels), rate)
    samples = np.concatenate(list(read_blocks(tmp_path / f"a.{suffix}")))
    assert len(samples) == 16000
    assert np.abs(np.fft.rfft(samples)).argmax() == 440


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: None, "no audio file"),
        (lambda path: path.write_bytes(b""), "it is empty"),
        (lambda path: path.write_text("not sound at all"), "WAV, FLAC or OGG"),
        (lambda path: soundfile.write(path, [], 16000), "holds no sound"),
    ],
)
def test_a_bad_file_gets_one_message(tmp_path, make, message):
    make(tmp_path / "in.wav")
    with pytest.raises(UserError, match=message):
        FileSource(tmp_path / "in.wav", Timeline(), 1)


def test_opposed_channels_and_a_header_without_sizes_are_read(tmp_path):
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(16000) / 16000)
    soundfile.write(path := tmp_path / "a.wav", np.c_[tone, -tone], 16000)
    whole = path.read_bytes()
    for data in (whole, whole[:4] + bytes(4) + whole[8:40] + bytes(4) + whole[44:]):
        path.write_bytes(data)
        assert np.abs(np.concatenate(list(read_blocks(path)))) == pytest.approx(abs(tone), abs=1e-3)


def test_the_output_file_keeps_the_inputs_clock(tmp_path):
    timeline = Timeline()
    sink = FileSink(tmp_path / "out.wav", 8000, timeline)
    timeline.wait_until(0.2)
    offset = sink.write(np.full(80, 0.5, np.float32)) - timeline.zero
    sink.close()
    assert offset >= 0.199
    assert soundfile.read(tmp_path / "out.wav")[0].argmax() == round(offset * 8000)


def test_the_robots_echo_is_cancelled_and_other_sound_is_not():
    rng, played = np.random.default_rng(0), Played()
    bursts = np.repeat(rng.random(60) > 0.3, 1600)
    own = (rng.normal(0, 0.1, len(bursts)) * bursts).astype(np.float32)
    other = rng.normal(0, 0.1, 32000).astype(np.float32)
    played.add(100, own)
    source = LiveSource(played)
    heard = np.concatenate(
        [np.zeros(1600, np.float32), own / 2, np.zeros(14400, np.float32), other]
    )
    for end in range(320, len(heard) + 1, 320):
        source.push(heard[end - 320 : end], 16000, 100 + end / 16000)
    out = np.concatenate([frame.samples for frame in islice(source.frames(), 270)])
    assert out[48000:96000].std() < heard[48000:96000].std() / 30
    assert np.allclose(out[120000:], heard[120000 : len(out)], atol=1e-4)


def bursts(seconds):
    rng = np.random.default_rng(0)
    noise = rng.normal(0, 0.1, seconds * 16000)
    return (noise * np.repeat(rng.random(seconds * 10) > 0.3, 1600)).astype(np.float32)


def echo_of(own):
    return np.pad(own / 2, (1600, 0))


def cancelled(own, error_s):
    """What is left of the echo when the microphone's clock is `error_s(sample)` out."""
    played = Played()
    played.add(100, own)
    heard, cancel, ends = echo_of(own), Canceller(played), range(320, len(own) + 1, 320)
    blocks = [cancel(heard[end - 320 : end], 100 + end / 16000 + error_s(end))[0] for end in ends]
    return np.concatenate(blocks)


def test_the_canceller_follows_a_jump_of_the_clock_but_no_small_correction():
    own = bursts(6)
    steady = cancelled(own, lambda end: 0)[64000:]
    assert np.array_equal(cancelled(own, lambda end: -0.0013 * (end // 16000))[64000:], steady)
    assert cancelled(own, lambda end: 2 * (end < 8000))[64000:].std() < echo_of(own).std() / 10


def test_a_clock_that_creeps_is_corrected_between_replies_without_a_leak():
    own = bursts(10)
    own[96000:128000] = 0
    cleaned = cancelled(own, lambda end: -0.045 * (end > 64000))
    assert cleaned[64000:96000].std() < echo_of(own).std() / 30
    assert cleaned[128000:].std() < echo_of(own).std() / 30


def test_a_live_source_is_resampled_from_its_own_rate():
    source = LiveSource(None)
    source.push(np.sin(2 * np.pi * 440 * np.arange(88200, dtype=np.float32) / 44100), 44100, 2)
    samples = np.concatenate([frame.samples for frame in islice(source.frames(), 40)])
    assert np.abs(np.fft.rfft(samples[:16000])).argmax() == 440


def pcm(channel=1, **changes):
    return Pcm(SETTINGS.ros.microphone.model_copy(update=changes), channel)


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        (array("h", [0, 16384, 0, -16384]), "int16"),
        (array("f", [0, 0.5, 0, -0.5]), "int16"),
        (array("B", np.int16([0, 16384, 0, -16384]).tobytes()), "int16"),
        ([bytes([byte]) for byte in np.float32([0, 0.5, 0, -0.5]).tobytes()], "float32"),
    ],
)
def test_one_channel_is_picked_from_any_kind_of_array(data, encoding):
    assert pcm(2, channels=2, encoding=encoding)(data).tolist() == [0.5, -0.5]


@pytest.mark.parametrize("start", [b"OggS\0\0", b"ID3\4\0\0", b"fLaC", b"\xff\xfb\x90\0"])
def test_compressed_audio_is_refused(start):
    read = pcm()
    with pytest.raises(UserError, match="compressed"):
        [read(array("B", start + bytes(100))) for _ in range(5)]


@given(st.binary(max_size=64), st.sampled_from(["int16", "float32"]), st.integers(1, 3))
def test_any_bytes_give_bounded_samples_or_a_refusal(data, encoding, channels):
    with suppress(UserError), np.errstate(all="ignore"):
        assert (np.abs(pcm(encoding=encoding, channels=channels)(array("B", data))) <= 1).all()
