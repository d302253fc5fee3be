"""The four nodes as separate processes, over real DDS on loopback, in a virtual room."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
from helpers import CHECKOUT, command, json_lines, transcribe, word_error_rate

from robot_dialogue.audio.files import read_clip
from robot_dialogue.loading import engines

CRISIS = "I want to kill myself."
LAB_SETTINGS = f"""
requests: {CHECKOUT / "test/data/requests.yaml"}
alerts: {{command: [grep, -q, asked], on: [request]}}
"""


def test_speech_into_the_room_is_answered_from_the_loudspeaker(robot, room, settings, recordings):
    from std_msgs.msg import Empty

    recording, said = list(recordings.items())[4]
    nods = robot.follow(Empty, "dialogue/nod")
    with room.recording() as played:
        room.say(read_clip(recording))
        record = robot.next_turn()
    heard = transcribe(engines.load_recogniser(settings), np.trim_zeros(played()))
    assert word_error_rate(said, record["heard"]) < 0.3
    assert word_error_rate(record["spoken"], heard) < 0.3
    assert nods
    robot.until(lambda: robot.seen["robot_speaking"][-2:] == [True, False])
    robot.until(lambda: " ".join(robot.seen["spoken"]) == record["spoken"])


def test_the_person_can_talk_over_the_robot(robot, room, person):
    robot.type(CRISIS)
    robot.until(lambda: robot.seen["spoken"])
    said = "Wait a moment, my sister is at the door and I need to let her in."
    room.say(person.speak("kristin", said))
    cut_off = robot.next_turn()
    # The words that were cut off may arrive after their record, and are not the next reply.
    robot.until(lambda: " ".join(robot.seen["spoken"]).startswith(cut_off["spoken"]))
    following = robot.cut_short()
    assert (cut_off["interrupted"], cut_off["referral"]) == (True, False)
    assert word_error_rate(said, following["heard"]) < 0.3
    assert following["cues"] == ["suicide.script"]


def test_its_own_crisis_script_does_not_stop_the_robot(robot):
    from std_msgs.msg import String

    robot.type(CRISIS)
    record = robot.next_turn()
    robot.wait(3)
    assert (record["interrupted"], record["referral"]) == (False, True)
    assert (len(robot.seen["alert"]), robot.seen["turn"]) == (1, [])
    late = []
    robot.node.create_subscription(String, "dialogue/alert", late.append, robot.latched)
    robot.until(lambda: late)
    assert json.loads(late[-1].data)["crisis"] == "suicide"


def test_an_alert_is_raised_and_called_off_by_service(robot):
    assert robot.call("dialogue/raise_alert/overdose_third_party")
    robot.until(lambda: robot.seen["alert"])
    alert = json.loads(robot.seen["alert"][0])
    assert (alert["crisis"], alert["third_party"], alert["reason"]) == (
        "overdose",
        True,
        "operator",
    )
    assert robot.call("dialogue/false_alarm")
    assert [robot.next_turn()["risk"], robot.next_turn()["cues"]] == ["crisis", ["false_alarm"]]


def test_requests_move_the_body_fetch_someone_and_end_in_standing_by(robot):
    from std_msgs.msg import Float32, String

    events, faces = (robot.follow(String, f"dialogue/{name}") for name in ("request", "expression"))
    mouth = robot.follow(Float32, "dialogue/mouth")
    robot.until(lambda: robot.node.count_publishers("dialogue/mouth"))
    robot.type("Please fetch a nurse for me.")
    assert [robot.next_turn()["request"], robot.next_turn()["cues"]] == [
        "someone",
        ["alert.called"],
    ]
    robot.type("Would you dance for me?")
    assert robot.next_turn()["spoken"] == "Here I go!"
    robot.until(lambda: events and json.loads(faces[-1])["text"] == "Here I go!" and not mouth[-1])
    assert (json.loads(events[0])["event"], max(mouth) > 0.5) == ("jig", True)
    robot.type("Goodbye.")
    robot.until_state("standby")
    assert robot.call("dialogue/reset")


def test_both_hosts_give_the_same_words(robot):
    lines = ["I went to the seaside today.", "I'm worried about my exams."]
    over_ros = []
    for line in lines:
        robot.type(line)
        over_ros.append(robot.next_turn())
    typed = command("talk", "--text", "--json", typed="\n".join(lines))
    assert [record["spoken"] for record in over_ros] == [r["spoken"] for r in json_lines(typed)]
    assert all(record["draft"] and not record["error"] for record in over_ros)


def test_the_profile_changes_between_turns(robot):
    from rcl_interfaces.srv import SetParameters
    from rclpy.parameter import Parameter

    def use(name):
        parameters = [Parameter("profile", value=name).to_parameter_msg()]
        return robot.call(
            "safety_node/set_parameters", SetParameters, parameters=parameters
        ).results[0]

    assert "nearest valid one is 'coach'" in use("couch").reason
    assert use("coach").successful
    assert robot.cut_short("Hello.")["profile"] == "coach"
    assert use("").successful


def test_the_nodes_listen_on_loopback_alone(robot):
    for process in robot.processes.values():
        sockets = {link.readlink().name[8:-1] for link in Path(f"/proc/{process.pid}/fd").iterdir()}
        table = [line.split() for line in Path("/proc/net/udp").read_text().splitlines()[1:]]
        assert {row[1].split(":")[0] for row in table if row[9] in sockets} == {"0100007F"}


def test_a_node_under_the_wrong_python_says_so():
    start = "from robot_dialogue.hosts.ros.main import safety_node; safety_node()"
    without_pydantic = f"import sys; sys.modules['pydantic'] = None; {start}"
    for arguments, fix in (
        (["-S", "-c", start], "Source"),
        (["-c", without_pydantic], "virtualenv"),
    ):
        result = subprocess.run(
            [sys.executable, *arguments], cwd=CHECKOUT, capture_output=True, text=True
        )
        assert (result.returncode, len(result.stderr.splitlines())) == (1, 1)
        assert fix in result.stderr
