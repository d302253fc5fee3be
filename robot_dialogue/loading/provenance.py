"""What a result depends on: the computer, the software, and the hashes of models and files."""

import os
import platform
from collections.abc import Iterable, Mapping
from datetime import datetime, timezone
from functools import cache
from importlib.metadata import distributions
from pathlib import Path
from typing import Any

import psutil

import robot_dialogue
from robot_dialogue.core.records import digest
from robot_dialogue.models import recall
from robot_dialogue.models.download import sha256
from robot_dialogue.models.requests import weights_path
from robot_dialogue.models.store import RECEIPT, Store
from robot_dialogue.respond.retrieval import note_files
from robot_dialogue.settings.config import Settings
from robot_dialogue.settings.cues import load_cues
from robot_dialogue.settings.manifest import Job
from robot_dialogue.settings.policy import load_policy, load_steering
from robot_dialogue.settings.profiles import Profile
from robot_dialogue.settings.requests import load_requests
from robot_dialogue.settings.site import load_site
from robot_dialogue.turns.assembly import classifier_folder, notes_folder

PACKAGES = (
    *("robot-dialogue", "llama-cpp-python", "ctranslate2", "faster-whisper", "vosk", "piper-tts"),
    *("onnxruntime", "numpy", "scipy", "statsmodels"),
)


def machine() -> dict[str, Any]:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    installed = {(d.name or "").lower().replace("_", "-"): d.version for d in distributions()}
    return {
        "started": datetime.now(timezone.utc).isoformat(timespec="seconds"),
        "cpu": names[0] if names else platform.machine(),
        "cores": len(os.sched_getaffinity(0)),
        "memory_gb": round(psutil.virtual_memory().total / 1e9, 1),
        "system": platform.platform(),
        "versions": {"python": platform.python_version()}
        | {name: installed[name] for name in PACKAGES if name in installed},
    }


def _of_files(paths: Iterable[Path]) -> str:
    return digest([sha256(path) for path in sorted(paths) if path.is_file()])


@cache
def of_model(path: Path) -> str:
    if path.is_file():
        return sha256(path)
    return _of_files(each for each in path.rglob("*") if each.name != RECEIPT)


def of_code() -> str:
    return _of_files(Path(robot_dialogue.__file__).parent.rglob("*.py"))


def storable(settings: Settings) -> dict[str, Any]:
    """Leaves out the server's address and the alerts' outlets, which may hold a password."""
    secret: dict[str, Any] = {"llm": {"server": {"url"}}, "alerts": {"command", "notify"}}
    return settings.model_dump(mode="json", exclude=secret)


def hashes(
    settings: Settings, profiles: Iterable[Profile], llms: Mapping[str, Settings], audio: bool
) -> dict[str, str]:
    store, cues = Store(), load_cues(settings.safety.cues)
    jobs: tuple[Job, ...] = (
        "encoder",
        "screen",
        "recall",
        *(("recogniser", "voice") if audio else ()),
    )
    found = {
        "code": of_code(),
        "settings": digest(storable(settings)),
        "policy": digest(load_policy(settings.safety.policy).model_dump()),
        "site": digest(load_site(settings.site).model_dump()),
        "cues": digest([load_steering().model_dump(), *(c.model_dump() for c in cues.values())]),
        "requests": digest([load_requests(settings.requests).model_dump(), sha256(weights_path())]),
        "recall classifier": sha256(recall.weights_path()),
        "classifiers": _of_files(classifier_folder(settings).glob("*.safetensors")),
    }
    for job in jobs:
        found[job] = of_model(store.locate(settings.models, job))
    for name, own in llms.items():
        if own.llm.engine == "llama_cpp":
            found[f"llm {name}"] = of_model(store.locate(own.models, "llm"))
            if tuned := store.manifest.tuning(own.models):
                found[f"adapter {name}"] = of_model(tuned.path)
    for profile in profiles:
        found[f"profile {profile.name}"] = digest(profile.model_dump())
        if profile.retrieval:
            found["notes"] = _of_files(note_files(notes_folder(settings)))
    return found
