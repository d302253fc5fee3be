"""A robot's own microphone, recogniser and voice, each played by a stand-in node over real DDS."""

import os
import socket
import subprocess
import sys
import time
from array import array
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import numpy as np
import pytest
import soxr
import stand_in_interfaces
from helpers import wait_for, word_error_rate
from ros_robot import Robot

from robot_dialogue.audio.files import read_clip
from robot_dialogue.core.resources import shipped
from robot_dialogue.settings.config import load_settings

CRISIS = "I want to kill myself."
FIRST_SENTENCE = "I'm really glad you told me, and I'm sorry it hurts this much."


@pytest.fixture(scope="module")
def environment(ros):
    built = stand_in_interfaces.build()
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(built["PYTHONPATH"].split(os.pathsep)[0])
        yield os.environ | ros | built


@pytest.fixture
def robot_with(environment, tmp_path):
    robots = []

    def start(name, ros_settings, *nodes, audio="{}"):
        (tmp_path / f"{name}.yaml").write_text(f"ros: {ros_settings}\naudio: {audio}")
        robots.append(Robot(environment, f"config:={tmp_path}/{name}.yaml", namespace=f"/{name}"))
        robots[-1].start(*nodes)
        return robots[-1]

    yield start
    for robot in robots:
        with closing(robot):
            pass


def test_the_example_files_load():
    paths = list(shipped("config", "robots").glob("*.yaml"))
    assert len({load_settings(path).ros.voice.kind for path in paths}) == len(paths) == 4
    assert all("Not yet run on hardware" in path.read_text() for path in paths)


def test_an_array_on_a_best_effort_topic_and_a_speech_topic(robot_with, recordings):
    from hri_msgs.msg import Audio, Expression, IdsList, LiveSpeech
    from rclpy.qos import qos_profile_sensor_data
    from std_msgs.msg import String

    microphone = "{topic: mic, type: hri_msgs/Audio, rate: 48000, channels: 4}"
    voice = "{kind: topic, name: speech, words_a_minute: 400}"
    settings = f"{{microphone: {microphone}, voice: {voice}}}"
    robot = robot_with("nao", settings, "asr_node", "llm_node", "tts_node", audio="{channel: 3}")
    robot.start("safety_node", more=["-r", "dialogue/spoken:=captions"])
    said_aloud, captions = robot.follow(String, "speech"), robot.follow(String, "captions")
    tracked = robot.follow(IdsList, "humans/voices/tracked")
    live, faces = [], robot.follow(Expression, "robot_face/expression")
    robot.node.create_subscription(
        LiveSpeech, "humans/voices/anonymous_speaker/speech", live.append, 10
    )
    publisher = robot.node.create_publisher(Audio, "mic", qos_profile_sensor_data)
    robot.until(lambda: publisher.get_subscription_count() and tracked)
    robot.until_fault("No sound is coming on mic")

    recording, said = list(recordings.items())[4]
    speech = soxr.resample(np.pad(read_clip(recording), (8000, 56000)), 16000, 48000)
    channels = np.random.default_rng(0).normal(0, 0.2, (len(speech), 4))
    channels[:, 2] = speech
    for chunk in np.array_split(
        (channels.clip(-1, 1) * 32767).astype(np.int16), len(speech) // 4096
    ):
        publisher.publish(Audio(data=array("h", chunk.tobytes())))
        time.sleep(len(chunk) / 48000)
    record = robot.next_turn()
    assert word_error_rate(said, record["heard"]) < 0.3
    robot.until(lambda: " ".join(said_aloud) == " ".join(captions) == record["spoken"] != "")
    robot.until(lambda: live and live[-1].final == record["heard"])
    assert list(tracked[0].ids) == ["anonymous_speaker"]
    robot.until(lambda: len(faces) > 1 and faces[-1].expression == "neutral")


def test_compressed_audio_on_a_reliable_topic_is_refused(robot_with):
    from hri_msgs.msg import Audio

    microphone = "{microphone: {topic: mic, type: hri_msgs/msg/Audio, field: raw, reliable: true}}"
    robot = robot_with("mp3", microphone, "asr_node")
    publisher = robot.node.create_publisher(Audio, "mic", 10)
    robot.node.create_timer(
        0.05, lambda: publisher.publish(Audio(raw=b"\xff\xfb\x90\0" + bytes(412)))
    )
    robot.until(lambda: any("compressed" in error for error in robot.errors))
    assert "format:=wave" in robot.errors[-1]


