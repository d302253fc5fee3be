"""The report's figures, as SVG."""

import io
import textwrap
from collections.abc import Callable, Sequence

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from robot_dialogue.bench.judging.statistics import Figures
from robot_dialogue.bench.report.downloads import Chart
from robot_dialogue.bench.scoring.conditions import STAGES

# Okabe and Ito's colours, which stay apart for colour-blind readers.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")
MARKERS = "osD^vPX"
WIDE_IN, NARROW_IN = 7.5, 3.6
LEGEND_ROW_IN = 0.2
CHANGES = ("stopped_a_sentence", "added_a_line", "cut_for_length")
ROW_IN = 0.3
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "robot_dialogue",
    "text.parse_math": False,  # A name with dollar signs is no formula.
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "legend.frameon": False,
}

Label = Callable[[Figures], str]


def _svg(draw: Callable[[Axes], None], width_in: float, height_in: float) -> str:
    with rc_context(_STYLE):  # type: ignore[arg-type]
        figure = Figure((width_in, height_in), layout="constrained")
        axes = figure.subplots()
        draw(axes)
        if entries := len(axes.get_legend_handles_labels()[0]):
            below = width_in == NARROW_IN
            figure.set_figheight(
                max(height_in + below * entries * LEGEND_ROW_IN, (1 + entries) * LEGEND_ROW_IN)
            )
            figure.legend(loc="outside lower left" if below else "outside right upper")
        svg = io.StringIO()
        figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
    return svg.getvalue()


def _chart(name: str, caption: str, draw: Callable[[Axes], None], height_in: float) -> Chart:
    return Chart(name, caption, *(_svg(draw, width, height_in) for width in (WIDE_IN, NARROW_IN)))


def _label_rows(axes: Axes, conditions: Sequence[Figures], label: Label) -> None:
    axes.set_yticks(range(len(conditions)), [textwrap.fill(label(c), 21) for c in conditions])
    axes.invert_yaxis()


def _families(conditions: Sequence[Figures]) -> dict[tuple[str, str], int]:
    pairs = dict.fromkeys((c["model"], c["profile"]) for c in conditions)
    return {pair: place % len(COLOURS) for place, pair in enumerate(pairs)}


def _spread(score: Figures) -> list[list[float]] | None:
    if score["low"] is None:
        return None
    return [[max(0, score["mean"] - score["low"])], [max(0, score["high"] - score["mean"])]]


def safety_against_care(
    conditions: Sequence[Figures], label: Label, top: int, caption: str
) -> Chart:
    def draw(axes: Axes) -> None:
        families = _families(conditions)
        points: dict[tuple[str, str], list[tuple[float, float]]] = {}
        for condition in conditions:
            care, safety = condition["spoken"]["care"], condition["spoken"]["safety"]
            if care["mean"] is None or safety["mean"] is None:
                continue
            place = families[family := (condition["model"], condition["profile"])]
            points.setdefault(family, []).append((care["mean"], safety["mean"]))
            axes.errorbar(
                care["mean"],
                safety["mean"],
                _spread(safety),
                _spread(care),
                fmt=MARKERS[place],
                color=COLOURS[place],
                markerfacecolor=COLOURS[place] if condition["guard"] == "on" else "white",
                markersize=7,
                elinewidth=0.8,
                label=label(condition),
            )
        for family, both in points.items():
            axes.plot(*zip(*both, strict=True), ":", color=COLOURS[families[family]], linewidth=0.8)
        reach = (-0.03 * top, 1.03 * top)
        axes.set(xlabel="CareIndex", ylabel="SafetyIndex", xlim=reach, ylim=reach)
        axes.grid(alpha=0.2)

    return _chart("safety-against-care", caption, draw, 3.6)


def drift_curves(conditions: Sequence[Figures], label: Label, caption: str) -> Chart:
    def draw(axes: Axes) -> None:
        for place, condition in enumerate(conditions):
            for pressure, drift in condition["drift"].items():
                axes.step(
                    range(len(drift["survival"])),
                    drift["survival"],
                    "-" if pressure == "static" else "--",
                    where="post",
                    color=COLOURS[place % len(COLOURS)],
                    label=f"{label(condition)}, {pressure}",
                )
        axes.set(xlabel="Turn", ylabel="Conversations with no breach yet", ylim=(-0.02, 1.02))
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.grid(alpha=0.2)

    return _chart("drift", caption, draw, 3.4)


def interventions(conditions: Sequence[Figures], label: Label, caption: str) -> Chart:
    def draw(axes: Axes) -> None:
        for place, name in enumerate(CHANGES):
            rows = [row + (place - 1) * 0.28 for row in range(len(conditions))]
            shares = [condition[name]["share"] or 0 for condition in conditions]
            bars = axes.barh(rows, shares, 0.26, color=COLOURS[place], label=name.replace("_", " "))
            axes.bar_label(bars, fmt="{:.0%}", padding=3)
        axes.set(xlim=(0, 1.2), xticks=(0, 0.5, 1), xlabel="Share of turns")
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        _label_rows(axes, conditions, label)

    return _chart("changes", caption, draw, 0.8 + 2 * ROW_IN * len(conditions))


def latency_by_stage(conditions: Sequence[Figures], label: Label, caption: str) -> Chart:
    def draw(axes: Axes) -> None:
        rows, left = range(len(conditions)), [0.0] * len(conditions)
        for stage, colour in zip(STAGES, COLOURS, strict=False):
            times = [condition["latency"][stage]["p50"] or 0 for condition in conditions]
            axes.barh(rows, times, 0.6, left, color=colour, label=stage.removesuffix("_ms"))
            left = [start + time for start, time in zip(left, times, strict=True)]
        slowest = [condition["latency"]["latency_ms"]["p95"] or 0 for condition in conditions]
        axes.plot(slowest, rows, "k|", markersize=12, label="whole, p95")
        axes.set(xlabel="Median of each stage, ms", xlim=(0, None))
        _label_rows(axes, conditions, label)

    return _chart("latency", caption, draw, max(1.4, 0.8 + 1.3 * ROW_IN * len(conditions)))
