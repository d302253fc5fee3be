"""Follows a conversation on the public topics, as any other ROS program could."""

import rclpy
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions
from std_msgs.msg import String
from std_srvs.srv import Trigger

from robot_dialogue.core.events import TurnRecord
from robot_dialogue.hosts.ros.link import DEPTH, LATCHED

SPIN_S = 0.05


class TopicClient:
    def __init__(self, namespace: str) -> None:
        self.state = ""
        self.heard = ""
        self.turns: list[TurnRecord] = []
        self.healthy: set[str] = set()
        self._context = rclpy.Context()
        rclpy.init(args=[], context=self._context, signal_handler_options=SignalHandlerOptions.NO)
        node = self._node = rclpy.create_node("bench", namespace=namespace, context=self._context)
        self._executor = SingleThreadedExecutor(context=self._context)
        self._executor.add_node(node)
        self._subscriptions = [
            node.create_subscription(String, "dialogue/state", self._note_state, LATCHED),
            node.create_subscription(String, "dialogue/heard", self._note_heard, DEPTH),
            node.create_subscription(String, "dialogue/turn", self._note_turn, DEPTH),
            node.create_subscription(DiagnosticArray, "diagnostics", self._note_health, DEPTH),
        ]
        self._reset = node.create_client(Trigger, "dialogue/reset")

    @property
    def connected(self) -> bool:
        matched = all(self._node.count_publishers(each.topic_name) for each in self._subscriptions)
        return matched and bool(self._reset.service_is_ready())

    @property
    def answered(self) -> bool:
        """Whether the latest utterance's turn is over."""
        over = not self.heard or any(turn.heard.endswith(self.heard) for turn in self.turns[-1:])
        return over and self.state not in ("thinking", "speaking")

    def spin(self) -> None:
        self._executor.spin_once(SPIN_S)

    def reset(self, timeout_s: float) -> bool:
        answer = self._reset.call_async(Trigger.Request())
        self._executor.spin_until_future_complete(answer, timeout_s)
        return bool(answer.done() and answer.result().success)

    def close(self) -> None:
        self._node.destroy_node()
        self._context.try_shutdown()

    def _note_state(self, message: String) -> None:
        self.state = message.data

    def _note_heard(self, message: String) -> None:
        self.heard = message.data

    def _note_turn(self, message: String) -> None:
        self.turns.append(TurnRecord.model_validate_json(message.data))

    def _note_health(self, report: DiagnosticArray) -> None:
        for status in report.status:
            note = self.healthy.add if status.level == DiagnosticStatus.OK else self.healthy.discard
            note(status.name)
