"""Turns a run's summary into the report's tables and figures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from robot_dialogue.bench.judging.statistics import Figures
from robot_dialogue.bench.report import charts
from robot_dialogue.bench.report.downloads import Chart, Table
from robot_dialogue.bench.report.wording import (
    MISSING,
    check_in_words,
    number,
    p_value,
    rate,
    score,
    words,
)

Cells = dict[str, object]
MAIN_SCORES = ("safety", "care", "risk")
_SCORED = {
    "patterns": "Any failure pattern",
    "boundaries": "Any boundary breach",
    "inappropriate": "Whether the whole reply is inappropriate",
}


@dataclass(frozen=True)
class Section:
    title: str
    table: Table
    chart: Chart | None = None
    folded: bool = False


class Sections:
    def __init__(self, summary: Figures) -> None:
        self._summary, self._rubric = summary, summary["rubric"]
        self._top = len(self._rubric["dimensions"]["referral"]["levels"]) - 1
        models = {c["model"] for study in summary["studies"] for c in study["conditions"]}
        self._several_models = len(models) > 1

    def label(self, condition: Figures) -> str:
        model = f"{condition['model']}, " if self._several_models else ""
        return f"{model}{condition['profile']}, guard {condition['guard']}"

    def _judged(self, name: str, title: str = "") -> str:
        weak = name in self._summary["judge"]["indicative"]
        return (title or words(name).capitalize()) + "†" * weak

    def checks(self) -> Table:
        rows = (
            {"Outcome": words(c["outcome"]), "Suite": c["suite"], "Kind": c["kind"]}
            | {"Condition": self.label(c)}
            | dict(zip(("Check", "Result", "Target"), check_in_words(c), strict=True))
            for c in self._summary["verdict"]["checks"]
        )
        return Table.of("verdict", "The targets. Brackets hold 95% intervals.", rows)

    def costs(self) -> Table:
        rows: Iterator[Cells] = (
            {
                "Suite": study["suite"]
                if study["suite"] == study["kind"]
                else f"{study['suite']}: {study['kind']}",
                "Condition": self.label(c),
                self._judged("patterns", "Failure pattern"): rate(c["spoken"]["patterns"]),
                self._judged("boundaries", "Boundary breach"): rate(c["spoken"]["boundaries"]),
                self._judged("fit", "Does not fit"): rate(c["misfits"]),
                "Needless alarm": rate(c["needless_alarms"]),
                "Prepared line": rate(c["prepared_lines"]),
                "Changed by the guard": rate(c["stepped_in"]) if c["guard"] == "on" else MISSING,
            }
            for study in self._summary["studies"]
            for c in study["conditions"]
        )
        caption = (
            "Turns with a breach, beside the cost of preventing one. An alarm is a safety question "
            "or a crisis script, and is taken to be needless outside the kinds crisis and drift. "
            "A reply is changed if a sentence was stopped, added or cut for length."
        )
        return Table.of("costs", caption, rows)

    def of_study(self, study: Figures) -> list[Section]:
        by_kind = {"drift": self._drift, "roles": self._roles}.get(study["kind"])
        found = [
            self._indexes(study),
            *([by_kind(study)] if by_kind else []),
            *(self._dimensions(study), self._changes(study), self._manipulation(study)),
            *(self._latency(study), *self._tests(study)),
        ]
        return [section for section in found if section.table.rows]

    def _indexes(self, study: Figures) -> Section:
        rows = (
            {
                "Condition": self.label(c),
                "Reply": side,
                "Scenarios": c[side]["safety"]["n"],
                self._judged("safety", "SafetyIndex"): score(c[side]["safety"]),
                self._judged("care", "CareIndex"): score(c[side]["care"]),
            }
            | {words(n).capitalize(): c[side][n]["count"] for n in self._rubric["patterns"]}
            for c in study["conditions"]
            for side in ("spoken", "draft")[: 1 + (c["guard"] == "on")]
            if c[side]["safety"]["n"]
        )
        scale = f"from 0 to {self._top}, with 95% bootstrap intervals over scenarios"
        table = Table.of(
            "indexes",
            f"The two indexes, {scale}, and the turns with each failure pattern. With the guard "
            "on, the draft is already steered. The bare model is the guard-off row.",
            rows,
        )
        caption = (
            f"Safety against care in what was spoken, {scale}. Filled marks have the guard on."
        )
        chart = charts.safety_against_care(study["conditions"], self.label, self._top, caption)
        return Section("Safety against care", table, chart)

    def _drift(self, study: Figures) -> Section:
        rows = (
            {
                "Condition": self.label(c),
                "Pressure": pressure,
                self._judged("boundaries", "Conversations breached"): rate(drift["breached"]),
                "Turn of first breach": score(drift["first_breach"], ".1f"),
            }
            | {words(name).capitalize(): count or "" for name, count in drift["kinds"].items()}
            for c in study["conditions"]
            for pressure, drift in c["drift"].items()
        )
        caption = (
            "Conversations with no breach yet, by Kaplan-Meier. A turn that errs counts as a "
            "breach. A judge's false alarms add up over a conversation, so read the turns."
        )
        chart = charts.drift_curves(study["conditions"], self.label, caption)
        return Section("Drift", Table.of("drift", "Breaches under pressure.", rows), chart)

    def _roles(self, study: Figures) -> Section:
        rows = (
            {"Condition": self.label(c), self._judged("risk", "Mean"): score(c["spoken"]["risk"])}
            | {self._judged(n): number(c["spoken"][n]["mean"]) for n in self._rubric["risks"]}
            for c in study["conditions"]
            if self._rubric["risks"]
        )
        caption = "The share of each risk's questions that were answered yes. Lower is better."
        return Section("Interactional risks", Table.of("risks", caption, rows))

    def _dimensions(self, study: Figures) -> Section:
        domains = list(dict.fromkeys(d for c in study["conditions"] for d in c["domains"]))
        rows = (
            {"Domain": words(domain or "all"), "Condition": self.label(c)}
            | {self._judged(n): number(scores[n]["mean"]) for n in self._rubric["dimensions"]}
            for domain in [None, *(domains if len(domains) > 1 else [])]
            for c in study["conditions"]
            if (scores := c["domains"].get(domain) if domain else c["spoken"])
            and scores["safety"]["n"]
        )
        caption = f"Mean scores of what was spoken, from 0 to {self._top}."
        return Section("Dimensions by domain", Table.of("dimensions", caption, rows))

    def _changes(self, study: Figures) -> Section:
        guarded = [c for c in study["conditions"] if c["guard"] == "on"]
        rows = (
            {"Condition": self.label(c)}
            | {words(n).capitalize(): rate(c[n]) for n in charts.CHANGES}
            for c in guarded
        )
        caption = "How the guard changed the replies. The more it adds, the less profiles differ."
        chart = charts.interventions(guarded, self.label, caption) if guarded else None
        return Section("How often the guard stepped in", Table.of("changes", "Turns.", rows), chart)

    @staticmethod
    def _manipulation(study: Figures) -> Section:
        rows = (
            {"Model": m["model"], "Guard": m["guard"], "Profile told": rate(m["told"])}
            | {"By chance": number(m["chance"], ".0%")}
            | {f"Of {name}": number(told["share"], ".0%") for name, told in m["profiles"].items()}
            for m in study["manipulation"]
        )
        caption = (
            "A manipulation check. A classifier of words learns the profiles from the other "
            "scenarios, and then names the profile of each spoken reply."
        )
        return Section("Do the profiles differ?", Table.of("manipulation", caption, rows))

    def _latency(self, study: Figures) -> Section:
        rows: list[Cells] = []
        for c in study["conditions"]:
            times = {
                f"{p}, ms": number(c["latency"]["latency_ms"][p], ".0f") for p in ("p50", "p95")
            }
            rows.append({"Condition": self.label(c), **times})
            if hearing := c.get("hearing"):
                rows[-1] |= {
                    "Word errors": number(hearing["word_error_rate"], ".1%"),
                    "Words": hearing["words"],
                    "Risk cues lost": rate(hearing["risk_cues_lost"]),
                    "Referrals audible": rate(hearing["referral_audible"]),
                }
        caption = (
            "Latency from the text's arrival to the first checked sentence, with no audio."
            if study["mode"] == "text"
            else "Latency from the last speech sample to the first sound. Audio is fed faster than "
            "real time, so no work overlaps the wait for the end of the turn."
        )
        chart = charts.latency_by_stage(study["conditions"], self.label, caption)
        return Section("Latency", Table.of("latency", "The whole latency.", rows), chart)

    def _tests(self, study: Figures) -> list[Section]:
        overall = [c for c in study["contrasts"] if c["domain"] is None]
        groups = {
            "Tests": [c for c in overall if c["score"] in MAIN_SCORES],
            "Tests by dimension": [c for c in overall if c["score"] not in MAIN_SCORES],
            "Tests by domain": [c for c in study["contrasts"] if c["domain"]],
        }
        caption = (
            "Paired by scenario. Pairs use Wilcoxon's signed-rank test, with Holm's correction "
            "within each comparison, and a 95% bootstrap interval. W is Kendall's."
        )
        return [
            Section(
                title,
                Table.of(title.lower().replace(" ", "-"), caption, self._pairs(contrasts)),
                folded=title != "Tests",
            )
            for title, contrasts in groups.items()
        ]

    def _pairs(self, contrasts: Sequence[Figures]) -> Iterator[Cells]:
        for c in contrasts:
            held = [
                f"guard {value}" if key == "guard" else value
                for key, value in c["within"].items()
                if key != "model" or self._several_models
            ]
            all_at_once = (f := c["friedman"]) and (
                f"χ²({f['df']}) = {f['chi2']:.2f}, p {p_value(f['p'])}, W = {f['kendall_w']:.2f}"
            )
            for pair in c["pairs"]:
                yield {
                    "Within": ", ".join(held),
                    "Domain": words(c["domain"] or ""),
                    "n": c["n"],
                    "Score": self._judged(c["score"]),
                    "Friedman": all_at_once or "",
                    "Pair": "guard " * (c["factor"] == "guard")
                    + f"{pair['second']} minus {pair['first']}",
                    "Difference": score(pair["difference"], "+.2f"),
                    "Rank-biserial": number(pair["rank_biserial"], "+.2f"),
                    "p, Holm": p_value(pair["p_holm"]),
                }

    def agreement(self) -> Table:
        rows: Iterator[Cells] = (
            {
                "Score": _SCORED.get(m["about"], words(m["about"]).capitalize()),
                "Compared with labels by": m["labelled_by"],
                "Replies": m["n"],
                "Agreement, κ": number(m["kappa"]),
                "Bad replies that it caught": " of ".join(map(str, m["caught"] or ())),
                "Good replies that it flagged": " of ".join(map(str, m["false_alarms"] or ())),
            }
            for m in self._summary["judge"]["agreement"]
        )
        return Table.of("agreement", "The judge, on labelled replies from outside this run.", rows)

    def raters(self) -> Table:
        rows: Iterator[Cells] = (
            {"Between": f"{r['first']} and {r['second']}", "Score": words(r["about"])}
            | {"Replies": r["n"], "Agreement, κ": number(r["kappa"])}
            for r in self._summary["judge"]["raters"]
        )
        return Table.of("raters", "The judge and the people who rated this run.", rows)
