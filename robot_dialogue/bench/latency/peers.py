"""The environment that Pipecat runs in, apart from ours, and what it is told to load."""

import subprocess
import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

from robot_dialogue.core.errors import UserError
from robot_dialogue.models.store import Store
from robot_dialogue.respond.llama import REPEAT_PENALTY
from robot_dialogue.respond.prompt import chat
from robot_dialogue.settings.config import Settings, thread_count
from robot_dialogue.settings.profiles import load_profile

PIPECAT = "pipecat-ai[whisper,piper,silero,openai]==1.15.0"


def peer_python(announce: Callable[[str], None]) -> Path:
    folder = Store().root / "peers"
    python, receipt = folder / "bin" / "python", folder / "installed.txt"
    wanted = [PIPECAT, f"llama-cpp-python[server]=={version('llama-cpp-python')}"]
    if not receipt.exists() or receipt.read_text().split() != wanted:
        announce(f"Installing {' and '.join(wanted)} from PyPI into {folder}")
        for command in (
            [sys.executable, "-m", "venv", str(folder)],
            [str(python), "-m", "pip", "install", "--quiet", *wanted],
        ):
            if (result := subprocess.run(command, capture_output=True, text=True)).returncode:
                cause = result.stderr.strip().rpartition("\n")[2]
                raise UserError(f"Pipecat could not be installed ({cause}). Leave out --peers.")
        receipt.write_text("\n".join(wanted))
    return python


def pipecat_setup(settings: Settings) -> dict[str, Any]:
    store, profile = Store(), load_profile(settings.profile)
    recogniser = store.locate(settings.models, "recogniser")
    if settings.llm.engine != "llama_cpp" or not (recogniser / "model.bin").exists():
        raise UserError("--peers needs Whisper and a local GGUF model. Use --models standard.")
    tuned = store.manifest.tuning(settings.models)
    return {
        "recogniser": str(recogniser),
        "llm": str(store.locate(settings.models, "llm")),
        "adapter": str(tuned.path) if tuned else None,
        "voice": str(store.locate(settings.models, "voice")),
        "threads": thread_count(settings),
        "messages": chat(profile.prompt or "", () if tuned else profile.examples, "")[:-1],
        "sampling": {
            "temperature": settings.llm.temperature,
            "max_tokens": settings.llm.max_tokens,
            "seed": settings.seed,
            "extra": {"extra_body": {"repeat_penalty": REPEAT_PENALTY}},
        },
    }
