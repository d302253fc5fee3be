"""Finding utterances. A frame is a tone: high for words, low for a hum, and nothing for silence."""

import time

import numpy as np
import pytest
from fakes import SETTINGS

from robot_dialogue.audio.memory import ClipSource
from robot_dialogue.audio.streams import FRAME, FRAME_S, Frame
from robot_dialogue.core.events import Heard, Hearing, State
from robot_dialogue.listen.listener import Listener
from robot_dialogue.listen.recogniser import Transcript
from robot_dialogue.listen.utterances import UtteranceFinder

WORDS, HUM, QUIET = (
    np.sin(2 * np.pi * pitch * np.arange(FRAME) / 16000).astype(np.float32)
    for pitch in (1000, 150, 0)
)


class CountingRecogniser:
    loud_frames = 0

    def accept(self, samples):
        self.loud_frames += int(samples.any())
        return ""

    def guess(self):
        return ""

    def so_far(self):
        return Transcript(str(self.loud_frames))

    def finish(self):
        self.loud_frames = 0


def finder(ending_of=lambda text: 0, recogniser=None, **settings):
    listen = SETTINGS.listen.model_copy(update=settings)
    return UtteranceFinder(np.any, recogniser or CountingRecogniser(), ending_of, listen)


def events_in(frames, finder, eager=False):
    """Each event, with the time at which it came."""
    fed = (Frame(samples, n * FRAME_S) for n, samples in enumerate(frames, 1))
    return [(event, f.ended_at) for f in fed if (event := finder.feed(f, eager))]


def test_a_short_pause_joins_a_silence_ends_and_a_click_starts_nothing():
    frames = [WORDS] + [QUIET] * 40 + [WORDS] * 20 + [QUIET] * 10 + [WORDS] * 20 + [QUIET] * 40
    (began, _), (heard, _) = events_in(frames, finder())
    assert (began.type, heard.text, heard.final) == ("speech_began", "40", True)
    assert (heard.started_at, heard.ended_at) == pytest.approx((41 * FRAME_S, 91 * FRAME_S))


@pytest.mark.parametrize(
    ("ending", "patient", "wait_s"),
    [
        (0, False, 0.6),
        (0.7, False, 2.0),
        (1, False, 2.6),
        (1, True, 4.6),
    ],
)
def test_the_wait_depends_on_whether_the_sentence_sounds_finished(ending, patient, wait_s):
    frames = [WORDS] * 20 + [QUIET] * 200
    heard, at = events_in(frames, finder(lambda _: ending, patient=patient))[-1]
    assert at - heard.ended_at == pytest.approx(wait_s, abs=FRAME_S)


def test_a_pause_is_offered_early_and_replaced_if_the_person_goes_on():
    frames = [WORDS] * 20 + [QUIET] * 47 + [WORDS] * 20 + [QUIET] * 40
    events = [event for event, _ in events_in(frames, finder({"20": 1, "40": 0}.get), eager=True)]
    summary = [(e.text, e.final) if isinstance(e, Heard) else "began" for e in events]
    assert summary == ["began", ("20", False), "began", ("40", False), ("40", True)]
    assert len({e.started_at for e in events if isinstance(e, Heard)}) == 1


def test_settled_words_are_reported_while_the_person_speaks_on():
    streaming = CountingRecogniser()
    count = streaming.accept
    streaming.accept = lambda samples: (
        count(samples) or " ".join("a" * (streaming.loud_frames // 5))
    )
    frames = [WORDS] * 60 + [QUIET] * 30
    events = [event for event, _ in events_in(frames, finder(recogniser=streaming), eager=True)]
    assert [len(e.text.split()) for e in events if e.type == "hearing"] == [3, 6, 9]


def test_a_hum_is_recognised_but_does_not_claim_the_floor():
    [(hum, _)] = events_in([HUM] * 18 + [QUIET] * 30, finder())
    words, _ = events_in([WORDS] * 18 + [QUIET] * 30, finder())[-1]
    assert (hum.type, hum.hummed, words.hummed) == ("heard", True, False)


@pytest.mark.parametrize(("frames", "unclear"), [(5, False), (40, True)])
def test_speech_with_no_words_is_unclear_unless_it_was_brief(frames, unclear):
    deaf = CountingRecogniser()
    deaf.so_far = lambda: Transcript("...")
    heard, _ = events_in([WORDS] * frames + [QUIET] * 30, finder(recogniser=deaf))[-1]
    assert (heard.text, heard.unclear) == ("", unclear)


def heard_by_listener(hears_the_robot, before, during):
    source, events = ClipSource(), []
    source.hears_the_robot = hears_the_robot
    listener = Listener(source, finder(), events.append)
    for frames in (before, during):
        source.play(np.concatenate(frames))
        while source.playing():
            time.sleep(0.01)
        listener.handle(State(activity="speaking"))
    listener.close()
    return [event.text for event in events if isinstance(event, Heard)]


def test_half_duplex_ignores_the_microphone_unless_the_person_had_begun():
    speech = [WORDS] * 40 + [QUIET] * 40
    assert heard_by_listener(True, [QUIET], speech) == []
    assert heard_by_listener(False, [QUIET], speech) == ["40"]
    assert heard_by_listener(True, [WORDS] * 40, speech) == ["80"]


def test_words_are_guessed_in_mid_speech_only_when_there_is_time():
    class Guessing(CountingRecogniser):
        def guess(self):
            return "word " * (self.loud_frames // 10) + "wo"

    frames = [WORDS] * 120 + [QUIET] * 40
    eager, behind = (
        events_in(frames, finder(recogniser=Guessing()), each) for each in (True, False)
    )
    guesses = [event.text for event, _ in eager if isinstance(event, Hearing)]
    assert [guess.split() for guess in guesses] == [["word"] * 4, ["word"] * 9]
    assert not any(isinstance(event, Hearing) for event, _ in behind)
    assert eager[-1][0].text == behind[-1][0].text == "120"
