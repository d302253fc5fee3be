"""Runs every check, leaving out those that an earlier failure makes pointless."""

from collections.abc import Callable, Iterator

from robot_dialogue.core.errors import UserError
from robot_dialogue.doctor import network, software
from robot_dialogue.doctor.alerts import alerts
from robot_dialogue.doctor.finding import Finding
from robot_dialogue.doctor.sound import sound
from robot_dialogue.doctor.speed import latency
from robot_dialogue.settings.config import Settings


def examine(settings: Settings, with_sound: bool) -> Iterator[Finding]:
    failed: set[str] = set()

    def run(subject: str, check: Callable[[Settings], Finding], *needs: str) -> Finding:
        try:
            if blocked := failed.intersection(needs):
                return Finding(subject, "warning", f"Not checked. Mend {min(blocked)} first.")
            finding = check(settings)
        except UserError as error:
            finding = Finding(subject, "FAILED", str(error))
        failed.update([subject] if finding.status == "FAILED" else [])
        return finding

    yield run("models", software.models)
    yield run("profile", software.profile, "models")
    yield run("site", software.site)
    yield run("alerts", alerts)
    yield run("ROS", network.ros)
    if not with_sound or ("ROS" in failed and network.uses_ros(settings)):
        yield Finding("sound", "warning", "The microphone, speaker and echo were not checked.")
    else:
        yield from sound(settings)
    yield run("latency", latency, "models", "profile")
