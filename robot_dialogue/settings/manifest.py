"""What models/manifest.yaml says, and which of its models the settings choose."""

import os
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import Field

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.records import AnyCase, Document, Record, Text
from robot_dialogue.core.resources import names_a_path, shipped, suggest
from robot_dialogue.files.documents import load

Job = Literal["recogniser", "llm", "voice", "encoder", "screen", "recall"]
JOBS: tuple[Job, ...] = get_args(Job)
HUB = "https://huggingface.co"


class ModelSettings(Record):
    set: Annotated[Text, AnyCase]
    recogniser: Text | None
    llm: Text | None
    voice: Text | None
    encoder: Text | None
    screen: Text | None
    recall: Text | None


class SourceFile(Record):
    path: str
    sha256: str = Field(pattern="^[0-9a-f]{64}$")

    @property
    def name(self) -> str:
        return self.path.rsplit("/", 1)[-1]


class Model(Record):
    job: Job | Literal["judge"]
    licence: str
    source: str
    download_mb: int
    files: tuple[SourceFile, ...]
    build: Literal["copy", "unzip", "llama_gguf", "whisper_ct2"] = "copy"
    quantisation: Literal["Q8_0", "Q4_0"] = "Q8_0"
    entry: str = "."

    @property
    def on_the_hub(self) -> bool:
        return self.source.startswith(f"{HUB}/")

    def url(self, file: SourceFile) -> str:
        return f"{self.source}/{file.path}".replace(HUB, os.environ.get("HF_ENDPOINT", HUB), 1)


class Tuned(Record):
    """An LLM with an adapter, which is shipped and so needs no download of its own."""

    base: str
    adapter: str
    harmful_sentences: int

    @property
    def path(self) -> Path:
        return shipped("config", "respond", self.adapter)


class Manifest(Document):
    sets: dict[str, dict[Job, str]]
    bench_voices: tuple[str, ...]
    bench_judge: str
    tuned: dict[str, Tuned] = Field(default_factory=dict)
    models: dict[str, Model]

    def tuning(self, settings: ModelSettings) -> Tuned | None:
        return self.tuned.get(self.choose(settings, "llm"))

    def stored(self, name: str) -> str:
        """The model that must be fetched for `name`."""
        return self.tuned[name].base if name in self.tuned else name

    def choose(self, settings: ModelSettings, job: Job) -> str:
        """The manifest name or local path that does `job`."""
        if settings.set not in self.sets:
            hint = suggest(settings.set, list(self.sets))
            raise UserError(f"models.set: there is no model set '{settings.set}'. {hint}")
        chosen: str = getattr(settings, job) or self.sets[settings.set][job]
        known = [name for name, model in self.models.items() if model.job == job]
        known += self.tuned if job == "llm" else []
        if chosen not in known and not names_a_path(chosen):
            raise UserError(
                f"models.{job}: there is no {job} '{chosen}'. {suggest(chosen, known)} "
                f"For a local one, write its path: ./{chosen}"
            )
        return chosen


def load_manifest() -> Manifest:
    return load(Manifest, shipped("models", "manifest.yaml"))
