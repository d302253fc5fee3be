"""The two latched topics that a robot's face follows."""

from rclpy.node import Node
from std_msgs.msg import Bool, String

from robot_dialogue.core.events import Activity
from robot_dialogue.hosts.ros.link import LATCHED


class StateTopics:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._state = node.create_publisher(String, "dialogue/state", LATCHED)
        self._speaking = node.create_publisher(Bool, "robot_speaking", LATCHED)
        self._shown: tuple[Activity, bool] | None = None

    def show(self, activity: Activity, speaking: bool) -> None:
        if self._shown != (activity, speaking):
            self._shown = (activity, speaking)
            self._state.publish(String(data=activity))
            self._speaking.publish(Bool(data=speaking))

    def repeat(self) -> None:
        self._shown = None

    def close(self) -> None:
        self._node.destroy_publisher(self._state)
        self._node.destroy_publisher(self._speaking)
