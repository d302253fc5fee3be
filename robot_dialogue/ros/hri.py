"""The voice topics of ROS4HRI (REP-155), where hri_msgs is installed."""

from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

from rclpy.node import Node
from rclpy.qos import qos_profile_sensor_data
from std_msgs.msg import Bool

from robot_dialogue.events import Heard, SpeechBegan
from robot_dialogue.ros.interfaces import interface
from robot_dialogue.ros.link import DEPTH, LATCHED

VOICE = "anonymous_speaker"
LOCALE = "en_US"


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


def follow_live_speech(node: Node, topic: str, on_text: Callable[[str], None]) -> Any:
    """Best effort, which matches a publisher of either kind."""
    return node.create_subscription(
        interface("hri_msgs/LiveSpeech", "msg", "ros.live_speech"),
        topic,
        lambda speech: on_text(speech.final) if speech.final else None,
        qos_profile_sensor_data,
    )
