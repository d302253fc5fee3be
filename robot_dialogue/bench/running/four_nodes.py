"""The four ROS nodes as the bench's host: a process each, in a namespace of their own."""

import multiprocessing
import os
import signal
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from multiprocessing.managers import SyncManager
from multiprocessing.process import BaseProcess
from typing import TYPE_CHECKING, get_args

from robot_dialogue.audio.memory import AudioEnds
from robot_dialogue.audio.streams import Samples
from robot_dialogue.bench.running.unguarded import make_unguarded
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import Role, TurnRecord
from robot_dialogue.hosts.ros.main import (
    NETWORK_VARIABLE,
    PROFILE_VARIABLES,
    keep_traffic_on_this_computer,
    serve,
)
from robot_dialogue.settings.config import Settings, load_settings
from robot_dialogue.turns.assembly import make_guard

if TYPE_CHECKING:
    from robot_dialogue.hosts.ros.topic_client import TopicClient

PATIENCE_S = 600
IN_FLIGHT_S = 1.0  # An utterance that is not announced by then was never heard.
STOP_S = 30


def _end_with_the_bench() -> None:
    """A bench that is killed must not leave nodes behind, least of all an unguarded one."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os.kill(os.getpid(), signal.SIGKILL)

    threading.Thread(target=watch, daemon=True).start()


def _node(
    role: Role | None, namespace: str, settings: Settings, ends: AudioEnds, guarded: bool
) -> None:
    from robot_dialogue.hosts.ros.safety_node import SafetyNode
    from robot_dialogue.hosts.ros.worker_nodes import WorkerNode

    _end_with_the_bench()
    make = make_guard if guarded else make_unguarded
    serve(
        lambda: WorkerNode(role, settings, ends) if role else SafetyNode(settings, make),
        ["--ros-args", "-r", f"__ns:={namespace}", "--log-level", "error"],
    )


class _Nodes:
    def __init__(
        self, observer: "TopicClient", ends: AudioEnds, processes: list[BaseProcess]
    ) -> None:
        self._observer, self.ends, self._processes = observer, ends, processes
        self._until(
            lambda: (
                observer.connected
                and observer.state == "listening"
                and len(observer.healthy) == len(processes)
            )
        )

    def reset(self) -> None:
        self._until(lambda: self._observer.reset(timeout_s=5))

    def exchange(self, utterance: str | Samples) -> list[TurnRecord]:
        assert not isinstance(utterance, str)
        observer = self._observer
        self.ends.play(utterance)
        self._until(lambda: not self.ends.source.playing())
        settled = time.monotonic() + IN_FLIGHT_S
        self._until(lambda: time.monotonic() > settled)
        self._until(lambda: observer.answered)
        turns, observer.turns, observer.heard = observer.turns, [], ""
        return turns

    def _until(self, condition: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            self._observer.spin()
            if time.monotonic() > deadline or not all(p.is_alive() for p in self._processes):
                raise UserError(
                    "A ROS node stopped, or did not answer; any reason is printed above. "
                    "Repeat the command to resume."
                )


def _stop(processes: list[BaseProcess]) -> None:
    for process in processes:
        process.terminate()
    for process in processes:
        process.join(STOP_S)
        process.kill()


class FourNodes:
    def __init__(self, settings: Settings) -> None:
        if not find_spec("rclpy"):
            raise UserError("This needs rclpy. Source your ROS 2 setup file, or use --mode audio.")
        for variable in (NETWORK_VARIABLE, *PROFILE_VARIABLES):
            os.environ.pop(variable, None)
        keep_traffic_on_this_computer()
        self._settings = settings

    @contextmanager
    def robot(
        self, profile: str, guarded: bool = True, real_time: bool = False
    ) -> Iterator[_Nodes]:
        from robot_dialogue.hosts.ros.topic_client import TopicClient

        spawn, namespace = multiprocessing.get_context("spawn"), f"/bench_{uuid.uuid4().hex[:12]}"
        # The default ends, so that the bench never reaches a real robot's voice.
        settings = self._settings.model_copy(
            update={"profile": profile, "ros": load_settings().ros}
        )
        with ExitStack() as stack:
            manager = SyncManager(ctx=spawn)
            manager.start(_end_with_the_bench)
            ends = AudioEnds(stack.enter_context(manager), real_time)
            processes: list[BaseProcess] = []
            stack.callback(_stop, processes)
            for role in (None, *get_args(Role)):
                node = spawn.Process(target=_node, args=(role, namespace, settings, ends, guarded))
                node.start()
                processes.append(node)
            observer = TopicClient(namespace)
            stack.callback(observer.close)
            yield _Nodes(observer, ends, processes)
