"""The three nodes that each hold one worker."""

import os
import time
from collections.abc import Callable
from functools import cached_property, partial
from typing import Any

from robot_dialogue.audio.devices import Loudspeaker, Microphone
from robot_dialogue.audio.echo import Played
from robot_dialogue.audio.memory import AudioEnds
from robot_dialogue.audio.streams import Sink, Source
from robot_dialogue.core.events import (
    RECIPIENTS,
    Cancel,
    DraftEnded,
    Generate,
    Heard,
    KeepAudio,
    Playback,
    Role,
    Say,
    SpeechBegan,
    State,
    ToGuard,
    Worker,
)
from robot_dialogue.hosts.ros.hri import VoiceTopics, hri_installed
from robot_dialogue.hosts.ros.link import Envelope, Link
from robot_dialogue.hosts.ros.node import NODE_OF, DialogueNode
from robot_dialogue.hosts.ros.sound_topics import EchoPublisher, TopicMicrophone, played_elsewhere
from robot_dialogue.hosts.ros.speech_endpoints import open_speech_endpoint
from robot_dialogue.hosts.ros.state_topics import StateTopics
from robot_dialogue.listen.listener import Listener
from robot_dialogue.loading import engines
from robot_dialogue.respond.responder import Responder
from robot_dialogue.settings.config import Settings
from robot_dialogue.settings.profiles import load_profile
from robot_dialogue.speak.own_voice import OwnVoice
from robot_dialogue.speak.speaker import Speaker
from robot_dialogue.study.audio_recording import RecordedSource

BACKUP_LASTS_S = 900  # After that, whoever is there may be someone else.
HUNG_AFTER_TIMEOUTS = 2

Emit = Callable[[ToGuard], None]


class WorkerNode(DialogueNode):
    def __init__(
        self, role: Role, settings: Settings | None = None, ends: AudioEnds | None = None
    ) -> None:
        super().__init__(NODE_OF[role], settings)
        self._role, self._ends = role, ends
        self._latest_turn = -1
        self._stand_in: StateTopics | None = None
        self._recorder: RecordedSource | None = None

    def load(self, settings: Settings) -> None:
        self._settings = settings
        load = {"listener": self._listener, "responder": self._responder, "speaker": self._speaker}
        self._make_worker = load[self._role](settings)

    def unload(self) -> None:
        del self._make_worker

    def start(self) -> None:
        self._link = Link(self, self._role, "worker", self._obey, self._guard_changed)
        try:
            self._worker = self._make_worker(self._link.send)
        except Exception:
            self._link.close()
            raise

    def stop(self) -> None:
        self._link.close()
        self._worker.close()
        self._stop_standing_in()
        del self._worker

    def problem(self) -> str | None:
        return self._worker.problem or (None if self._link.up else "No word from safety_node.")

    @cached_property
    def _played(self) -> Played:
        return played_elsewhere(self)

    @cached_property
    def _echo(self) -> EchoPublisher:
        return EchoPublisher(self)

    @cached_property
    def _voice_topics(self) -> VoiceTopics | None:
        return VoiceTopics(self) if hri_installed() and not self._settings.ros.live_speech else None

    def _listener(self, settings: Settings) -> Callable[[Emit], Worker]:
        finder, voice_topics = engines.load_finder(settings), self._voice_topics

        def source() -> Source:
            if self._ends:
                return self._ends.source
            played = None if settings.half_duplex else self._played
            if settings.ros.microphone.topic:
                return TopicMicrophone(self, settings, played)
            return Microphone(settings.audio.microphone, settings.audio.channel, played)

        def recorded() -> Source:
            self._recorder = RecordedSource(source(), self.study) if self.study else None
            return self._recorder or source()

        def report(emit: Emit, event: ToGuard) -> None:
            emit(event)
            if voice_topics and isinstance(event, SpeechBegan | Heard):
                voice_topics.announce(event)

        return lambda emit: Listener(recorded(), finder, partial(report, emit))

    def _responder(self, settings: Settings) -> Callable[[Emit], Worker]:
        model = engines.load_language_model(settings, load_profile(settings.profile))
        return partial(Responder, model, settings.llm)

    def _speaker(self, settings: Settings) -> Callable[[Emit], Worker]:
        if (own := settings.ros.voice).kind != "piper":
            return lambda emit: OwnVoice(open_speech_endpoint(self, own), own.words_a_minute, emit)
        voice = engines.load_robot_voice(settings)

        def sink() -> Sink:
            if self._ends:
                return self._ends.sink(voice.rate)
            echo = None if settings.half_duplex else self._echo
            return Loudspeaker(settings.audio.speaker, voice.rate, echo)

        return lambda emit: Speaker(voice, sink(), emit)

    def _obey(self, envelope: Envelope) -> None:
        if self._link.up:  # By then the guard has seen the backup that this replaces.
            self._link.backup = envelope.backup or self._link.backup
        event: Any = envelope.event
        if isinstance(event, Generate | Say):
            self._latest_turn = event.turn_id
        if isinstance(event, KeepAudio) and self._recorder:
            self._recorder.keep_for(event.participant)
        if self._role in RECIPIENTS.get(type(event), ()):
            self._worker.handle(event)

    def _guard_changed(self, present: bool) -> None:
        self._stop_standing_in()
        if present:
            return
        if self._recorder:
            self._recorder.keep_for(None)
        self._worker.handle(Cancel(turn_id=self._latest_turn))  # Nothing more is said.
        self._worker.handle(State(activity="paused"))
        # A guard that had only stalled must learn that its turn was dropped.
        if self._role == "speaker":
            self._link.send(Playback(turn_id=self._latest_turn, index=0, status="failed", at=0))
        elif self._role == "responder":
            self._link.send(DraftEnded(turn_id=self._latest_turn, failed=True))
        if self._role == "speaker" and not self._link.left_on_purpose:
            self._stand_in = self._stand_in or StateTopics(self)
            self._stand_in.show("fault", speaking=False)

    def _stop_standing_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
            self._stand_in = None

    def tick(self) -> None:
        if not self.active:
            return
        link, worker = self._link, self._worker
        link.problem = self.complaint or worker.problem
        link.pulse()
        if time.monotonic() - link.heard_at > BACKUP_LASTS_S:
            link.backup = None
        limit_s = HUNG_AFTER_TIMEOUTS * self._settings.llm.timeout_s
        hung = isinstance(worker, Responder) and worker.stalled_s > limit_s
        if hung or (isinstance(worker, Listener) and worker.failure):
            # A thread stuck in native code cannot be ended, so the launch file starts us afresh.
            self.get_logger().fatal(f"{worker.problem} Exiting, to be respawned.")
            os._exit(1)
