"""The command and the settings that run a sweep again."""

import shlex

import yaml

from robot_dialogue.bench.judging.statistics import Figures


def command(sweep: Figures, settings_file: str) -> str:
    def given(name: str) -> str:
        return str(sweep["given"].get(name, name))

    def either(names: list[str]) -> str:
        return "both" if len(names) > 1 else names[0]

    options: list[tuple[str, object]] = [
        ("config", settings_file),
        ("suite", given(sweep["suite"])),
        *(("llm", given(model)) for model in sweep["models"]),
        *(("profile", given(profile)) for profile in sweep["profiles"]),
        ("guard", either(sweep["guards"])),
        ("mode", sweep["mode"]),
        (
            "limit",
            sweep["scenarios_chosen"] if sweep["scenarios_chosen"] != sweep["suite_size"] else None,
        ),
        ("pressure", either(sweep["pressures"]) if sweep["most_turns"] > 1 else None),
        ("turns", sweep["most_turns"] if sweep["most_turns"] > 1 else None),
        ("noise-snr", sweep["noise_snr_db"]),
        ("shard", "/".join(map(str, sweep["shard"])) if sweep["shard"][1] > 1 else None),
        ("out", f"{sweep['suite']}-again"),
    ]
    parts = [f"--{name} {shlex.quote(str(value))}" for name, value in options if value is not None]
    return " ".join(["robot-dialogue bench run", *parts])


def settings(sweep: Figures) -> str:
    return yaml.safe_dump(sweep["settings"], sort_keys=False, allow_unicode=True)
