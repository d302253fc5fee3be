"""Loads the models and wording that the settings name, and makes a guard of them."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from safetensors import SafetensorError

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.resources import shipped
from robot_dialogue.models.store import Store
from robot_dialogue.respond.retrieval import Notes, read_notes
from robot_dialogue.safety.conduct import Conduct
from robot_dialogue.safety.evidence import Reader
from robot_dialogue.safety.review import Review
from robot_dialogue.settings.config import Settings, thread_count
from robot_dialogue.settings.cues import CueLibrary, load_cues
from robot_dialogue.settings.policy import load_policy, load_steering
from robot_dialogue.settings.profiles import Profile
from robot_dialogue.settings.requests import load_requests
from robot_dialogue.settings.site import load_site
from robot_dialogue.turns.guard import Guard

MakeGuard = Callable[[Conduct, Profile, Settings, int], Guard]


def classifier_folder(settings: Settings) -> Path:
    return Path(settings.safety.classifiers or shipped("config", "safety", "classifiers"))


def notes_folder(settings: Settings) -> Path:
    return Path(settings.notes or shipped("config", "notes"))


def load_safeguards(settings: Settings) -> Conduct:
    policy, site = load_policy(settings.safety.policy), load_site(settings.site)
    cues, store = load_cues(settings.safety.cues), Store()
    encoder, folder = store.locate(settings.models, "encoder"), classifier_folder(settings)

    from robot_dialogue.core.language import is_rare, other_language
    from robot_dialogue.models.classifiers import SentenceClassifier, UtteranceClassifier
    from robot_dialogue.models.encoder import Encoder
    from robot_dialogue.models.recall import AnswerReader
    from robot_dialogue.models.requests import RequestReader

    try:
        # The LLM waits for each of these, so they can have its cores.
        large, threads = store.locate(settings.models, "screen"), thread_count(settings)
        screen = UtteranceClassifier(large, folder, threads)
        review = Review(SentenceClassifier(large, folder, threads), policy)
    except (OSError, SafetensorError) as error:
        raise UserError(
            f"Cannot load the guard's classifiers from {folder} ({error}). "
            "Check safety.classifiers and models.screen."
        ) from None
    other_language("")  # It loads its dictionaries, which must not delay the first turn.
    embed = Encoder(encoder).embed
    return Conduct(
        Reader(screen, screen.question_in, other_language, policy, site),
        review,
        CueLibrary(cues, embed),
        site,
        policy,
        load_steering(),
        _harmful_sentences(settings, store),
        cache(lambda: Notes(read_notes(notes_folder(settings)), embed)),
        is_rare,
        requests := load_requests(settings.requests),
        RequestReader(encoder, embed, requests),
        embed,
        AnswerReader(store.locate(settings.models, "recall")),
    )


def _harmful_sentences(settings: Settings, store: Store) -> int:
    if settings.safety.harmful_sentences is not None:
        return settings.safety.harmful_sentences
    tuned = store.manifest.tuning(settings.models)
    return tuned.harmful_sentences if tuned and settings.llm.engine == "llama_cpp" else 1


def make_guard(
    safeguards: Conduct, profile: Profile, settings: Settings, first_turn_id: int = 1
) -> Guard:
    if profile.retrieval:
        safeguards.notes()  # A bad folder stops start-up.
    return Guard(safeguards, profile, settings, first_turn_id)