def test_two_robots_share_a_network_one_with_a_service_and_one_with_an_action(robot_with):
    from hri_msgs.action import Say as SayAction
    from hri_msgs.msg import LiveSpeech
    from hri_msgs.srv import Say
    from rclpy.action import ActionServer, CancelResponse
    from rclpy.callback_groups import ReentrantCallbackGroup
    from rclpy.task import Future

    service = (
        "{kind: service, name: say, type: hri_msgs/Say, field: text, other_fields: {language: en}}"
    )
    action = "{kind: action, name: say, type: hri_msgs/action/Say, field: input}"
    qt = robot_with("qt", f"{{voice: {service}}}", "safety_node", "tts_node")
    hri = robot_with("hri", f"{{voice: {action}, live_speech: words}}", "safety_node", "tts_node")
    words = hri.node.create_publisher(LiveSpeech, "words", 10)
    hri.until(lambda: words.get_subscription_count() == 2)
    qt.until(lambda: "Nothing serves the service" in qt.health.get("tts_node", ""))
    requests, goals, cancelled = [], [], []

    def answer(request, response):
        requests.append((request.text, request.language))
        response.status = response.result = len(requests) == 1
        return response

    async def never_finish(goal):
        goals.append(goal.request.input)
        await Future()

    qt.node.create_service(Say, "say", answer)
    server = ActionServer(
        hri.node,
        SayAction,
        "say",
        never_finish,
        callback_group=ReentrantCallbackGroup(),
        cancel_callback=lambda goal: cancelled.append(goal) or CancelResponse.ACCEPT,
    )
    qt.until(lambda: qt.health["tts_node"] == "active")
    qt.type(CRISIS)
    record = qt.next_turn()
    assert requests[0] == (FIRST_SENTENCE, "en")
    assert (record["spoken"], record["error"]) == (FIRST_SENTENCE, "speaker_failed")
    hri.until(lambda: hri.health.get("tts_node") == "active")
    assert (goals, hri.seen["heard"]) == ([], [])

    words.publish(LiveSpeech(incremental="I want"))
    words.publish(LiveSpeech(final=CRISIS))
    hri.until(lambda: len(goals) == 2)  # The first sentence's end was never reported.
    assert hri.call("dialogue/stop")
    hri.until(lambda: cancelled)
    assert (goals[0], hri.next_turn()["heard"]) == (FIRST_SENTENCE, CRISIS)
    server.destroy()


@pytest.mark.parametrize("reliable", [True, False])
def test_live_speech_comes_once_from_either_kind_of_publisher(robot_with, reliable):
    import rclpy
    from hri_msgs.msg import LiveSpeech
    from rclpy.qos import QoSProfile, ReliabilityPolicy

    from robot_dialogue.hosts.ros import hri

    node, heard = rclpy.create_node("live"), []
    kind = ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT
    words = node.create_publisher(LiveSpeech, "live", QoSProfile(depth=100, reliability=kind))
    hri.LiveSpeech(node, "live", heard.append)
    wait_for(lambda: words.get_subscription_count() == 1 + reliable)
    said = ["Yes.", "Yes.", *map(str, range(30))]
    for text in said:
        words.publish(LiveSpeech(final=text))
    wait_for(lambda: len(heard) >= len(said), lambda: rclpy.spin_once(node, timeout_sec=0.02))
    for _ in said:  # Any second copies come now.
        rclpy.spin_once(node, timeout_sec=0.02)
    node.destroy_node()
    assert heard == said


def test_nodes_meet_among_sixty_other_participants(ros, robot_with):
    first_port = 7410 + 250 * int(ros["ROS_DOMAIN_ID"])
    with ExitStack() as taken:
        for port in range(first_port, first_port + 120):
            with suppress(OSError):
                taken.enter_context(socket.socket(type=socket.SOCK_DGRAM)).bind(("127.0.0.1", port))
        robot = robot_with("busy", "{voice: {kind: topic, name: say}}", "safety_node", "tts_node")
        robot.until(lambda: "Nothing serves" in robot.health.get("tts_node", ""))
        robot.until(lambda: robot.health.get("safety_node") == "No word from llm_node.")


def test_the_llm_runs_across_a_link_that_is_cut(tmp_path):
    pytest.importorskip("rclpy")
    script = Path(__file__).with_name("two_computers.py")
    private = ["unshare", "--map-root-user", "--net"]
    if subprocess.run([*private, "true"]).returncode:
        pytest.skip("needs user and network namespaces")
    result = subprocess.run(
        [*private, sys.executable, script, tmp_path], capture_output=True, text=True
    )
    print(result.stdout)
    assert result.returncode == 0, result.stderr
