"""The topics that move a robot's face, head and own behaviours."""

import time

from rclpy.node import Node
from std_msgs.msg import Empty, Float32, String

from robot_dialogue.core.events import (
    LIPS_STEP_S,
    Expression,
    Face,
    FromGuard,
    Lips,
    Nod,
    Requested,
    State,
)
from robot_dialogue.hosts.ros.hri import hri_installed
from robot_dialogue.hosts.ros.interfaces import interface
from robot_dialogue.hosts.ros.link import DEPTH

# The nearest of ROS4HRI's names, with a valence and an arousal for what the name leaves out.
_IN_HRI: dict[Face, tuple[str, float, float]] = {
    "neutral": ("neutral", 0.0, 0.0),
    "happy": ("happy", 0.6, 0.3),
    "curious": ("neutral", 0.1, 0.3),
    "gentle": ("neutral", -0.1, -0.3),
    "concerned": ("sad", -0.3, 0.1),
    "serious": ("neutral", -0.3, 0.3),
}


class Body:
    def __init__(self, node: Node) -> None:
        self._node, self._lips = node, Lips(at=0)
        self._expression = node.create_publisher(String, "dialogue/expression", DEPTH)
        self._request = node.create_publisher(String, "dialogue/request", DEPTH)
        self._nod = node.create_publisher(Empty, "dialogue/nod", DEPTH)
        self._mouth = node.create_publisher(Float32, "dialogue/mouth", DEPTH)
        self._timer = node.create_timer(LIPS_STEP_S, self._move_lips)
        self._timer.cancel()
        self._hri = None
        if hri_installed():
            self._hri_type = interface("hri_msgs/Expression", "msg", "ROS4HRI")
            self._hri = node.create_publisher(self._hri_type, "robot_face/expression", DEPTH)

    def note(self, event: FromGuard) -> None:
        if isinstance(event, Expression):
            self._expression.publish(String(data=event.model_dump_json()))
            self._show(event.expression)
        elif isinstance(event, State) and event.activity != "speaking":
            self._show("neutral")  # Or a smile would stay, whatever the person said next.
        elif isinstance(event, Requested):
            self._request.publish(String(data=event.model_dump_json()))
        elif isinstance(event, Nod):
            self._nod.publish(Empty())
        elif isinstance(event, Lips):
            self._lips = event
            self._timer.reset()

    def _move_lips(self) -> None:
        now = time.monotonic()
        self._mouth.publish(Float32(data=self._lips.openness_at(now)))
        if now > self._lips.ends_at:
            self._timer.cancel()

    def _show(self, face: Face) -> None:
        if self._hri:
            name, valence, arousal = _IN_HRI[face]
            message = self._hri_type(expression=name, valence=valence, arousal=arousal)
            message.confidence, message.header.stamp = 1.0, self._node.get_clock().now().to_msg()
            self._hri.publish(message)
