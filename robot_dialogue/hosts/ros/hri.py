"""The voice topics of ROS4HRI (REP-155), where hri_msgs is installed."""

import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from typing import Any

from rclpy.node import Node, SubscriptionEventCallbacks
from rclpy.qos import QoSProfile, ReliabilityPolicy
from std_msgs.msg import Bool

from robot_dialogue.core.events import Heard, SpeechBegan
from robot_dialogue.hosts.ros.interfaces import interface
from robot_dialogue.hosts.ros.link import DEPTH, LATCHED

VOICE = "anonymous_speaker"
LOCALE = "en_US"
COPY_COMES_WITHIN_S = 60


def hri_installed() -> bool:
    return find_spec("hri_msgs") is not None


class VoiceTopics:
    def __init__(self, node: Node) -> None:
        self._node = node
        ids, self._speech_type = (
            interface(f"hri_msgs/{n}", "msg", "ROS4HRI") for n in ("IdsList", "LiveSpeech")
        )
        self._speech = node.create_publisher(
            self._speech_type, f"humans/voices/{VOICE}/speech", DEPTH
        )
        self._speaking = node.create_publisher(Bool, f"humans/voices/{VOICE}/is_speaking", DEPTH)
        tracked = node.create_publisher(ids, "humans/voices/tracked", LATCHED)
        node.create_timer(1.0, lambda: tracked.publish(self._stamped(ids(ids=[VOICE]))))

    def _stamped(self, message: Any) -> Any:
        message.header.stamp = self._node.get_clock().now().to_msg()
        return message

    def announce(self, event: SpeechBegan | Heard) -> None:
        self._speaking.publish(Bool(data=isinstance(event, SpeechBegan)))
        if isinstance(event, Heard) and event.text:
            speech = self._speech_type(
                incremental=event.text, final=event.text if event.final else ""
            )
            speech.confidence = 0.0 if event.unclear else 1.0
            # hri_msgs 2.0 called the field language.
            setattr(speech, "locale" if hasattr(speech, "locale") else "language", LOCALE)
            self._speech.publish(self._stamped(speech))


class LiveSpeech:
    """A reliable reader loses nothing, but hears only reliable publishers. So there are two."""

    def __init__(self, node: Node, topic: str, on_text: Callable[[str], None]) -> None:
        self._node, self._on_text = node, on_text
        self._copies: dict[tuple[int, int, str], tuple[float, Counter[bool]]] = {}
        self._subscriptions = [
            node.create_subscription(
                interface("hri_msgs/LiveSpeech", "msg", "ros.live_speech"),
                topic,
                partial(self._receive, reliability == ReliabilityPolicy.RELIABLE),
                QoSProfile(depth=DEPTH, reliability=reliability),
                event_callbacks=SubscriptionEventCallbacks(use_default_callbacks=False),
            )
            for reliability in (ReliabilityPolicy.RELIABLE, ReliabilityPolicy.BEST_EFFORT)
        ]

    def close(self) -> None:
        for subscription in self._subscriptions:
            self._node.destroy_subscription(subscription)

    def _receive(self, reliably: bool, speech: Any) -> None:
        """Whichever reader is ahead delivers it, so the same words can still be said twice."""
        if not speech.final:
            return
        now, stamp = time.monotonic(), speech.header.stamp
        self._copies = {k: v for k, v in self._copies.items() if now - v[0] < COPY_COMES_WITHIN_S}
        key = (stamp.sec, stamp.nanosec, speech.final)
        _, counts = self._copies[key] = now, self._copies.get(key, (0, Counter[bool]()))[1]
        counts[reliably] += 1
        if counts[reliably] > counts[not reliably]:
            self._on_text(speech.final)
