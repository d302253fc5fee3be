"""The four executables. Until `_run` has checked, only the standard library is imported."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from robot_dialogue.core.resources import shipped

if TYPE_CHECKING:
    from robot_dialogue.core.events import Role
    from robot_dialogue.hosts.ros.node import DialogueNode

NETWORK_VARIABLE = "ROBOT_DIALOGUE_NETWORK"
PROFILE_VARIABLES = ("FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE")
SPIN_S = 0.3


def network_is_open() -> bool:
    return os.environ.get(NETWORK_VARIABLE) == "open"


def own_profile() -> str | None:
    return next(filter(None, map(os.environ.get, PROFILE_VARIABLES)), None)


def middleware() -> str:
    """Without the variable, it is whichever this installation of ROS was built to prefer."""
    if named := os.environ.get("RMW_IMPLEMENTATION"):
        return named
    from rclpy.utilities import get_rmw_implementation_identifier

    return str(get_rmw_implementation_identifier())


def network_problem() -> str | None:
    """Why the traffic would be open by accident, with the fix."""
    if network_is_open():
        return None
    if "fastrtps" not in (name := middleware()):
        return (
            f"Only Fast DDS can be kept on this computer for you, and ROS is using {name}. Set "
            "RMW_IMPLEMENTATION=rmw_fastrtps_cpp, or restrict your middleware yourself and set "
            f"{NETWORK_VARIABLE}=open."
        )
    if (own := own_profile()) and not Path(own).is_file():
        return f"The DDS profile {own} does not exist, so traffic would be open. Correct it."
    return None


def keep_traffic_on_this_computer() -> None:
    """The topics carry what people confide. A DDS profile of the user's own is left in force."""
    if own := own_profile():
        os.environ[PROFILE_VARIABLES[0]] = own  # Humble and Jazzy read only the older name.
    if problem := network_problem():
        sys.exit(problem)
    if own or network_is_open():
        return
    os.environ["FASTRTPS_DEFAULT_PROFILES_FILE"] = str(shipped("config", "ros", "loopback.xml"))
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "SYSTEM_DEFAULT"


def python_problem() -> str | None:
    """Why this Python cannot run a node, with the fix."""
    this = f"{sys.executable} (Python {sys.version_info.major}.{sys.version_info.minor})"
    try:
        import_module("rclpy.node")
    except ImportError as error:
        if error.name == "rclpy":
            return f"{this} cannot find rclpy. Source your ROS 2 setup file first."
        return (
            f"{this} cannot load this rclpy ({error.name}). Make the virtualenv with ROS's own "
            "Python (3.10 on Humble, 3.12 on Jazzy) and --system-site-packages."
        )
    try:
        for module in (
            "robot_dialogue.hosts.ros.safety_node",
            "robot_dialogue.hosts.ros.worker_nodes",
        ):
            import_module(module)
    except ImportError as error:
        return (
            f"{this} cannot import {error.name}. Activate the virtualenv that has robot_dialogue's "
            "requirements, and build again with: python -m colcon build"
        )
    return None


def _run(role: "Role | None") -> None:
    if problem := python_problem():
        sys.exit(problem)
    keep_traffic_on_this_computer()

    from robot_dialogue.hosts.ros.safety_node import SafetyNode
    from robot_dialogue.hosts.ros.worker_nodes import WorkerNode

    serve(lambda: WorkerNode(role) if role else SafetyNode())


def serve(make_node: Callable[[], "DialogueNode"], arguments: list[str] | None = None) -> None:
    import rclpy
    from rclpy.executors import SingleThreadedExecutor
    from rclpy.lifecycle import TransitionCallbackReturn
    from rclpy.signals import SignalHandlerOptions

    # rclpy's own handlers shut DDS down at once, before a node can say that it is leaving.
    signals: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, _: signals.append(number))
    rclpy.init(args=arguments, signal_handler_options=SignalHandlerOptions.NO)
    node, executor = make_node(), SingleThreadedExecutor()
    executor.add_node(node)
    try:
        if node.get_parameter("autostart").value:
            for transition in (node.trigger_configure, node.trigger_activate):
                if not signals and transition() != TransitionCallbackReturn.SUCCESS:
                    sys.exit(1)
        while not signals:
            try:
                executor.spin_once(SPIN_S)
            except Exception as error:  # Its message might quote what was said.
                node.complain(f"Dropped a message that caused a {type(error).__name__}.")
    finally:
        node.leave(interrupted=signals[:1] == [signal.SIGINT])
        node.destroy_node()
        rclpy.try_shutdown()


@contextmanager
def spinning_node(name: str) -> Iterator[Any]:
    """A plain node, served on a thread of its own."""
    import rclpy
    from rclpy.executors import SingleThreadedExecutor
    from rclpy.signals import SignalHandlerOptions

    keep_traffic_on_this_computer()
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    node, executor = rclpy.create_node(name), SingleThreadedExecutor()
    executor.add_node(node)
    done = threading.Event()

    def spin() -> None:
        while not done.is_set():
            with suppress(rclpy.exceptions.InvalidHandle):  # Its owner closed it meanwhile.
                executor.spin_once(SPIN_S)

    (spinning := threading.Thread(target=spin, daemon=True)).start()
    try:
        yield node
    finally:
        done.set()
        spinning.join()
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
