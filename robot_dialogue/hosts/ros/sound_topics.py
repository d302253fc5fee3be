"""Sound over ROS: a robot's microphone, and our own playback for the echo canceller."""

import struct
import time
from array import array
from typing import Any

import numpy as np
from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from std_msgs.msg import UInt8MultiArray

from robot_dialogue.audio.clocks import RecordClock
from robot_dialogue.audio.echo import Played
from robot_dialogue.audio.live import LiveSource
from robot_dialogue.audio.pcm import Pcm
from robot_dialogue.audio.streams import Samples
from robot_dialogue.core.errors import UserError
from robot_dialogue.hosts.ros.interfaces import interface, read_field
from robot_dialogue.settings.config import Settings

DEPTH = 200  # At 10, chunks were lost whenever a native call held the interpreter.
ECHO_TOPIC = "dialogue/internal/played"
REFUSAL_SHOWN_S = 2
_TIMES = struct.Struct("<dd")


class TopicMicrophone(LiveSource):
    def __init__(self, node: Node, settings: Settings, played: Played | None) -> None:
        super().__init__(played)
        self._node, own = node, settings.ros.microphone
        self._settings, self._pcm = own, Pcm(own, settings.audio.channel)
        kind = interface(own.type, "msg", "ros.microphone.type")
        if not hasattr(
            field := read_field(kind(), own.field, "ros.microphone.field"), "__len__"
        ) or isinstance(field, str):
            raise UserError(f"ros.microphone.field: '{own.field}' is not an array of samples.")
        self._refusal, self._refused_until, self._clock = "", 0.0, RecordClock()
        reliability = ReliabilityPolicy.RELIABLE if own.reliable else ReliabilityPolicy.BEST_EFFORT
        quality = QoSProfile(depth=DEPTH, reliability=reliability)
        self._subscription = node.create_subscription(kind, own.topic, self._receive, quality)

    @property
    def problem(self) -> str | None:
        if time.monotonic() < self._refused_until:
            return self._refusal
        return super().problem and (
            f"No sound is coming on {self._settings.topic}. "
            "Check its publisher, and the type and reliable settings in ros.microphone."
        )

    def close(self) -> None:
        super().close()
        self._node.destroy_subscription(self._subscription)

    def _receive(self, message: Any) -> None:
        now, rate = time.monotonic(), self._settings.rate
        try:
            samples = self._pcm(read_field(message, self._settings.field))
        except UserError as error:
            self._refusal, self._refused_until = (
                f"{self._settings.topic}: {error}",
                now + REFUSAL_SHOWN_S,
            )
            return
        self.push(samples, rate, self._clock.ended_at(len(samples) / rate, now))


class EchoPublisher:
    def __init__(self, node: Node) -> None:
        self._publisher = node.create_publisher(UInt8MultiArray, ECHO_TOPIC, DEPTH)

    def __call__(self, at: float, samples: Samples, corrected_s: float) -> None:
        self._publisher.publish(
            UInt8MultiArray(data=array("B", _TIMES.pack(at, corrected_s) + samples.tobytes()))
        )


def played_elsewhere(node: Node) -> Played:
    played = Played()

    def receive(message: UInt8MultiArray) -> None:
        data = message.data.tobytes()
        at, corrected_s = _TIMES.unpack_from(data)
        played.add(at, np.frombuffer(data, np.float32, offset=_TIMES.size), corrected_s)

    node.create_subscription(UInt8MultiArray, ECHO_TOPIC, receive, DEPTH)
    return played
