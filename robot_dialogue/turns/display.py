"""What the robot shows that it is doing."""

from collections.abc import Callable

from robot_dialogue.core.events import Activity, State


class Display:
    def __init__(self, emit: Callable[[State], None]) -> None:
        self.activity: Activity = "listening"
        self._emit = emit
        self._lingering: Activity = "listening"
        self._until = 0.0

    def linger(self, activity: Activity, until: float) -> None:
        """A fault, or a sentence that cannot be stopped, shows on after its turn has ended."""
        self._lingering, self._until = activity, until

    def show(self, activity: Activity, now: float, at_rest: Activity) -> None:
        if now < self._until and activity != "speaking":
            activity = self._lingering
        activity = at_rest if activity == "listening" else activity
        if activity != self.activity:
            self.activity = activity
            self._emit(State(activity=activity))
