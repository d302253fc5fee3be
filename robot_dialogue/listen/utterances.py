"""Finds where each utterance starts, pauses and ends, and has it recognised."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from robot_dialogue.audio.spectrum import energies, is_a_hum
from robot_dialogue.audio.streams import FRAME_S, Frame, Samples
from robot_dialogue.core.events import MAX_UTTERANCE_CHARACTERS, Heard, Hearing, SpeechBegan
from robot_dialogue.listen.recogniser import Recogniser
from robot_dialogue.settings.config import ListenSettings

LEAD_IN_FRAMES = 12  # Silero is late for a soft first sound.
FRAMES_TO_START = 3
FRAMES_TO_PAUSE = 4
WORDS_TO_REPORT = 3
GUESS_EVERY_S = 1.5
HYSTERESIS = 0.7
MAX_UTTERANCE_S = 600
SHORTEST_UNCLEAR_S = 0.5  # A briefer sound with no clear words is taken for noise.
LONGEST_HUM_S = 0.9


@dataclass
class _Utterance:
    started_at: float
    frames: int = 0
    speech_frames: int = 0
    open_frames: int = 0
    silent_frames: int = 0
    announced: bool = False
    heard: Heard | None = None  # Once this pause has been recognised.
    doubt: float = 0.0  # That the turn is over.
    words_so_far: str = ""
    words_reported: int = 0
    frames_recognised: int = 0
    offered: bool = False


class UtteranceFinder:
    def __init__(
        self,
        is_speech: Callable[[Samples], float],
        recogniser: Recogniser,
        doubt_of: Callable[[str], float],
        settings: ListenSettings,
    ) -> None:
        self._is_speech, self._recogniser = is_speech, recogniser
        self._doubt_of, self._settings = doubt_of, settings
        self._lead_in: deque[Frame] = deque(maxlen=LEAD_IN_FRAMES)
        self._utterance: _Utterance | None = None
        self._run = 0
        self._now = 0.0

    @property
    def has_the_floor(self) -> bool:
        """Whether the person is talking, and the guard has been told to give way."""
        utterance = self._utterance
        return utterance is not None and utterance.announced and not utterance.offered

    def feed(self, frame: Frame, eager: bool = False) -> SpeechBegan | Hearing | Heard | None:
        """If `eager`, there is time to spare, and a pause is recognised as soon as it begins."""
        probability, self._now = self._is_speech(frame.samples), frame.ended_at
        utterance, threshold = self._utterance, self._settings.speech_threshold
        if utterance and utterance.silent_frames < FRAMES_TO_PAUSE:
            words = self._take(utterance, frame, probability >= threshold * HYSTERESIS)
            utterance.words_so_far = max(words, utterance.words_so_far, key=len)
            if (
                utterance.frames * FRAME_S >= MAX_UTTERANCE_S
                or len(words) > MAX_UTTERANCE_CHARACTERS * 0.9
            ):
                return self.flush()
        else:
            self._lead_in.append(frame)
            self._run = self._run + 1 if probability >= threshold else 0
            if self._run >= FRAMES_TO_START:
                utterance = self._begin()
            elif utterance:
                utterance.silent_frames += 1
        if not utterance or self._run:
            return None
        if utterance.silent_frames >= FRAMES_TO_PAUSE:
            return self._in_pause(utterance, eager)
        return self._announce(utterance) or (self._report(utterance) if eager else None)

    def flush(self) -> Heard | None:
        """Ends the utterance in progress, if there is one."""
        utterance, self._utterance, self._run = self._utterance, None, 0
        self._lead_in.clear()
        if not utterance:
            return None
        heard = self._heard(utterance)
        self._recogniser.finish()
        return heard

    def _begin(self) -> _Utterance:
        """Of a long pause, the recogniser gets only the two ends."""
        utterance = self._utterance or _Utterance(self._now - self._run * FRAME_S)
        if utterance.offered:
            utterance.announced, utterance.open_frames = False, FRAMES_TO_START
        utterance.words_so_far = utterance.heard.text if utterance.heard else utterance.words_so_far
        utterance.heard, utterance.offered = None, False
        while self._lead_in:
            speech = len(self._lead_in) <= self._run
            self._take(utterance, self._lead_in.popleft(), speech)
        self._utterance, self._run = utterance, 0
        return utterance

    def _take(self, utterance: _Utterance, frame: Frame, speech: bool) -> str:
        utterance.frames += 1
        utterance.silent_frames = 0 if speech else utterance.silent_frames + 1
        utterance.speech_frames += speech
        if speech and not utterance.announced:
            utterance.open_frames += not (frame.wordless or is_a_hum(energies(frame.samples)))
        return self._recogniser.accept(frame.samples)

    def _announce(self, utterance: _Utterance) -> SpeechBegan | None:
        long = utterance.speech_frames * FRAME_S > LONGEST_HUM_S
        if utterance.announced or not (long or utterance.open_frames >= FRAMES_TO_START):
            return None
        utterance.announced = True
        return SpeechBegan()

    def _report(self, utterance: _Utterance) -> Hearing | None:
        """The words so far, for the LLM and the screen to read while the person speaks on."""
        unread_s = (utterance.frames - utterance.frames_recognised) * FRAME_S
        # Once a pause may have begun, a guess would hold up the reading that counts.
        if unread_s >= GUESS_EVERY_S and utterance.announced and not utterance.silent_frames:
            utterance.frames_recognised = utterance.frames
            utterance.words_so_far = max(self._recogniser.guess(), utterance.words_so_far, key=len)
        # The last word, or its full stop, may change.
        *words, _ = utterance.words_so_far.split(" ")
        if len(words) < utterance.words_reported + WORDS_TO_REPORT:
            return None
        utterance.words_reported = len(words)
        return Hearing(text=" ".join(words))

    def _in_pause(self, utterance: _Utterance, eager: bool) -> Heard | None:
        silence_s = utterance.silent_frames * FRAME_S
        if eager and utterance.heard and not utterance.offered:
            # Not straight after recognising, since the frames that came meanwhile may hold speech.
            utterance.offered = True
            return self._heard(utterance).model_copy(update={"final": False})
        if eager or silence_s >= self._settings.wait_s(0):
            self._heard(utterance)
        over = utterance.heard and silence_s >= self._settings.wait_s(utterance.doubt)
        return self.flush() if over else None

    def _heard(self, utterance: _Utterance) -> Heard:
        if not utterance.heard:
            said, utterance.frames_recognised = self._recogniser.so_far(), utterance.frames
            text = said.text[-MAX_UTTERANCE_CHARACTERS:] if any(map(str.isalnum, said.text)) else ""
            unclear = said.doubtful or not text
            if unclear and not text and utterance.speech_frames * FRAME_S < SHORTEST_UNCLEAR_S:
                unclear = False
            hummed = not utterance.announced and utterance.open_frames < FRAMES_TO_START
            utterance.heard = Heard(
                text=text,
                started_at=utterance.started_at,
                ended_at=0,
                unclear=unclear,
                hummed=hummed,
                language=said.language if text else None,
            )
            utterance.doubt = self._doubt_of(text) if text else 0
        ended_at = self._now - utterance.silent_frames * FRAME_S
        return utterance.heard.model_copy(update={"ended_at": ended_at})
