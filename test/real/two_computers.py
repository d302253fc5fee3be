"""Run by a test inside a private network namespace. A second one holds the LLM's node."""

import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import rclpy
from helpers import wait_for
from ros_robot import Robot
from std_msgs.msg import String


def ip(line, under=()):
    path = {"PATH": f"{os.environ['PATH']}:/usr/sbin:/sbin"}
    subprocess.run([*under, "ip", *line.split()], check=True, env=path)


def talk_across(there, folder):
    # Shared memory would bypass the link.
    os.environ.update(ROBOT_DIALOGUE_NETWORK="open", FASTDDS_BUILTIN_TRANSPORTS="UDPv4")
    (folder / "lab.yaml").write_text(
        "ros: {voice: {kind: topic, name: speech, words_a_minute: 400}}"
    )
    rclpy.init(args=[])
    with closing(Robot(os.environ, f"config:={folder}/lab.yaml")) as robot:
        said_aloud = robot.follow(String, "speech")
        robot.start("safety_node", "tts_node")
        robot.start("llm_node", under=there)
        robot.until_well()
        robot.type("Tell me a long story about a lighthouse, " + "with gulls and boats, " * 20)
        robot.until_state("thinking")
        ip("link set dev far down", there)
        robot.until_fault("No word from llm_node")
        record = robot.next_turn()
        assert (record["error"], " ".join(said_aloud)) == ("llm_failed", record["spoken"])
        assert robot.cut_short("I want to kill myself.")["cues"] == ["suicide.script"]
        ip("link set dev far up", there)
        ip("route replace default dev far", there)
        robot.until_well()
        assert robot.call("dialogue/reset")
        assert robot.cut_short("Tell me about owls.")["draft"]


def main():
    with subprocess.Popen(["unshare", "--net", "cat"], stdin=subprocess.PIPE) as holder:
        wait_for(lambda: Path(f"/proc/{holder.pid}/comm").read_text() == "cat\n")
        there = ["nsenter", f"--target={holder.pid}", "--net"]
        ip(f"link add name near type veth peer name far netns {holder.pid}")
        for number, (device, under) in enumerate((("near", ()), ("far", there)), 1):
            ip(f"address add 192.0.2.{number}/24 dev {device}", under)
            for line in (
                "link set dev lo up",
                f"link set dev {device} up",
                f"route add default dev {device}",
            ):
                ip(line, under)
        talk_across(there, Path(sys.argv[1]))


if __name__ == "__main__":
    main()
