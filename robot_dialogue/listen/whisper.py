"""Whisper on CTranslate2. Long speech is cut at a quiet moment.

Speech that is clearly in another language is translated, since the guard reads only English.
"""

import math
import re
import zlib
from pathlib import Path

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer
from tokenizers import Tokenizer as Vocabulary

from robot_dialogue.audio.streams import FRAME, LISTEN_RATE, Samples
from robot_dialogue.listen.recogniser import Transcript

FULL_WINDOW_S = 30
SHORTEST_WINDOW_S = 8  # The work shrinks with the window, but Whisper starts to repeat itself.
SETTLES_AFTER_S = 6
LONGEST_UNSETTLED_S = 12  # With no pause by then, the start is recognised while they speak on.
LEAST_LOG_PROBABILITY = -1.0  # This and the next are Whisper's own defaults.
NO_SPEECH = 0.6
SURE_LOG_PROBABILITY = -0.3  # Below it, a wider search wins back what the short window loses.
BEAMS = 4
SPARE_TOKENS = 2
MARGIN_S = 3
CUT_WITHIN_S = 6
TOKENS_A_SECOND = 8
REPETITIVE = 2.2  # A compression ratio that real speech does not reach.
# A strong accent or a lone "yeah" often puts another language first, but not by this much.
SURE_OF_LANGUAGE = 0.85
MOST_CHANCE_OF_ENGLISH = 0.01
_DOUBLED = re.compile(r"^(\w.*) \1 ?$|\b(\w+ \w+ \w.*) \2\b")


class WhisperRecogniser:
    def __init__(self, folder: Path, threads: int) -> None:
        self._model = ctranslate2.models.Whisper(
            str(folder), compute_type="int8", intra_threads=threads
        )
        vocabulary = Vocabulary.from_file(str(folder / "tokenizer.json"))
        self._tokenizer = Tokenizer(vocabulary, self._model.is_multilingual, "transcribe", "en")
        self._features = FeatureExtractor(feature_size=self._model.n_mels)
        self._audio: list[Samples] = []
        self._samples = 0
        self._settled = Transcript("")
        self._latest: Transcript | None = self._settled

    def accept(self, samples: Samples) -> str:
        self._audio.append(samples)
        self._samples, self._latest = self._samples + len(samples), None
        while self._samples > (longest := LONGEST_UNSETTLED_S * LISTEN_RATE):
            audio = np.concatenate(self._audio)
            cut = _quietest(audio, (longest - CUT_WITHIN_S * LISTEN_RATE), longest - LISTEN_RATE)
            self._settled = self._with(audio[:cut])
            self._audio, self._samples = [audio[cut:]], len(audio) - cut
        return self._settled.text

    def guess(self) -> str:
        audio = np.concatenate(self._audio)
        window_s = _window_s(audio)
        encoded = self._encode(audio, window_s)
        text, sound, _ = self._decode(audio, window_s, encoded, None, hasty=True)
        return f"{self._settled.text} {text if sound else ''}".strip()

    def so_far(self) -> Transcript:
        """Settles long speech at this pause, so that only what follows is left for the end."""
        if self._latest is None:
            self._latest = self._with(np.concatenate(self._audio))
            if self._samples > SETTLES_AFTER_S * LISTEN_RATE:
                self._settled, self._audio, self._samples = self._latest, [], 0
        return self._latest

    def finish(self) -> str:
        text = self.so_far().text
        self._audio, self._samples = [], 0
        self._latest = self._settled = Transcript("")
        return text

    def _with(self, audio: Samples) -> Transcript:
        before, part = self._settled, self._transcribe(audio)
        doubtful = part.doubtful and (before.doubtful or not before.text)
        language = (part.language if part.text else None) or before.language
        return Transcript(f"{before.text} {part.text}".strip(), doubtful, language)

    def _transcribe(self, audio: Samples) -> Transcript:
        window_s, language = _window_s(audio), None
        if window_s < FULL_WINDOW_S:
            encoded = self._encode(audio, window_s)
            language = self._other_language(encoded)
            text, sound, _ = self._decode(audio, window_s, encoded, language)
            if sound:
                return Transcript(text, language=language)
        encoded = self._encode(audio, FULL_WINDOW_S)
        language = language or self._other_language(encoded)
        text, sound, silent = self._decode(audio, FULL_WINDOW_S, encoded, language)
        return Transcript("" if silent and not sound else text, not sound, language)

    def _encode(self, audio: Samples, window_s: int) -> ctranslate2.StorageView:
        padded = np.pad(audio, (0, window_s * LISTEN_RATE - len(audio)))
        features = np.ascontiguousarray(self._features(padded, padding=0)[None])
        return self._model.encode(ctranslate2.StorageView.from_array(features))

    def _other_language(self, encoded: ctranslate2.StorageView) -> str | None:
        if not self._model.is_multilingual:
            return None
        ranked: list[tuple[str, float]] = self._model.detect_language(encoded)[0]
        token, chance = ranked[0]
        sure = chance >= SURE_OF_LANGUAGE and dict(ranked)["<|en|>"] <= MOST_CHANCE_OF_ENGLISH
        return token.strip("<|>") if sure else None

    def _decode(
        self,
        audio: Samples,
        window_s: int,
        encoded: ctranslate2.StorageView,
        language: str | None,
        hasty: bool = False,
    ) -> tuple[str, bool, bool]:
        """The text; whether it is confident and unrepeated; and whether it may be silence."""
        tokenizer = self._tokenizer
        if language:
            tokenizer = Tokenizer(tokenizer.tokenizer, True, "translate", language)
        prompt = [*tokenizer.sot_sequence, tokenizer.no_timestamps]
        limit = 12 + int(TOKENS_A_SECOND * len(audio) / LISTEN_RATE)
        for beams in (1, BEAMS):
            result = self._model.generate(
                encoded,
                [prompt],
                beam_size=beams,
                return_scores=True,
                return_no_speech_prob=True,
                max_length=min(2 * limit, 448),  # CTranslate2 generates up to half of this.
            )[0]
            if hasty or not LEAST_LOG_PROBABILITY <= result.scores[0] < SURE_LOG_PROBABILITY:
                break
        tokens = result.sequences_ids[0]
        text: str = self._tokenizer.decode(tokens).strip()
        ratio = len(text.encode()) / len(zlib.compress(text.encode()))
        runaway = ratio >= REPETITIVE or len(tokens) >= limit - len(prompt)
        # A short window can also say a short utterance twice over.
        doubled = window_s < FULL_WINDOW_S and _DOUBLED.search(re.sub(r"\W+", " ", text.lower()))
        silent = result.no_speech_prob > NO_SPEECH
        # Doubt about its capital letter and full stop would sink a lone "no".
        score = result.scores[0] * (1 if silent else len(tokens) / (len(tokens) + SPARE_TOKENS))
        return text, score >= LEAST_LOG_PROBABILITY and not runaway and not doubled, silent


def _window_s(audio: Samples) -> int:
    return max(SHORTEST_WINDOW_S, math.ceil(len(audio) / LISTEN_RATE + MARGIN_S))


def _quietest(audio: Samples, start: int, end: int) -> int:
    step = 4 * FRAME
    steps = (end - start) // step
    energy = np.square(audio[start : start + steps * step]).reshape(steps, step).sum(axis=1)
    return start + int(energy.argmin()) * step + step // 2
