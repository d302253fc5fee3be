"""The four executables."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING

from robot_dialogue.events import Role
from robot_dialogue.resources import shipped

if TYPE_CHECKING:
    from robot_dialogue.ros.node import DialogueNode

NETWORK_VARIABLE = "ROBOT_DIALOGUE_NETWORK"


def keep_traffic_on_this_computer() -> None:
    """The topics carry what people confide. A DDS profile of the user's own is left in force."""
    own_profile = any(
        map(os.environ.get, ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE"))
    )
    if os.environ.get(NETWORK_VARIABLE) == "open" or own_profile:
        return
    if "fastrtps" not in (os.environ.get("RMW_IMPLEMENTATION") or "fastrtps"):
        sys.exit(
            "Only Fast DDS can be kept on this computer for you. Unset RMW_IMPLEMENTATION, "
            f"or restrict your middleware yourself and set {NETWORK_VARIABLE}=open."
        )
    os.environ["FASTRTPS_DEFAULT_PROFILES_FILE"] = str(shipped("config", "ros", "loopback.xml"))
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "SYSTEM_DEFAULT"


def _run(role: Role | None) -> None:
    if not find_spec("rclpy"):
        sys.exit(f"{sys.executable} cannot import rclpy. Source your ROS 2 setup file first.")
    keep_traffic_on_this_computer()

    from robot_dialogue.ros.safety_node import SafetyNode
    from robot_dialogue.ros.worker_nodes import WorkerNode

    serve(lambda: WorkerNode(role) if role else SafetyNode())


def serve(make_node: Callable[[], "DialogueNode"], arguments: list[str] | None = None) -> None:
    import rclpy
    from rclpy.executors import ExternalShutdownException
    from rclpy.impl.implementation_singleton import rclpy_implementation
    from rclpy.lifecycle import TransitionCallbackReturn

    rclpy.init(args=arguments)
    node = make_node()
    try:
        with suppress(KeyboardInterrupt, ExternalShutdownException):
            if node.get_parameter("autostart").value:
                for transition in (node.trigger_configure, node.trigger_activate):
                    if transition() != TransitionCallbackReturn.SUCCESS:
                        sys.exit(1)
            while rclpy.ok():
                try:
                    rclpy.spin(node)
                except (
                    rclpy_implementation.RCLError
                ) as error:  # An invalid transition ends up here.
                    if rclpy.ok():
                        node.get_logger().error(str(error))
    finally:
        node.halt()
        node.destroy_node()
        rclpy.try_shutdown()


def asr_node() -> None:
    _run("listener")


def llm_node() -> None:
    _run("responder")


def safety_node() -> None:
    _run(None)


def tts_node() -> None:
    _run("speaker")
