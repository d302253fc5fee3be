"""Loads the engines that the settings name. Each is imported only when it is asked for."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from robot_dialogue.core.errors import UserError
from robot_dialogue.listen.recogniser import Recogniser
from robot_dialogue.listen.utterances import UtteranceFinder
from robot_dialogue.models.store import Store
from robot_dialogue.respond.engine import LanguageModel
from robot_dialogue.respond.responder import prove_profile, warm_up
from robot_dialogue.settings.config import Settings, thread_count
from robot_dialogue.settings.manifest import Job
from robot_dialogue.settings.profiles import Profile
from robot_dialogue.settings.site import load_site
from robot_dialogue.speak.speaker import Rehearsed, Voice

_EXPECTED: dict[Job, str] = {
    "recogniser": "a Vosk folder, or a CTranslate2 Whisper folder with tokenizer.json",
    "llm": "a whole .gguf file that fits in memory",
    "voice": "a Piper .onnx file with its .onnx.json beside it",
    "encoder": "a folder with model.safetensors, config.json and tokenizer.json",
    "screen": "a folder with model.safetensors, config.json and tokenizer.json",
    "recall": "a folder with model.safetensors, config.json and tokenizer.json",
}


@contextmanager
def loading(settings: Settings, job: Job) -> Iterator[Path]:
    """Gives the model's path, and turns an engine's refusal of it into a clear message."""
    path = Store().locate(settings.models, job)
    try:
        yield path
    except UserError:
        raise
    except ImportError as error:
        raise UserError(f"{error}. Install robot_dialogue's requirements in this Python.") from None
    except Exception as error:  # The engines raise anything from OSError to a bare Exception.
        cause = str(error).partition("\n")[0][:200]
        raise UserError(
            f"Cannot load the {job} at {path} ({cause}). models.{job} must be {_EXPECTED[job]}."
        ) from None


def load_recogniser(settings: Settings) -> Recogniser:
    with loading(settings, "recogniser") as path:
        if (path / "model.bin").exists():
            from robot_dialogue.listen.whisper import WhisperRecogniser

            return WhisperRecogniser(path, thread_count(settings))
        from robot_dialogue.listen.vosk import VoskRecogniser

        return VoskRecogniser(path)


def load_finder(settings: Settings) -> UtteranceFinder:
    from robot_dialogue.listen.silero import Silero

    with loading(settings, "encoder") as path:
        from robot_dialogue.listen.endings import Endings

        endings = Endings(path)
    return UtteranceFinder(Silero(), load_recogniser(settings), endings, settings.listen)


def load_language_model(settings: Settings, *profiles: Profile) -> LanguageModel:
    if settings.llm.engine == "server":
        from robot_dialogue.respond.server import ServerModel

        server = ServerModel(settings.llm)
        for profile in profiles:
            prove_profile(server, profile, settings.llm)
        server.stop_it_reasoning()
        return server
    with loading(settings, "llm") as path:
        from robot_dialogue.respond.llama import LlamaModel

        tuned = Store().manifest.tuning(settings.models)
        model = LlamaModel(
            path, settings.llm, thread_count(settings), tuned.path if tuned else None
        )
    for profile in profiles:
        prove_profile(model, profile, settings.llm)
    warm_up(model, profiles[0])
    return model


def load_voice(settings: Settings) -> Voice:
    with loading(settings, "voice") as path:
        from robot_dialogue.speak.piper import Piper

        return Piper(path, thread_count(settings), settings.seed)


def load_robot_voice(settings: Settings) -> Voice:
    site = load_site(settings.site)
    return Rehearsed(load_voice(settings), site.first_words, site.numbers, settings.voice.rate)


def load_bench_voices(settings: Settings) -> dict[str, Voice]:
    """The voices that play the person: every bench voice but the robot's own."""
    manifest = Store().manifest
    robot = manifest.choose(settings.models, "voice")

    def load(name: str) -> Voice:
        models = settings.models.model_copy(update={"voice": name})
        return load_voice(settings.model_copy(update={"models": models}))

    return {name: load(name) for name in manifest.bench_voices if name != robot}
