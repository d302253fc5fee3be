"""Settings: config/defaults.yaml, then the user's file, then the command line."""

import os
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, model_validator

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import AlertReason
from robot_dialogue.core.lines import Speakable
from robot_dialogue.core.records import AnyCase, Document, Record, Text, validate
from robot_dialogue.core.resources import names_a_path, shipped, shipped_or_own
from robot_dialogue.files.documents import overlay, read_mapping
from robot_dialogue.settings.manifest import JOBS, ModelSettings, load_manifest

SET_VARIABLE = "ROBOT_DIALOGUE_MODEL_SET"
MAX_DEFAULT_THREADS = 4
PATIENT_EXTRA_S = 2.0
RATES, VOLUMES = (0.5, 1.6), (0.1, 4.0)
_LISTED = BeforeValidator(lambda value: [value] if isinstance(value, str) else value or [])


class AudioSettings(Record):
    microphone: Text | None
    speaker: Text | None
    channel: int = Field(ge=1, le=64)


class VoiceSettings(Record):
    rate: float = Field(ge=RATES[0], le=RATES[1])
    volume: float = Field(ge=VOLUMES[0], le=VOLUMES[1])


class AlertSettings(Record):
    command: Annotated[tuple[str, ...], _LISTED]
    notify: Annotated[tuple[Text, ...], Field(max_length=20, repr=False), _LISTED]
    on: Annotated[
        tuple[Annotated[Literal["crisis", "unanswered", "request"], AnyCase], ...], _LISTED
    ]
    repeat_s: float = Field(ge=1, le=3600)

    def sends(self, reason: AlertReason) -> bool:
        occasion = {"unanswered": "unanswered", "asked": "request"}.get(reason, "crisis")
        return bool(self.command or self.notify) and occasion in self.on


def _only_the_person(wording: str) -> str:
    if set("{}") & set(wording.replace("{person}", "")):
        raise ValueError("the only placeholder is {person}")
    return wording


_Personal = Annotated[Speakable, AfterValidator(_only_the_person)]


class VisitSettings(Record):
    minutes: Annotated[float, Field(ge=0.25, le=600)] | None = None
    greeting: _Personal | None = None
    topics: Annotated[tuple[_Personal, ...], Field(max_length=200), _LISTED] = ()
    silence_s: float = Field(default=30, ge=3, le=3600)
    closing: _Personal | None = None
    questionnaires: Annotated[tuple[Text, ...], Field(max_length=20), _LISTED] = ()


class ListenSettings(Record):
    speech_threshold: float = Field(gt=0, lt=1)
    end_silence_s: float = Field(ge=0.2, le=10)
    trailing_silence_s: float = Field(ge=0.2, le=30)
    patient: bool
    duplex: Annotated[Literal["full", "half"], AnyCase]

    def wait_s(self, doubt: float = 1) -> float:
        """The silence that ends a turn, given the doubt, from 0 to 1, that it is over."""
        least, most = self.end_silence_s, max(self.end_silence_s, self.trailing_silence_s)
        return least + doubt * (most - least) + (PATIENT_EXTRA_S if self.patient else 0)


class ServerSettings(Record):
    url: HttpUrl | None
    model: Text | None


class LlmSettings(Record):
    engine: Annotated[Literal["llama_cpp", "server"], AnyCase]
    server: ServerSettings
    gpu_layers: int = Field(ge=-1, le=1000)
    context_tokens: int = Field(ge=1024, le=131_072)
    max_tokens: int = Field(ge=16, le=512)
    temperature: float = Field(ge=0, le=2)
    history_turns: int = Field(ge=0, le=100)
    timeout_s: float = Field(gt=0, le=600)

    @model_validator(mode="after")
    def _server_is_named(self) -> "LlmSettings":
        if self.engine == "server" and not (self.server.url and self.server.model):
            raise ValueError("the server engine needs llm.server.url and llm.server.model")
        return self


class SafetySettings(Record):
    policy: Text | None
    cues: Text | None
    classifiers: Text | None
    harmful_sentences: Annotated[int, Field(ge=0, le=3)] | None


