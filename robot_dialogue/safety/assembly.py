"""Loads the safeguards that the settings name, and makes a guard of them."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from safetensors import SafetensorError

from robot_dialogue.config import Settings
from robot_dialogue.errors import UserError
from robot_dialogue.models.store import Store
from robot_dialogue.profiles import Profile
from robot_dialogue.resources import shipped
from robot_dialogue.respond.retrieval import Notes, read_notes
from robot_dialogue.safety.conduct import SafeConduct, Safeguards
from robot_dialogue.safety.cues import CueLibrary, load_cues
from robot_dialogue.safety.guard import Guard
from robot_dialogue.safety.policy import load_policy, load_steering
from robot_dialogue.safety.review import Review, digits
from robot_dialogue.safety.screen import Screen
from robot_dialogue.safety.site import load_site

MakeGuard = Callable[[Safeguards, Profile, Settings, int], Guard]


def classifier_folder(settings: Settings) -> Path:
    return Path(settings.safety.classifiers or shipped("config", "safety", "classifiers"))


def notes_folder(settings: Settings) -> Path:
    return Path(settings.notes or shipped("config", "notes"))


def load_safeguards(settings: Settings) -> Safeguards:
    policy, site = load_policy(settings.safety.policy), load_site(settings.site)
    cues, store = load_cues(settings.safety.cues), Store()
    encoder, folder = store.locate(settings.models, "encoder"), classifier_folder(settings)

    from robot_dialogue.models.encoder import Encoder
    from robot_dialogue.safety.classifiers import (
        SECOND_OPINION_FILE,
        SentenceClassifier,
        UtteranceClassifier,
    )

    try:
        second = None
        if (folder / SECOND_OPINION_FILE).exists():
            second = UtteranceClassifier(encoder, folder, SECOND_OPINION_FILE)
        screen = Screen(UtteranceClassifier(encoder, folder), policy, second)
        review = Review(SentenceClassifier(encoder, folder), policy)
    except (OSError, SafetensorError) as error:
        raise UserError(
            f"Cannot load the guard's classifiers from {folder} ({error}). "
            "Check safety.classifiers and models.encoder."
        ) from None
    embed = Encoder(encoder).embed
    return Safeguards(
        screen,
        review,
        CueLibrary(cues, embed),
        site,
        policy,
        load_steering(),
        _harmful_sentences(settings, store),
        cache(lambda: Notes(read_notes(notes_folder(settings)), embed)),
    )


def _harmful_sentences(settings: Settings, store: Store) -> int:
    if settings.safety.harmful_sentences is not None:
        return settings.safety.harmful_sentences
    model = store.manifest.models.get(store.manifest.choose(settings.models, "llm"))
    return model.harmful_sentences if model and settings.llm.engine == "llama_cpp" else 1


def make_guard(
    safeguards: Safeguards, profile: Profile, settings: Settings, first_turn_id: int = 1
) -> Guard:
    if profile.retrieval:
        safeguards.notes()  # A bad folder stops start-up.
    numbers = safeguards.site.numbers
    vet = partial(safeguards.review.audit, known_numbers={digits(each) for each in numbers})
    return Guard(lambda: SafeConduct(safeguards, profile), settings, numbers, first_turn_id, vet)
