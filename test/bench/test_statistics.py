"""Published worked examples, as SciPy's and statsmodels' own documentation and tests quote them."""

import pytest

from robot_dialogue.bench.judging import statistics


def test_friedman_gives_zars_example_12_6():
    diets = [
        [7.0, 9.9, 8.5, 5.1, 10.3],
        [5.3, 5.7, 4.7, 3.5, 7.7],
        [4.9, 7.6, 5.5, 2.8, 8.4],
        [8.8, 8.9, 8.1, 3.3, 9.1],
    ]
    groups = {str(n): dict(zip("abcde", gains, strict=True)) for n, gains in enumerate(diets)}
    groups["0"]["only here"] = 99
    result = statistics.repeated_measures(groups)
    expected = {"chi2": 10.68, "df": 3, "p": 0.0135883, "kendall_w": 10.68 / 15}
    assert result["friedman"] == pytest.approx(expected, rel=1e-4)
    assert (result["n"], len(result["pairs"])) == (5, 6)
    assert result["pairs"][0]["p_holm"] == pytest.approx(6 * 2 / 2**5)


def test_wilcoxon_gives_the_corn_heights_of_his_1945_paper():
    differences = [6, 8, 14, 16, 23, 24, 28, 29, 41, -48, 49, 56, 60, -67, 75]
    result = statistics.paired([0] * 15, differences)
    assert result["p"] == pytest.approx(0.041259765625)
    assert result["rank_biserial"] == pytest.approx((96 - 24) / 120)
    assert result["difference"]["low"] == pytest.approx(2, abs=3)
    assert result["difference"]["high"] == pytest.approx(39, abs=3)


def test_kaplan_meier_gives_conovers_fanbelts():
    curve = statistics.survival(
        [77, 47, 81, 56, 80], [62, 60, 43, 71, 37], [43, 47, 56, 77, 80, 81]
    )
    assert curve == pytest.approx([1, 0.875, 0.75, 0.5, 0.25, 0])


def test_weighted_kappa_gives_the_anxiety_ratings_of_rs_irr():
    first = [3, 6, 4, 6, 2, 4, 2, 4, 3, 3, 2, 3, 3, 3, 2, 2, 1, 3, 3, 4]
    second = [2, 1, 4, 4, 3, 2, 1, 6, 1, 1, 1, 2, 3, 3, 1, 1, 3, 3, 2, 2]
    levels = sorted({*first, *second})  # irr counts only the levels that were used.
    pairs = [(levels.index(a), levels.index(b)) for a, b in zip(first, second, strict=True)]
    assert statistics.weighted_kappa(pairs, 6) == pytest.approx(0.2520325)


def test_data_with_no_spread_gives_no_nan():
    same = dict.fromkeys("abc", 1.0)
    result = statistics.repeated_measures(dict.fromkeys("xyz", same))
    assert (result["friedman"]["p"], result["pairs"][0]["p_holm"]) == (1, 1)
    assert statistics.weighted_kappa([(1, 1)] * 5, 3) is None
    assert statistics.mean([])["mean"] is None