class TopicMicrophoneSettings(Record):
    topic: Text | None
    type: Text
    field: Text
    encoding: Annotated[Literal["int16", "float32"], AnyCase]
    rate: int = Field(ge=8000, le=192_000)
    channels: int = Field(ge=1, le=64)
    reliable: bool


class OwnVoiceSettings(Record):
    kind: Annotated[Literal["piper", "topic", "service", "action"], AnyCase]
    name: Text | None
    type: Text
    field: Text
    other_fields: dict[str, str]
    words_a_minute: float = Field(ge=40, le=400)

    @model_validator(mode="after")
    def _endpoint_is_named(self) -> "OwnVoiceSettings":
        if self.kind != "piper" and not self.name:
            raise ValueError(f"give the {self.kind}'s name in ros.voice.name")
        return self


class RosSettings(Record):
    microphone: TopicMicrophoneSettings
    voice: OwnVoiceSettings
    live_speech: Text | None


class Settings(Document):
    name: Annotated[Speakable, Field(max_length=60)] | None
    profile: Text
    site: Text
    notes: Text | None
    requests: Text | None
    memory: Text | None
    seed: int = Field(ge=0)
    threads: Annotated[int, Field(ge=1, le=256)] | None
    models: ModelSettings
    audio: AudioSettings
    voice: VoiceSettings
    alerts: AlertSettings
    visit: VisitSettings
    listen: ListenSettings
    llm: LlmSettings
    safety: SafetySettings
    ros: RosSettings

    @property
    def half_duplex(self) -> bool:
        """For the nodes. The echo of a voice that we do not play cannot be cancelled."""
        return self.listen.duplex == "half" or self.ros.voice.kind != "piper"

    @model_validator(mode="after")
    def _channel_exists(self) -> "Settings":
        if self.ros.microphone.topic and self.audio.channel > self.ros.microphone.channels:
            raise ValueError("audio.channel is more than ros.microphone.channels; lower it")
        return self


def thread_count(settings: Settings) -> int:
    return settings.threads or min(len(os.sched_getaffinity(0)), MAX_DEFAULT_THREADS)


def load_settings(
    path: Path | None = None,
    profile: str | None = None,
    models: str | None = None,
    default_set: str | None = None,
) -> Settings:
    content = read_mapping(defaults := shipped("config", "defaults.yaml"))
    if default_set := default_set or os.environ.get(SET_VARIABLE):
        content["models"]["set"] = default_set
    content = overlay(content, read_mapping(path) if path else {})
    settings = validate(Settings, content, path or defaults)
    if path:
        settings = _anchor_paths(settings, path)
        try:
            _check_names(settings)
        except UserError as error:
            raise UserError(f"{path}: {error}") from None
    if profile:
        settings = settings.model_copy(update={"profile": profile})
    if models:
        chosen = settings.models.model_copy(update={"set": models})
        settings = settings.model_copy(update={"models": chosen})
    return settings


def _anchor_paths(settings: Settings, file: Path) -> Settings:
    """Paths in a settings file count from its folder, wherever the command runs."""

    def anchored(value: str) -> str:
        return str(file.resolve().parent / os.path.expanduser(value))  # noqa: PTH111

    content = settings.model_dump(mode="json")
    for key in ("profile", "site"):
        if names_a_path(content[key]):
            content[key] = anchored(content[key])
    for key in ("notes", "requests", "memory"):
        content[key] = content[key] and anchored(content[key])
    forms = content["visit"]["questionnaires"]
    forms[:] = [anchored(each) if names_a_path(each) else each for each in forms]
    if (command := content["alerts"]["command"]) and "/" in command[0]:
        command[0] = anchored(command[0])
    for key, value in content["models"].items():
        if value and names_a_path(value):
            content["models"][key] = anchored(value)
    for key, value in content["safety"].items():
        if isinstance(value, str):
            content["safety"][key] = anchored(value)
    return Settings.model_validate(content)


def _check_names(settings: Settings) -> None:
    shipped_or_own("profile", "profiles", settings.profile)
    shipped_or_own("site", "sites", settings.site)
    manifest = load_manifest()
    for job in JOBS:
        manifest.choose(settings.models, job)
