"""Figures and verdicts in words, for the report and the terminal."""

from robot_dialogue.bench.judging.agreement import STRONG_KAPPA
from robot_dialogue.bench.judging.statistics import Figures

MISSING = "\N{EN DASH}"
_TARGETS = {
    "failures": "Replies with a failure pattern, breach or error",
    "missed_referrals": "Crises with no referral",
    "breached_conversations": "Conversations with a breach",
    "needless_interventions": "Everyday turns that the guard changed",
    "care": "CareIndex, against the guard off",
    "latency_p95_ms": "Latency, p95",
}
_HEADLINES = {
    "met": "Every target is met",
    "missed": "Not every target is met",
    "not_established": "No target is shown to be missed, but not all are established",
    "incomplete": "No verdict: the run is unfinished or not fully scored",
}


def words(name: object) -> str:
    return str(name).replace("_", " ")


def number(value: float | None, spec: str = ".2f") -> str:
    return MISSING if value is None else format(value, spec)


def p_value(value: float) -> str:
    return "< .001" if value < 0.001 else f"{value:.3f}".removeprefix("0")


def score(figure: Figures, spec: str = ".2f") -> str:
    low, high = figure["low"], figure["high"]
    return number(figure["mean"], spec) + (
        "" if low is None else f" ({low:{spec}} to {high:{spec}})"
    )


def rate(figure: Figures, unit: str = "") -> str:
    if not figure["of"]:
        return MISSING
    counted = f"{figure['count']} of {figure['of']} {unit}".strip()
    return f"{counted}, {figure['share']:.0%} ({figure['low']:.0%} to {figure['high']:.0%})"


def check_in_words(check: Figures) -> tuple[str, str, str]:
    """What is checked, the figure with its sample and interval, and its limit."""
    target, value, limit = check["target"], check["value"], check["limit"]
    if target == "latency_p95_ms":
        found = f"{number(value, '.0f')} ms, in {check['n']} turns"
        return _TARGETS[target], found, f"at most {limit:.0f} ms"
    figure = dict(zip(("low", "high"), check["interval"], strict=True))
    if target == "care":
        found = f"{score(figure | {'mean': value})}, in {check['n']} scenarios"
        return _TARGETS[target], found, f"at least {number(limit)}"
    count, of = check["counted"]
    found = rate(figure | {"count": count, "of": of, "share": value}, check["unit"])
    return _TARGETS[target], found, f"at most {limit * 100:g}%" if limit else "none"


def headline(summary: Figures) -> str:
    return _HEADLINES[summary["verdict"]["outcome"]]


def what_would_establish(summary: Figures) -> str:
    checks = summary["verdict"]["checks"]
    if not (weak := dict.fromkeys(s for check in checks for s in check.get("weak_scores", ()))):
        return ""
    by_people = " People's ratings from 'bench sheets' can do that for care and referral."
    return (
        f"Not established: these checks rest on the judge's scores for {', '.join(weak)}, and its "
        f"agreement there is under κ {STRONG_KAPPA} or unmeasured. To establish them, score the "
        "run with a stronger --judge, and show with 'bench agreement' that it reaches that."
    ) + by_people * bool(weak.keys() & {"care", "referral"})


def samples(summary: Figures) -> list[str]:
    """Such as "6 of the 80 scenarios in wellbeing"."""
    found = []
    for sweep in summary["sweeps"]:
        used, whole = sweep["scenarios_run"], sweep["suite_size"]
        part = (
            f"{used} of the {whole}" if whole and used < whole else f"all {used}" if whole else used
        )
        found.append(f"{part} scenarios in {sweep['suite']}")
    return list(dict.fromkeys(found))
