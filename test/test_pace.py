from contextlib import suppress

import pytest

from robot_dialogue.respond import pace


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        now = 100.0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(pace, "time", clock := Clock())
    return clock


def test_a_stall_shows_until_the_llm_has_proved_to_be_that_slow(clock):
    watch, seen = pace.Pace(), []
    for _ in range(2):
        with watch.working():
            clock.now += 3
            seen.append(watch.problem)
            watch.step()
    assert [*seen, watch.problem] == ["The LLM has stalled.", None, None]


def test_a_failure_shows_for_a_while(clock):
    watch = pace.Pace()
    with suppress(OSError), watch.working():
        raise OSError
    assert watch.problem == "The LLM failed."
    clock.now += 10
    assert watch.problem is None
