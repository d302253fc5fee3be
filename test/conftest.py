import os
import tempfile

import pytest
from hypothesis import settings

os.environ["ROBOT_DIALOGUE_MODEL_SET"] = "starter"  # A test of the standard set names it.

_state = tempfile.TemporaryDirectory()  # A test's unsent alert must never reach a real outlet.
os.environ["XDG_STATE_HOME"] = _state.name

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as a failure")
    parser.addoption("--half-of-cores", type=int, choices=(0, 1), help="keep to this half")


def pytest_configure(config):
    """An engine takes a thread for each core that it may use, and crawls if it must share them."""
    if (half := config.getoption("--half-of-cores")) is not None:
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, cores[half::2] or cores)


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    report = (yield).get_result()
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"Skipped under --no-skips: {report.longrepr}"
