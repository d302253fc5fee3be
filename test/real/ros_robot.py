"""Starts nodes as separate processes, and follows their public topics."""

import json
import signal
import subprocess
import time
from collections import defaultdict

from helpers import BIN, wait_for

NODES = ("asr_node", "llm_node", "safety_node", "tts_node")


class Robot:
    def __init__(self, environment, *parameters, namespace="/"):
        import rclpy
        from diagnostic_msgs.msg import DiagnosticArray
        from rclpy.qos import DurabilityPolicy, QoSProfile
        from std_msgs.msg import Bool, String

        self.environment, self.processes = environment, {}
        self.arguments = ["--ros-args", "-r", f"__ns:={namespace}"]
        self.arguments += [part for parameter in parameters for part in ("-p", parameter)]
        self.seen, self.health, self.errors = defaultdict(list), {}, []
        self.node = rclpy.create_node("observer", namespace=namespace)
        self.spin = lambda: rclpy.spin_once(self.node, timeout_sec=0.02)
        self.latched = QoSProfile(depth=20, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        for name in ("heard", "spoken", "turn", "alert"):
            self.follow(String, f"dialogue/{name}")
        self.follow(String, "dialogue/state", self.latched)
        self.follow(Bool, "robot_speaking")
        self.node.create_subscription(DiagnosticArray, "diagnostics", self.note_health, 100)
        self.text_in = self.node.create_publisher(String, "dialogue/text_in", 1000)
        self.type = lambda text: self.text_in.publish(String(data=text))

    def follow(self, kind, topic, quality=100):
        seen = self.seen[topic.split("/")[-1]]
        self.node.create_subscription(
            kind, topic, lambda m: seen.append(getattr(m, "data", m)), quality
        )
        return seen

    def note_health(self, report):
        for status in report.status:
            self.health[status.name.rpartition("/")[2]] = status.message
            self.errors += [status.message] if status.level == status.ERROR else []

    def start(self, *names, more=(), under=()):
        for name in names:
            self.health.pop(name, None)
            command = [*under, BIN / name, *self.arguments, *more]
            self.processes[name] = subprocess.Popen(command, env=self.environment)

    def kill(self, name):
        self.processes[name].kill()
        self.processes[name].wait()

    def close(self):
        for process in self.processes.values():
            process.send_signal(signal.SIGINT)
        try:
            self.exit_codes = [process.wait(60) for process in self.processes.values()]
        finally:
            for process in self.processes.values():
                process.kill()
            self.node.destroy_node()

    def forget(self):
        self.wait(0.3)
        self.errors.clear()
        for name, seen in self.seen.items():
            del seen[: -1 if name == "state" else None]

    def until(self, condition):
        wait_for(condition, self.spin)

    def wait(self, seconds):
        end = time.monotonic() + seconds
        self.until(lambda: time.monotonic() > end)

    def until_state(self, state):
        self.until(lambda: self.seen["state"][-1:] == [state])

    def until_well(self):
        self.until(lambda: all(self.health.get(name) == "active" for name in self.processes))
        self.until(self.text_in.get_subscription_count)
        self.until_state("listening")

    def until_fault(self, words):
        """Prints how long it took to show, which pytest -rP displays."""
        began, states = time.monotonic(), len(self.seen["state"])
        self.until(lambda: "fault" in self.seen["state"][states - 1 :])
        self.until(lambda: any(words in error for error in self.errors))
        print(f"'{words}' showed after {time.monotonic() - began:.2f} s")

    def call(self, service, kind=None, **request):
        from std_srvs.srv import Trigger

        kind = kind or Trigger
        client = self.node.create_client(kind, service)
        self.until(client.service_is_ready)
        future = client.call_async(kind.Request(**request))
        self.until(future.done)
        self.node.destroy_client(client)
        return getattr(future.result(), "success", future.result())

    def change_state(self, name, **transition):
        from lifecycle_msgs.msg import Transition
        from lifecycle_msgs.srv import ChangeState

        return self.call(f"{name}/change_state", ChangeState, transition=Transition(**transition))

    def next_turn(self):
        self.until(lambda: self.seen["turn"])
        return json.loads(self.seen["turn"].pop(0))

    def cut_short(self, text=None):
        """The record of a turn that is stopped after its first sentence, to save time."""
        self.seen["spoken"].clear()
        if text:
            self.type(text)
        self.until(lambda: self.seen["spoken"])
        assert self.call("dialogue/stop")
        return self.next_turn()
