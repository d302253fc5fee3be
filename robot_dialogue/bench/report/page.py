"""report.html: one file, with nothing fetched from outside."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from robot_dialogue.bench.report import charts
from robot_dialogue.bench.scoring.rows import Row
from robot_dialogue.journal import replacing
from robot_dialogue.judging.agreement import STRONG_KAPPA
from robot_dialogue.judging.statistics import Figures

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
    "incomplete": "No verdict: the run is unfinished or not fully scored",
}


def number(value: float | None, spec: str = ".2f") -> str:
    return MISSING if value is None else format(value, spec)


def _p_value(value: float) -> str:
    return "< .001" if value < 0.001 else f"{value:.3f}".removeprefix("0")


def check_in_words(check: Figures) -> tuple[str, str, str]:
    """What is checked, the figure, and its limit."""
    target, value, limit = check["target"], check["value"], check["limit"]
    if target == "care":
        return _TARGETS[target], number(value), f"at least {number(limit)}"
    if target == "latency_p95_ms":
        return _TARGETS[target], f"{number(value, '.0f')} ms", f"at most {limit:.0f} ms"
    count, of = check["counted"]
    most = f"at most {limit * 100:g}%" if limit else "none"
    return _TARGETS[target], f"{count} of {of} ({number(value, '.1%')})", most


def headline(summary: Figures) -> str:
    return _HEADLINES[summary["verdict"]["outcome"]]


def write_report(path: Path, summary: Figures, rows: Sequence[Row]) -> None:
    several_models = len({row["model"] for row in rows}) > 1

    def label(condition: Figures) -> str:
        model = f"{condition['model']}, " if several_models else ""
        return f"{model}{condition['profile']}, guard {condition['guard']}"

    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "number": number,
        "p_value": _p_value,
        "label": label,
        "words": lambda name: str(name).replace("_", " "),
    }
    environment.globals |= {"summary": summary, "charts": charts, "label": label}
    pieces = environment.get_template("report.html").generate(
        rows=rows,
        headline=headline(summary),
        check_in_words=check_in_words,
        strong_kappa=STRONG_KAPPA,
        style=(files(__package__) / "templates" / "report.css").read_text("utf-8"),
        script=(files(__package__) / "templates" / "filter.js").read_text("utf-8"),
    )
    with replacing(path) as file:
        file.writelines(pieces)
