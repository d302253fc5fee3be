"""What the robot says of the alerts that go to a person. It claims only what has been confirmed."""

from dataclasses import replace

from robot_dialogue.core.events import Delivery
from robot_dialogue.core.lines import Line, pick
from robot_dialogue.safety.conduct import Plan
from robot_dialogue.safety.state import State
from robot_dialogue.settings.config import AlertSettings
from robot_dialogue.settings.site import Site


def saying_that_it_calls(plan: Plan, site: Site, alerts: AlertSettings) -> Plan:
    """A script that says "I can't make the call" then tells what the robot is doing instead."""
    reason = plan.move.alert
    if not (reason and alerts.sends(reason) and plan.prepared) or plan.request:
        return plan
    if plan.move.step in ("urgent", "again"):  # These must stay brief.
        return plan
    lines = list(plan.prepared)
    limits = [at + 1 for at, line in enumerate(lines) if line.text == site.cannot_call]
    at = limits[0] if limits else len(lines) - lines[-1].text.endswith("?")
    lines[at:at] = _rendered(site, site.calling, "calling")
    return replace(plan, prepared=tuple(lines))


def news_of(delivery: Delivery, site: Site, state: State) -> tuple[Line, ...]:
    key = "called" if delivery.delivered else "call_failed"
    return _rendered(site, pick(state.used, getattr(site, key)), key)


def _rendered(site: Site, wording: str, cue: str) -> tuple[Line, ...]:
    lines = site.render(wording, f"alert.{cue}", site.contacts["emergency"], "support")
    return tuple(replace(line, settles=None) for line in lines)
