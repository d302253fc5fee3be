"""What a study freezes, and whether it has changed since."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.records import Document
from robot_dialogue.core.resources import names_a_path
from robot_dialogue.loading import provenance
from robot_dialogue.settings.config import Settings, load_settings
from robot_dialogue.settings.policy import load_policy, upgraded
from robot_dialogue.settings.profiles import Profile, load_profile
from robot_dialogue.settings.questionnaires import Questionnaire, load_questionnaires
from robot_dialogue.settings.site import load_site

CHANGES_SHOWN = 8
LONGEST_VALUE_SHOWN = 24
# These shape what the robot says. Devices, threads and paths may differ from day to day.
_FROZEN_SETTINGS: dict[str, Any] = {
    "name": True,
    "seed": True,
    "voice": True,
    "visit": {"minutes", "greeting", "topics", "silence_s", "closing"},
    "listen": True,
    "safety": {"harmful_sentences"},
    "llm": {"engine", "context_tokens", "max_tokens", "temperature", "history_turns", "timeout_s"},
}
_MOVED = "Put the file back, or give its new place to 'study amend' with"
_MAY_GROW = ("profiles.", "site.topic_", "files.", "questionnaires.", "settings.visit.")
_KEPT_WHOLE = ("code", "settings", "policy", "site")


class Protocol(Document):
    config: str | None
    models: str | None
    default_set: str = "starter"  # When the study was made. It stays, though the default changes.
    conditions: dict[str, str]  # Each profile's name, and where it is read from.
    frozen: dict[str, dict[str, Any]]

    @property
    def questionnaires(self) -> dict[str, Questionnaire]:
        stored = self.frozen.get("questionnaires", {})
        return {name: Questionnaire.model_validate(each) for name, each in stored.items()}

    def config_file(self) -> Path | None:
        if self.config and not Path(self.config).is_file():
            raise UserError(
                f"The study's settings, {self.config}, are gone. {_MOVED} --config FILE."
            )
        return Path(self.config) if self.config else None

    def settings(self, config: Path | None, models: str | None) -> Settings:
        """The study's own, unless others are named."""
        first = next(iter(self.conditions.values()))
        return load_settings(
            config or self.config_file(), first, models or self.models, self.default_set
        )


@dataclass(frozen=True)
class InForce:
    protocol: Protocol
    settings: Settings
    profiles: dict[str, Profile]


def read_now(
    conditions: Sequence[str], config: Path | None, models: str | None, default_set: str = ""
) -> InForce:
    """The protocol that today's files make."""
    sources = [str(Path(c).expanduser().resolve()) if names_a_path(c) else c for c in conditions]
    default_set = default_set or load_settings().models.set
    settings = load_settings(config, sources[0], models, default_set)
    profiles = list(map(load_profile, sources))
    names = [profile.name for profile in profiles]
    if twice := [name for name in names if names.count(name) > 1]:
        raise UserError(f"Two conditions are called '{twice[0]}'. Give each profile its own name.")
    hashes = provenance.hashes(settings, profiles, {"file": settings}, audio=True)
    served = {"llm server": settings.llm.server.model} if settings.llm.engine == "server" else {}
    frozen = {
        "profiles": {profile.name: profile.model_dump(mode="json") for profile in profiles},
        "policy": load_policy(settings.safety.policy).model_dump(mode="json"),
        "site": load_site(settings.site).model_dump(mode="json"),
        "settings": settings.model_dump(mode="json", include=_FROZEN_SETTINGS),
        "questionnaires": {
            name: each.model_dump(mode="json")
            for name, each in load_questionnaires(settings.visit.questionnaires).items()
        },
        "files": served
        | {k: v for k, v in hashes.items() if k not in _KEPT_WHOLE and not k.startswith("profile")},
    }
    protocol = Protocol(
        config=str(config.resolve()) if config else None,
        models=models,
        default_set=default_set,
        conditions=dict(zip(names, sources, strict=True)),
        frozen=frozen,
    )
    return InForce(protocol, settings, dict(zip(names, profiles, strict=True)))


def read_again(
    protocol: Protocol, config: Path | None, models: str | None, conditions: Sequence[str] = ()
) -> InForce:
    """`conditions` are new places for some of the profiles."""
    moved = {load_profile(source).name: source for source in conditions}
    sources = protocol.conditions | moved
    if gone := [
        s for s in sources.values() if names_a_path(s) and not Path(s).expanduser().exists()
    ]:
        raise UserError(f"The study's profile {gone[0]} is gone. {_MOVED} --conditions FILE.")
    now = read_now(
        list(sources.values()),
        config or protocol.config_file(),
        models or protocol.models,
        protocol.default_set,
    )
    if list(now.profiles) != list(protocol.conditions):
        raise UserError(
            f"The conditions must keep their names: {', '.join(protocol.conditions)}. "
            "For others, make a new study."
        )
    return now


def changes_in_brief(before: Protocol, after: Protocol) -> str:
    found = changes(before, after)
    more = f" and {len(found) - CHANGES_SHOWN} more" if len(found) > CHANGES_SHOWN else ""
    return "; ".join(found[:CHANGES_SHOWN]) + more


def changes(before: Protocol, after: Protocol) -> list[str]:
    (policy, lost), (newer, still_there) = (
        upgraded(each.frozen.get("policy", {})) for each in (before, after)
    )
    then = dict(flatten(before.frozen | {"policy": policy}))
    now = dict(flatten(after.frozen | {"policy": newer}))
    # A key that only a later release has is no change to the study.
    added = [key for key in now if key.startswith(_MAY_GROW) and not key.endswith(".silence_s")]
    found = []
    for key in dict.fromkeys([*then, *added]):
        old, new = then.get(key), now.get(key)
        if old != new and (old or new or key in then):
            brief = max(len(str(old)), len(str(new))) <= LONGEST_VALUE_SHOWN
            found.append(f"{key} from {old} to {new}" if brief else key)
    if lost and not still_there:
        found.insert(0, f"no effect any more: {', '.join(f'policy.{key}' for key in lost)}")
    return found


def flatten(content: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in content.items():
        if isinstance(value, dict):
            yield from flatten(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
