"""A robot's own speech topic, service or action."""

from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError
from rclpy.action import ActionClient
from rclpy.node import Node

from robot_dialogue.core.errors import UserError
from robot_dialogue.hosts.ros.interfaces import interface, read_field, write_field
from robot_dialogue.settings.config import OwnVoiceSettings
from robot_dialogue.speak.own_voice import SpeechEndpoint

SUCCEEDED = 4  # action_msgs/GoalStatus


class _Endpoint:
    stoppable = False

    def __init__(self, node: Node, settings: OwnVoiceSettings, request_type: Any) -> None:
        self._node, self._settings, self._request_type = node, settings, request_type
        blank = request_type()
        if not isinstance(read_field(blank, settings.field, "ros.voice.field"), str):
            raise UserError(
                f"ros.voice.field: '{settings.field}' is not a string. Name the text's."
            )
        self._constants = {}
        for path, text in settings.other_fields.items():
            kind = type(read_field(blank, path, "ros.voice.other_fields"))
            try:
                if kind not in (str, int, float, bool):
                    raise TypeError
                self._constants[path] = TypeAdapter(kind).validate_python(text)
            except (ValidationError, TypeError):
                raise UserError(
                    f"ros.voice.other_fields: '{path}' takes a {kind.__name__}, not '{text}'."
                ) from None

    def _request(self, text: str) -> Any:
        request = self._request_type()
        for path, value in (self._constants | {self._settings.field: text}).items():
            write_field(request, path, value)
        return request

    def _unless(self, connected: object) -> str | None:
        kind, name = self._settings.kind, self._settings.name
        return None if connected else f"Nothing serves the {kind} {name}. Start the robot's speech."


def _settle(report: "Future[bool]", said: bool) -> None:
    with suppress(InvalidStateError):  # It was cancelled meanwhile.
        report.set_result(said)


def _was_said(answer: object) -> bool:
    """Most services answer `success`, and QTrobot's `status` and `result`."""
    return all(getattr(answer, name, True) is not False for name in ("success", "status", "result"))


class _Topic(_Endpoint):
    def __init__(self, node: Node, settings: OwnVoiceSettings) -> None:
        kind = interface(settings.type, "msg", "ros.voice.type")
        super().__init__(node, settings, kind)
        self._publisher = node.create_publisher(kind, settings.name, 10)

    @property
    def problem(self) -> str | None:
        return self._unless(self._publisher.get_subscription_count())

    def say(self, text: str) -> None:
        self._publisher.publish(self._request(text))

    def close(self) -> None:
        self._node.destroy_publisher(self._publisher)


class _Service(_Endpoint):
    def __init__(self, node: Node, settings: OwnVoiceSettings) -> None:
        kind = interface(settings.type, "srv", "ros.voice.type")
        super().__init__(node, settings, kind.Request)
        self._client = node.create_client(kind, settings.name)

    @property
    def problem(self) -> str | None:
        return self._unless(self._client.service_is_ready())

    def say(self, text: str) -> "Future[bool]":
        report: Future[bool] = Future()
        self._client.call_async(self._request(text)).add_done_callback(
            lambda call: _settle(report, _was_said(call.result()))
        )
        return report

    def close(self) -> None:
        self._node.destroy_client(self._client)


class _Action(_Endpoint):
    stoppable = True

    def __init__(self, node: Node, settings: OwnVoiceSettings) -> None:
        kind = interface(settings.type, "action", "ros.voice.type")
        super().__init__(node, settings, kind.Goal)
        self._client = ActionClient(node, kind, settings.name)

    @property
    def problem(self) -> str | None:
        return self._unless(self._client.server_is_ready())

    def say(self, text: str) -> "Future[bool]":
        report: Future[bool] = Future()

        def follow(goal: Any) -> None:
            if not goal.accepted:
                _settle(report, False)
                return
            report.add_done_callback(lambda _: report.cancelled() and goal.cancel_goal_async())
            goal.get_result_async().add_done_callback(
                lambda call: _settle(report, call.result().status == SUCCEEDED)
            )

        sent = self._client.send_goal_async(self._request(text))
        sent.add_done_callback(lambda call: follow(call.result()))
        return report

    def close(self) -> None:
        self._client.destroy()


def open_speech_endpoint(node: Node, settings: OwnVoiceSettings) -> SpeechEndpoint:
    if settings.kind == "topic":
        return _Topic(node, settings)
    return _Service(node, settings) if settings.kind == "service" else _Action(node, settings)
