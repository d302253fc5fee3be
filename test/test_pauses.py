"""Reading pauses out of timed talk, and counting cut-offs."""

import numpy as np
import pytest

from robot_dialogue.fitting.corpus_readers import Timed
from robot_dialogue.fitting.listening import cut_offs
from robot_dialogue.fitting.pauses import pauses_in

TALK = [
    Timed(0, 1, "a", "I went to"),
    Timed(1.2, 1.4, "b", "Mm-hm."),
    Timed(2, 3, "a", "the shops."),
    Timed(3.5, 5, "b", "Which ones?"),
    Timed(4.8, 6, "a", "All of them."),
]


def test_a_nod_takes_no_turn_and_talking_over_is_no_pause():
    found = [(p.words, p.lasts_s, p.ends_turn) for p in pauses_in(TALK)]
    assert found == [("I went to", 1, False), ("I went to the shops.", 0.5, True)]


@pytest.mark.parametrize(("waits", "expected"), [((0.9, 0.3), (300, 1)), ((1.1, 2), (2000, 0))])
def test_only_a_pause_within_a_turn_can_be_cut_off(waits, expected):
    assert cut_offs(list(pauses_in(TALK)), np.array(waits)) == expected
