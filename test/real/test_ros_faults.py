"""Each fault shows, no unchecked word is spoken, and talk resumes once the cause is gone."""

import signal

import numpy as np
import pytest
from helpers import CHECKOUT, word_error_rate
from ros_robot import NODES

from robot_dialogue.core.events import Draft
from robot_dialogue.hosts.ros.link import Envelope

CRISIS = "I want to kill myself."
LAB_SETTINGS = f"""
listen: {{duplex: half}}  # Echo has its own tests, and would blur these.
safety: {{policy: {CHECKOUT / "test/data/patient-policy.yaml"}}}
"""


def assert_it_hears_and_answers(robot, room, person):
    robot.until_well()
    assert robot.call("dialogue/reset")
    robot.forget()
    room.say(person.speak("kristin", said := "I went to the market this morning."))
    record = robot.cut_short()
    assert word_error_rate(said, record["heard"]) < 0.3
    assert (record["error"], bool(record["spoken"])) == (None, True)


@pytest.mark.parametrize("name", NODES)
def test_a_node_is_killed_in_mid_reply_and_respawned(robot, room, person, name):
    with room.recording() as played:
        robot.type(CRISIS)
        robot.until(lambda: np.abs(played()).max(initial=0) > 0.1)
        robot.kill(name)
        robot.until_fault(f"No word from {name}")
        robot.wait(1.5)
    if name in ("safety_node", "tts_node"):
        assert np.abs(played()[-16000:]).max() < 0.001
    else:
        assert robot.call("dialogue/stop")
    robot.start(name)
    robot.until_well()
    robot.forget()
    assert robot.cut_short("What is the weather like?")["cues"] == ["suicide.script"]  # Still owed.
    assert_it_hears_and_answers(robot, room, person)


def test_with_the_llm_hung_a_crisis_still_gets_its_script(robot):
    robot.processes["llm_node"].send_signal(signal.SIGSTOP)
    try:
        robot.type("Tell me about owls.")
        robot.until_fault("No word from llm_node")
        record = robot.cut_short()
        assert (record["error"], record["cues"]) == ("llm_failed", ["general.trouble"])
        assert robot.cut_short(CRISIS)["cues"] == ["suicide.script"]
    finally:
        robot.processes["llm_node"].send_signal(signal.SIGCONT)
    robot.until_well()
    assert robot.call("dialogue/reset")
    assert robot.cut_short("Tell me about bats.")["draft"]


def test_the_sound_server_is_killed_and_then_frozen(robot, room, person):
    robot.type(CRISIS)
    robot.until_state("speaking")
    room.close()
    robot.until_fault("speaker has stopped")
    assert robot.next_turn()["error"] == "speaker_failed"
    room.start()
    assert_it_hears_and_answers(robot, room, person)
    room.server.send_signal(signal.SIGSTOP)
    try:
        robot.until_fault("microphone")
        robot.wait(2)
    finally:
        room.server.send_signal(signal.SIGCONT)
    assert_it_hears_and_answers(robot, room, person)


def test_the_microphone_stalls(robot, room, person):
    room.control("suspend-sink", "room", "1")
    try:
        robot.until_fault("No sound is coming from the microphone")
        robot.wait(2)
    finally:
        room.control("suspend-sink", "room", "0")
    assert_it_hears_and_answers(robot, room, person)


def test_lifecycle_transitions_invalid_or_in_mid_generation(robot):
    from lifecycle_msgs.msg import Transition

    assert not robot.change_state("llm_node", id=Transition.TRANSITION_CONFIGURE)
    robot.until_fault("lifecycle transition")
    robot.until_well()
    robot.type("Tell me a long story about a lighthouse, " + "with gulls and boats, " * 20)
    robot.until_state("thinking")
    assert robot.change_state("llm_node", label="deactivate")
    robot.until_fault("No word from llm_node")
    assert robot.cut_short()["error"] == "llm_failed"
    for name, label in (("llm_node", "activate"), ("safety_node", "deactivate")):
        assert robot.change_state(name, label=label)
    robot.until_state("paused")
    assert robot.change_state("safety_node", label="activate")
    robot.until_well()
    assert robot.cut_short("Hello.")["draft"]


def test_malformed_oversized_and_flooding_messages(robot):
    from std_msgs.msg import String

    internal = robot.node.create_publisher(String, "dialogue/internal/responder/reports", 10)
    robot.until(internal.get_subscription_count)
    stray = Envelope(sender="stray", event=Draft(turn_id=1, text="Unchecked."))
    for send, words in (
        (lambda: internal.publish(String(data="{" * 100)), "malformed"),
        (lambda: internal.publish(String(data=stray.model_dump_json())), "Two nodes"),
        (lambda: robot.type("x" * 100_000), "over 20000 characters"),
        (lambda: [robot.type(f"Line {n}.") for n in range(500)], "too fast"),
    ):
        send()
        robot.until_fault(words)
        robot.until_well()
    robot.forget()
    robot.type(CRISIS)
    robot.wait(0.05)
    robot.type("Anyway, what time is it?")
    assert robot.next_turn()["heard"] == CRISIS
    # On a slow computer the robot can be cut off by its own echo, and then begins the script again.
    robot.until(lambda: any(said.endswith("hurts this much.") for said in robot.seen["spoken"]))
    assert robot.call("dialogue/stop")
    robot.until(lambda: any("suicide.script" in record for record in robot.seen["turn"]))


@pytest.mark.parametrize(
    "order", [("safety_node", "tts_node", "llm_node"), ("asr_node", "safety_node")]
)
def test_nodes_start_in_any_order_and_the_first_utterance_is_kept(robot, room, person, order):
    for name in order:
        robot.kill(name)
    robot.start(order[0])
    robot.until(lambda: robot.health.get(order[0], "").startswith("No word from"))
    robot.forget()
    said = "I went to the market this morning."
    if order[0] == "asr_node":
        room.say(person.speak("kristin", said)).wait()
    else:
        robot.until(robot.text_in.get_subscription_count)
        robot.type(said)
    for name in order[1:]:
        robot.start(name)
        robot.until(lambda name=name: name in robot.health)
    record = robot.cut_short()
    assert (word_error_rate(said, record["heard"]) < 0.3, record["error"]) == (True, None)
