from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_dialogue.study.allocation import allocate, imbalance, sequences
from robot_dialogue.study.protocol import Protocol, changes


@pytest.mark.parametrize("size", range(2, 9))
def test_each_condition_takes_each_place_and_follows_each_other_equally_often(size):
    orders = sequences("abcdefgh"[:size], "within")
    places = Counter(each for order in orders for each in enumerate(order))
    pairs = Counter(pair for order in orders for pair in pairwise(order))
    assert (len(places), len(set(places.values()))) == (size * size, 1)
    assert (len(pairs), len(set(pairs.values()))) == (size * (size - 1), 1)


@given(st.sampled_from(["between", "within"]), st.integers(1, 120), st.integers(0, 99))
def test_the_groups_differ_by_one_at_most_and_then_there_is_a_warning(design, count, seed):
    plan = allocate("abc", design, count, seed)
    sizes = [list(plan.values()).count(order) for order in sequences("abc", design)]
    assert max(sizes) - min(sizes) == bool(imbalance("abc", design, count))
    assert plan == allocate("abc", design, count, seed)


def test_the_seed_matters():
    assert allocate("abc", "between", 42, 1) != allocate("abc", "between", 42, 2)


def test_a_later_releases_new_setting_is_no_change_but_a_new_prompt_is():
    def frozen(**parts):
        return Protocol(config=None, models=None, conditions={}, frozen=parts)

    before = frozen(policy={"alarm": 0.3}, profiles={"a": {"topics": {}}})
    assert not changes(before, frozen(policy={"alarm": 0.3, "new": 1}, profiles={"a": {"x": None}}))
    after = frozen(policy={"alarm": 0.5}, profiles={"a": {"topics": {"t": {"prompt": "Be."}}}})
    assert changes(before, after) == [
        "policy.alarm from 0.3 to 0.5",
        "profiles.a.topics.t.prompt from None to Be.",
    ]
