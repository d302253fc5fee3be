"""What the four nodes share: parameters, the lifecycle and diagnostics."""

import time
from collections.abc import Callable
from pathlib import Path

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.impl.implementation_singleton import rclpy_implementation
from rclpy.lifecycle import LifecycleNode, LifecycleState, TransitionCallbackReturn

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import Role
from robot_dialogue.settings.config import Settings, load_settings
from robot_dialogue.study.store import Study

NODE_OF: dict[Role, str] = {"listener": "asr_node", "responder": "llm_node", "speaker": "tts_node"}
TICK_S = 0.25  # Each wake-up of rclpy is costly, so a node has this one timer.
REPORT_EVERY_S = 1.0
COMPLAINT_SHOWN_S = 2
PROFILE_IS_ALLOCATED = "In a study, the allocation chooses the profile. Leave 'profile' empty."


class DialogueNode(LifecycleNode):
    def __init__(self, name: str, settings: Settings | None = None) -> None:
        """The bench gives `settings`, in place of the parameters."""
        super().__init__(name)
        self._given = settings
        for parameter in ("config", "profile", "models", "study"):
            self.declare_parameter(parameter, "")
        self.declare_parameter("autostart", True)
        self.active = False
        self.study: Study | None = None
        self.figures: dict[str, str] = {}
        self._refusal: str | None = None
        self._diagnostics = self.create_publisher(DiagnosticArray, "diagnostics", 10)
        self._complaint, self._complained_until = "", 0.0
        self._last_message, self._report_due = "", 0.0
        self.create_timer(TICK_S, self._on_tick)

    @property
    def complaint(self) -> str | None:
        return self._complaint if time.monotonic() < self._complained_until else None

    @property
    def config(self) -> Path | None:
        return Path(path) if (path := self.text_of("config")) else None

    def text_of(self, parameter: str) -> str | None:
        return str(self.get_parameter(parameter).value or "") or None

    def complain(self, problem: str) -> None:
        """Shows a passing fault, such as a refused message."""
        if problem != self.complaint:
            self.get_logger().error(problem)
        self._complaint, self._complained_until = problem, time.monotonic() + COMPLAINT_SHOWN_S

    def _LifecycleNodeMixin__change_state(self, transition: int) -> TransitionCallbackReturn:  # noqa: N802
        """rclpy lets an invalid transition raise out of its service, and never answers."""
        try:
            return super()._LifecycleNodeMixin__change_state(transition)
        except rclpy_implementation.RCLError:
            self.complain("Refused a lifecycle transition that is not valid in this state.")
            return TransitionCallbackReturn.FAILURE

    def load(self, settings: Settings) -> None:
        raise NotImplementedError

    def start(self) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        raise NotImplementedError

    def unload(self) -> None:
        raise NotImplementedError

    def tick(self) -> None:
        raise NotImplementedError

    def problem(self) -> str | None:
        """What is wrong with the active node, in words that hold no speech."""
        raise NotImplementedError

    def on_configure(self, state: LifecycleState) -> TransitionCallbackReturn:
        return self._attempt(lambda: self.load(self._given or self._read_settings()))

    def _read_settings(self) -> Settings:
        profile, folder = self.text_of("profile"), self.text_of("study")
        if not folder:
            return load_settings(self.config, profile, self.text_of("models"))
        if profile:
            raise UserError(PROFILE_IS_ALLOCATED)
        self.study = Study(Path(folder).expanduser())
        return self.study.latest_protocol()[1].settings(self.config, self.text_of("models"))

    def on_activate(self, state: LifecycleState) -> TransitionCallbackReturn:
        result = self._attempt(self.start)
        self.active = result == TransitionCallbackReturn.SUCCESS
        return result

    def on_deactivate(self, state: LifecycleState) -> TransitionCallbackReturn:
        return self._attempt(self.halt)

    def on_cleanup(self, state: LifecycleState) -> TransitionCallbackReturn:
        return self._attempt(self.unload)

    def on_shutdown(self, state: LifecycleState) -> TransitionCallbackReturn:
        return self._attempt(self.halt)

    def halt(self) -> None:
        if self.active:
            self.active = False
            self.stop()

    def leave(self, interrupted: bool) -> None:
        """The process is ending, by Ctrl-C if `interrupted`."""
        self.halt()

    def _attempt(self, step: Callable[[], None]) -> TransitionCallbackReturn:
        """rclpy swallows an exception in a transition without a word, so it is logged here."""
        try:
            step()
        except Exception as error:
            self._refusal = str(error) if isinstance(error, UserError) else repr(error)
            self.get_logger().error(self._refusal)
            return TransitionCallbackReturn.FAILURE
        self._refusal = None
        return TransitionCallbackReturn.SUCCESS

    def _on_tick(self) -> None:
        try:
            self.tick()
        finally:
            self._report_health()

    def _report_health(self) -> None:
        """Once a second, and at once when it changes."""
        problem = self.complaint or (self.problem() if self.active else self._refusal)
        message, now = problem or ("active" if self.active else "not active"), time.monotonic()
        if message == self._last_message and now < self._report_due:
            return
        self._last_message, self._report_due = message, now + REPORT_EVERY_S - TICK_S / 2
        fine = DiagnosticStatus.OK if self.active else DiagnosticStatus.WARN
        status = DiagnosticStatus(
            level=DiagnosticStatus.ERROR if problem else fine,
            name=self.get_fully_qualified_name(),
            hardware_id="robot_dialogue",
            message=message,
            values=[KeyValue(key=key, value=value) for key, value in self.figures.items()],
        )
        report = DiagnosticArray(status=[status])
        report.header.stamp = self.get_clock().now().to_msg()
        self._diagnostics.publish(report)
