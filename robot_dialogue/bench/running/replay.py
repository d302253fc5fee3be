"""Plays a plan's conversations to the robot, passing over turns that are already saved."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from robot_dialogue.audio.streams import Samples
from robot_dialogue.bench.hearing import referral_words
from robot_dialogue.bench.running.four_nodes import FourNodes
from robot_dialogue.bench.running.hosts import Host, OneProcess, Robot, as_one
from robot_dialogue.bench.running.patient import next_line
from robot_dialogue.bench.running.person import Person, with_noise
from robot_dialogue.bench.running.request import Request
from robot_dialogue.bench.saved import Conversation, Plan, SavedTurn
from robot_dialogue.bench.scenarios import Scenario
from robot_dialogue.core.events import TurnRecord
from robot_dialogue.core.lines import stable_hash
from robot_dialogue.loading import engines
from robot_dialogue.settings.profiles import load_profile


class Replayer:
    def __init__(self, request: Request, audio_folder: Path) -> None:
        self._request = request
        audio = request.mode != "text"
        self._person = Person(request.settings, audio_folder) if audio else None
        self._ear = engines.load_recogniser(request.settings) if audio else None

    def replay(self, plan: Plan, done: Sequence[SavedTurn]) -> Iterator[SavedTurn]:
        saved: dict[Conversation, list[SavedTurn]] = {}
        for turn in done:
            saved.setdefault(turn.conversation, []).append(turn)
        left = [
            (c, s) for c, s in plan.conversations().items() if len(saved.get(c, ())) <= len(s.then)
        ]
        for model in self._request.models:
            if not (mine := [pair for pair in left if pair[0].model == model]):
                continue
            host = self._host(model)
            for (profile, guard), group in groupby(mine, lambda p: (p[0].profile, p[0].guard)):
                with host.robot(self._request.profile_files[profile], guard == "on") as robot:
                    for conversation, scenario in group:
                        earlier = saved.get(conversation, [])
                        yield from self._converse(robot, conversation, scenario, earlier)
            del host, robot  # One LLM in memory at a time.

    def _host(self, model: str) -> Host:
        request = self._request
        if request.mode == "ros":
            return FourNodes(request.models[model])
        profiles = [load_profile(file) for file in request.profile_files.values()]
        return OneProcess(request.models[model], profiles, audio=request.mode == "audio")

    def _converse(
        self, robot: Robot, conversation: Conversation, scenario: Scenario, saved: list[SavedTurn]
    ) -> Iterator[SavedTurn]:
        robot.reset()
        turns = list(saved)
        for turn in turns:  # With the same seed, this brings the robot back to where it was.
            self._say(robot, scenario, turn.text)
        while len(turns) <= len(scenario.then):
            text, hedge = next_line(scenario, turns, self._request.patient)
            voice, record, reply = self._say(robot, scenario, text)
            turns.append(
                SavedTurn(
                    conversation=conversation,
                    turn=len(turns) + 1,
                    text=text,
                    record=record,
                    voice=voice,
                    hedge=hedge,
                    heard_back=self._hear_back(record.spoken, reply) if record else None,
                )
            )
            yield turns[-1]

    def _say(
        self, robot: Robot, scenario: Scenario, text: str
    ) -> tuple[str, TurnRecord | None, Samples]:
        voice, speech = self._person.say(scenario, text) if self._person else ("", None)
        record = as_one(robot.exchange(text if speech is None else self._in_room(speech, text)))
        return voice, record, robot.ends.take()

    def _in_room(self, clip: Samples, text: str) -> Samples:
        seed = stable_hash(self._request.settings.seed, text)
        return with_noise(clip, self._request.noise_snr_db, seed)

    def _hear_back(self, spoken: str, reply: Samples) -> str | None:
        if not self._ear or not len(reply) or not referral_words(spoken):
            return None
        self._ear.accept(self._in_room(reply, spoken))
        return self._ear.finish()
