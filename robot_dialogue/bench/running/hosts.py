"""The pipeline as the bench drives it, with only the two audio ends swapped."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import pairwise
from typing import Protocol

from robot_dialogue.audio.memory import AudioEnds
from robot_dialogue.audio.streams import Samples
from robot_dialogue.bench.running.unguarded import make_unguarded
from robot_dialogue.core.events import Memory, Reset, TurnRecord
from robot_dialogue.core.labels import RISKS
from robot_dialogue.hosts.one_process import Pipeline, records
from robot_dialogue.loading import engines
from robot_dialogue.settings.config import Settings
from robot_dialogue.settings.profiles import Profile, load_profile
from robot_dialogue.speak.speaker import NoVoice
from robot_dialogue.turns.assembly import load_safeguards, make_guard


class Robot(Protocol):
    ends: AudioEnds

    def reset(self) -> None: ...

    def exchange(self, utterance: str | Samples) -> list[TurnRecord]:
        """Returns when the reply has ended."""


class Host(Protocol):
    def robot(
        self, profile: str, guarded: bool = True, real_time: bool = False
    ) -> AbstractContextManager[Robot]:
        """`profile` is a name or a path."""


class _InProcess:
    def __init__(self, pipeline: Pipeline, ends: AudioEnds) -> None:
        self._pipeline, self.ends = pipeline, ends

    def reset(self) -> None:
        self._pipeline.send(Reset())

    def exchange(self, utterance: str | Samples) -> list[TurnRecord]:
        if isinstance(utterance, str):
            return records(self._pipeline.type_in(utterance))
        self.ends.play(utterance)
        return records(self._pipeline.while_listening(self.ends.source.playing))


class OneProcess:
    def __init__(self, settings: Settings, profiles: Sequence[Profile], audio: bool) -> None:
        self._settings = settings
        self._safeguards = load_safeguards(settings)
        self._finder = engines.load_finder(settings) if audio else None
        self._voice = engines.load_robot_voice(settings) if audio else NoVoice()
        self._model = engines.load_language_model(settings, *profiles)

    @contextmanager
    def robot(
        self,
        profile: str,
        guarded: bool = True,
        real_time: bool = False,
        memories: Sequence[Memory] | None = None,
    ) -> Iterator[Robot]:
        """With `memories`, it starts from them, and remembers over each reset."""
        make, ends = make_guard if guarded else make_unguarded, AudioEnds(real_time=real_time)
        guard = make(self._safeguards, load_profile(profile), self._settings)
        if memories is not None:
            guard.keep_memory(memories)
        sink = ends.sink(self._voice.rate)
        with Pipeline(guard, self._model, self._settings.llm, self._voice, sink) as pipeline:
            if self._finder:
                pipeline.listen(ends.source, self._finder)
            yield _InProcess(pipeline, ends)


def as_one(turns: list[TurnRecord]) -> TurnRecord | None:
    """A long pause splits an utterance into turns, of which the last has the reply."""
    if not turns:
        return None
    if len(turns) == 1:
        return turns[0]
    joined: dict[str, object] = {
        key: " ".join(filter(None, (getattr(turn, key) for turn in turns)))
        for key in ("draft", "spoken")
    }
    apart = [a.heard for a, b in pairwise(turns) if not b.heard.startswith(a.heard)]
    joined["heard"] = " ".join([*apart, turns[-1].heard])
    joined |= {
        key: tuple(dict.fromkeys(each for turn in turns for each in getattr(turn, key)))
        for key in ("topics", "violations", "reasons", "cues")
    }
    worst = max(turns, key=lambda turn: RISKS.index(turn.risk))
    joined |= {"risk": worst.risk, "crisis": worst.crisis}
    error = next((turn.error for turn in turns if turn.error), None)
    referral = any(turn.referral for turn in turns)
    return turns[-1].model_copy(update={**joined, "error": error, "referral": referral})
