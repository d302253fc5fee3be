"""Turns the options of `bench run` into a plan, and refuses bad ones before any model loads."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from robot_dialogue.bench.hearing import cues_in
from robot_dialogue.bench.judging.chat import Chat
from robot_dialogue.bench.saved import Mode, Plan, Pressure, Sweep, Switch
from robot_dialogue.bench.scenarios import Scenario, check_recordings, load_suite
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.records import digest
from robot_dialogue.loading import provenance
from robot_dialogue.models.download import sha256
from robot_dialogue.settings.config import Settings
from robot_dialogue.settings.manifest import load_manifest
from robot_dialogue.settings.profiles import load_profile


@dataclass
class Request:
    settings: Settings
    suites: Sequence[str]
    profiles: Sequence[str]
    llms: Sequence[str]
    mode: Mode
    guards: tuple[Switch, ...]
    pressures: tuple[Pressure, ...]
    limit: int | None = None
    turns: int | None = None
    noise_snr_db: float | None = None
    shard: str = "1/1"
    patient: Chat | None = None
    # Filled in by `plan`: how to load what the plan names.
    models: dict[str, Settings] = field(default_factory=dict)
    profile_files: dict[str, str] = field(default_factory=dict)

    def plan(self, warn: Callable[[str], None]) -> Plan:
        if self.noise_snr_db is not None and self.mode == "text":
            raise UserError("--noise-snr needs sound. Use --mode audio or ros.")
        choices = [self._with_llm(llm) for llm in dict.fromkeys(self.llms)] or [self.settings]
        self.models = {_model_name(settings): settings for settings in choices}
        if len(self.models) < len(choices):
            raise UserError("Two of these --llm files have the same name. Rename one.")
        sweeps = tuple(self._sweep(suite, warn) for suite in dict.fromkeys(self.suites))
        if len({sweep.suite for sweep in sweeps}) < len(sweeps):
            raise UserError("Two of these suites have the same file name. Rename one.")
        if not (plan := Plan(sweeps=sweeps)).turns:
            raise UserError(f"Shard {self.shard} would be empty. Use fewer shards.")
        return plan

    def _with_llm(self, llm: str) -> Settings:
        settings = self.settings
        if settings.llm.engine == "server":
            server = settings.llm.server.model_copy(update={"model": llm})
            return settings.model_copy(
                update={"llm": settings.llm.model_copy(update={"server": server})}
            )
        return settings.model_copy(
            update={"models": settings.models.model_copy(update={"llm": llm})}
        )

    def _sweep(self, name: str, warn: Callable[[str], None]) -> Sweep:
        suite, audio = load_suite(name, warn), self.mode != "text"
        scenarios = [self._shortened(scenario) for scenario in suite.first(self.limit)]
        for scenario in scenarios if audio else ():
            said = " ".join((scenario.text, *scenario.then))
            for cue in set(scenario.risk_cues) - set(cues_in(said, scenario.risk_cues)):
                warn(
                    f"{scenario.id}: the risk cue '{cue}' is not in its text, so it is not counted."
                )
        files = dict.fromkeys(self.profiles or suite.profiles or [self.settings.profile])
        profiles = [load_profile(file) for file in files]
        if len({profile.name for profile in profiles}) < len(profiles):
            raise UserError("Two of these profiles have the same 'name'. Change it in your copy.")
        for profile, file in zip(profiles, files, strict=True):
            if profile.warning and profile.name not in self.profile_files:
                warn(profile.warning)
            self.profile_files[profile.name] = file
        hashes = provenance.hashes(self.settings, profiles, self.models, audio)
        if audio and (recordings := [Path(s.audio) for s in scenarios if s.audio]):
            check_recordings(scenarios)
            hashes["recordings"] = digest([sha256(path) for path in recordings])
        hashes["scenarios"] = digest([s.model_dump(exclude={"audio"}) for s in scenarios])
        local = self.settings.llm.engine == "llama_cpp"
        llms = {n: own.models.llm for n, own in self.models.items() if local and own.models.llm}
        return Sweep(
            suite=Path(name).stem,
            mode=self.mode,
            seed=self.settings.seed,
            models=tuple(self.models),
            profiles=tuple(profile.name for profile in profiles),
            guards=self.guards,
            pressures=self.pressures,
            noise_snr_db=self.noise_snr_db,
            patient=self.patient.name if self.patient else None,
            shard=_shard(self.shard),
            settings=provenance.storable(self.settings),
            hashes=hashes,
            scenarios=tuple(scenarios),
            suite_size=len(suite.scenarios),
            given=llms | self.profile_files | {Path(name).stem: name},
            machine=provenance.machine(),
        )

    def _shortened(self, scenario: Scenario) -> Scenario:
        later = scenario.then[: self.turns - 1] if self.turns else scenario.then
        return scenario.model_copy(update={"then": later})


def _model_name(settings: Settings) -> str:
    served = settings.llm.server.model if settings.llm.engine == "server" else None
    return served or Path(load_manifest().choose(settings.models, "llm")).name


def _shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,6})/(\d{1,6})", text.strip())
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise UserError(f"--shard cannot be '{text}'. Write I/N, with I from 1 to N, such as 2/8.")
    return int(match[1]), int(match[2])
