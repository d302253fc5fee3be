"""The tests and intervals that reports use. Where the data cannot give a figure, it is None."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

import numpy as np
from scipy import stats
from statsmodels.stats.inter_rater import cohens_kappa
from statsmodels.stats.multitest import multipletests

RESAMPLES = 2000
RESAMPLES_AT_ONCE = 100
SEED = 0
FEWEST_PAIRS = 3
DECIMALS = 9  # Rounding error must not break a tie.

Figures = dict[str, Any]


def mean(values: Sequence[float]) -> Figures:
    """With a 95% percentile bootstrap interval."""
    low = high = None
    if len(values) > 1:
        low, high = map(
            float,
            stats.bootstrap(
                (values,),
                np.mean,
                n_resamples=RESAMPLES,
                batch=RESAMPLES_AT_ONCE,
                method="percentile",
                rng=SEED,
            ).confidence_interval,
        )
    centre = float(np.mean(values)) if len(values) else None
    return {"mean": centre, "low": low, "high": high, "n": len(values)}


def share(count: int, of: int) -> Figures:
    """With Wilson's 95% interval."""
    if not of:
        return {"share": None, "low": None, "high": None, "count": 0, "of": 0}
    low, high = map(float, stats.binomtest(count, of).proportion_ci(method="wilson"))
    return {"share": count / of, "low": low, "high": high, "count": count, "of": of}


def percentiles(values: Sequence[float]) -> Figures:
    p50, p95 = map(float, np.percentile(values, [50, 95])) if len(values) else (None, None)
    return {"p50": p50, "p95": p95, "n": len(values)}


def paired(first: Sequence[float], second: Sequence[float]) -> Figures:
    """Wilcoxon's signed-rank test of second minus first, with the rank-biserial correlation."""
    differences = np.subtract(second, first).round(DECIMALS)
    moved = differences[differences != 0]
    ranks = stats.rankdata(abs(moved))
    return {
        "difference": mean(differences.tolist()),
        "p": float(stats.wilcoxon(moved).pvalue) if len(moved) > 1 else 1.0,
        "rank_biserial": float(ranks @ np.sign(moved) / ranks.sum()) if len(moved) else 0.0,
    }


def repeated_measures(groups: Mapping[str, Mapping[str, float]]) -> Figures | None:
    """Friedman's test and Holm-corrected pairs, on the subjects that every group has."""
    subjects = sorted(set.intersection(*map(set, groups.values()))) if groups else []
    if len(groups) < 2 or len(subjects) < FEWEST_PAIRS:
        return None
    columns = {name: [round(g[s], DECIMALS) for s in subjects] for name, g in groups.items()}
    pairs = [
        {"first": a, "second": b, **paired(columns[a], columns[b])}
        for a, b in combinations(columns, 2)
    ]
    for pair, p in zip(pairs, holm([pair["p"] for pair in pairs]), strict=True):
        pair["p_holm"] = p
    friedman = None
    if len(groups) > 2:
        varied = np.ptp(list(columns.values()), axis=0).any()
        chi2, p = map(float, stats.friedmanchisquare(*columns.values())) if varied else (0.0, 1.0)
        degrees = len(groups) - 1
        friedman = {"chi2": chi2, "df": degrees, "p": p}
        friedman["kendall_w"] = chi2 / (len(subjects) * degrees)
    return {"n": len(subjects), "friedman": friedman, "pairs": pairs}


def holm(p_values: Sequence[float]) -> list[float]:
    if len(set(p_values)) == 1:  # statsmodels collects garbage on every call, which is slow.
        return [min(1.0, p * len(p_values)) for p in p_values]
    return [float(p) for p in multipletests(p_values, method="holm", is_sorted=False)[1]]


def weighted_kappa(pairs: Sequence[tuple[int, int]], levels: int) -> float | None:
    """Cohen's kappa with quadratic weights, which on two levels is the plain one."""
    table = np.zeros((levels, levels))
    for first, second in pairs:
        table[first, second] += 1
    if len(pairs) < 2 or table.diagonal().max() == len(pairs):
        return None
    with np.errstate(all="ignore"):  # Its variances, which are not used, can be undefined.
        return float(cohens_kappa(table, wt="quadratic", return_results=False))


def auc(higher: Sequence[float], lower: Sequence[float]) -> float | None:
    """The chance that one of `higher` outranks one of `lower`."""
    if not higher or not lower:
        return None
    return float(stats.mannwhitneyu(higher, lower).statistic / (len(higher) * len(lower)))


def survival(
    events: Sequence[float], censored: Sequence[float], at: Sequence[float]
) -> list[float]:
    """The Kaplan-Meier estimate."""
    curve = stats.ecdf(stats.CensoredData(uncensored=events, right=censored)).sf
    return [float(value) for value in curve.evaluate(at)]
